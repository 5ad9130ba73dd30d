/* What the tests of the referee and of the ways to sync share. Define _POSIX_C_SOURCE first. */
#include <math.h>
#include <string.h>
#include <time.h>

#include "../examples/must.h"

#define ONE(v) &(v), sizeof(v)

/* Ends the program unless a condition holds. */
#define WANT(ok) ((ok) ? (void)0 : fail(__FILE__, __LINE__, #ok))

static inline void fail(const char *file, int line, const char *what) {
  fprintf(stderr, "%s:%d: wanted %s\n", file, line, what);
  exit(1);
}

static inline int near(double a, double b) { return fabs(a - b) < 1e-3; }

static inline int same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static inline void pause_for_a_frame(void) { nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL); }

/* Runs frames until a condition holds, and ends the program if that takes a minute. */
#define UNTIL(done, frame)                                                      \
  for (time_t start = time(NULL); !(done); frame) {                             \
    if (time(NULL) - start > 60) fail(__FILE__, __LINE__, #done " in the end"); \
    pause_for_a_frame();                                                        \
  }
