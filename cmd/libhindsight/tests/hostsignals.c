/* Uses signals as .NET does, and checks that the library leaves them working. See hostsignals_linux.c.
 * Usage: hostsignals LIBRARY host-first|library-first */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "hindsight.h"

enum { THREADS = 200, SIGNALS_EACH = 20, SIGNAL_INTERVAL_NS = 50000 };

static __typeof__(hs_judge_new) *judge_new;
static __typeof__(hs_close) *close_handle;

static _Thread_local char *stack_bottom;
static _Thread_local size_t stack_size;
static _Thread_local volatile sig_atomic_t signals_taken;
static _Thread_local timer_t timer;
static jmp_buf after_fault;

static void want(int ok, const char *what) {
  if (ok) return;
  dprintf(STDERR_FILENO, "wanted %s\n", what);
  _exit(1);
}

static int is_blocked(int number) {
  sigset_t mask;
  pthread_sigmask(SIG_BLOCK, NULL, &mask);
  return sigismember(&mask, number);
}

static void on_suspend(int number, siginfo_t *info, void *context) {
  (void)number;
  (void)info;
  (void)context;
  char here;
  size_t height = (uintptr_t)&here - (uintptr_t)stack_bottom;
  want(height < stack_size, "SIGRTMIN to be handled on the thread's own stack");
  signals_taken++;

  /* On a slow machine, endless signals could leave the thread no time to finish. */
  if (signals_taken == SIGNALS_EACH) timer_settime(timer, 0, &(struct itimerspec){0}, NULL);
}

/* on_fault leaves as an exception does, without restoring the signal mask. */
static void on_fault(int number, siginfo_t *info, void *context) {
  (void)number;
  (void)info;
  (void)context;
  longjmp(after_fault, 1);
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *), int flags) {
  struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | SA_RESTART | flags};
  want(sigaction(number, &action, NULL) == 0, "to set a handler");
}

static void set_handlers(void) {
  handle(SIGRTMIN, on_suspend, 0);
  handle(SIGFPE, on_fault, 0);
  handle(SIGSEGV, on_fault, SA_ONSTACK);
}

static void load(const char *path) {
  void *library = dlopen(path, RTLD_NOW);
  want(library != NULL, "the library to load");
  *(void **)&judge_new = dlsym(library, "hs_judge_new");
  *(void **)&close_handle = dlsym(library, "hs_close");
}

static void call_library(void) {
  hs_handle judge;
  want(judge_new(0, 60, 0.5, &judge) == HS_OK, "a judge");
  want(close_handle(judge) == HS_OK, "to close the judge");
}

/* call_under_signals calls the library while a timer sends SIGRTMIN to this thread. */
static void *call_under_signals(void *unused) {
  pthread_attr_t attributes;
  pthread_getattr_np(pthread_self(), &attributes);
  pthread_attr_getstack(&attributes, (void **)&stack_bottom, &stack_size);
  pthread_attr_destroy(&attributes);

  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMIN, ._sigev_un._tid = gettid()};
  struct itimerspec often = {.it_value.tv_nsec = SIGNAL_INTERVAL_NS, .it_interval.tv_nsec = SIGNAL_INTERVAL_NS};
  want(timer_create(CLOCK_MONOTONIC, &event, &timer) == 0, "a timer");
  want(timer_settime(timer, 0, &often, NULL) == 0, "to start the timer");
  while (signals_taken < SIGNALS_EACH) {
    call_library();
    want(!is_blocked(SIGRTMIN), "SIGRTMIN to be unblocked after a call");
  }
  timer_delete(timer);
  return unused;
}

/* Go treats a thread's first call differently, so there are many threads. */
static void test_suspension(void) {
  for (int i = 0; i < THREADS; i++) {
    pthread_t thread;
    want(pthread_create(&thread, NULL, call_under_signals, NULL) == 0, "a thread");
    pthread_join(thread, NULL);
  }
}

static void test_dispositions(void) {
  struct sigaction action;
  sigaction(SIGFPE, NULL, &action);
  want(action.sa_sigaction == on_fault && !(action.sa_flags & SA_ONSTACK), "the handler of SIGFPE to be unchanged");
  sigaction(SIGURG, NULL, &action);
  want(action.sa_handler == SIG_DFL, "no handler for SIGURG");
}

static void test_fault(void) {
  static int *volatile nowhere;
  if (setjmp(after_fault) == 0) {
    *nowhere = 1;
    want(0, "a fault");
  }
  want(is_blocked(SIGSEGV) && !is_blocked(SIGFPE), "a fault to block only its own signal");
}

static void test_blocked_signal_stays_blocked(void) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGRTMIN);
  pthread_sigmask(SIG_BLOCK, &set, NULL);
  call_library();
  want(is_blocked(SIGRTMIN), "a call to leave SIGRTMIN blocked if it was");
}

int main(int argc, char **argv) {
  want(argc == 3, "a library and an order");
  int host_first = strcmp(argv[2], "host-first") == 0;
  if (host_first) set_handlers();
  load(argv[1]);
  if (!host_first) set_handlers();

  test_suspension();
  test_dispositions();
  test_blocked_signal_stays_blocked();
  test_fault();
  return 0;
}
