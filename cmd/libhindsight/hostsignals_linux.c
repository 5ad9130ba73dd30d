/* Lets Go's runtime and .NET's share a process, whichever is loaded first.
 *
 * Go wants every signal handler to run on the alternate signal stack, because a goroutine's
 * stack has no room for one. So when it is loaded it adds SA_ONSTACK to the host's handlers.
 * But .NET suspends threads for garbage collection in a SIGRTMIN handler that overflows its
 * small alternate stack (dotnet/runtime#127320, golang/go#78883).
 *
 * Neither obvious remedy is enough. Larger alternate stacks would be needed by every managed
 * thread, including those that never call the library. Clearing SA_ONSTACK lets a signal that
 * arrives during a call overrun a goroutine's stack, which silently corrupts Go's heap.
 *
 * So the handler is left as the host installed it, and SIGRTMIN is blocked for the length of
 * each call. That keeps the handler off goroutine stacks, which is the purpose of Go's rule.
 * .NET sends the signal only to its own threads, and does not wait for one in native code.
 *
 * The linker's --wrap option sends the library's calls of NAME to __wrap_NAME, and calls of
 * __real_NAME to the original. The host's own calls are not affected. tests/hostsignals.c
 * fails if a new release of Go stops using one of the wrapped functions. */
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <ucontext.h>

int __real_sigaction(int number, const struct sigaction *action, struct sigaction *old);
void __real_crosscall2(void (*function)(void *), void *arguments, int size, size_t context);
void __real_x_cgo_bindm(void *g);

#define HIDDEN __attribute__((visibility("hidden")))

/* The host's handler for SIGSEGV, from before Go replaced it. It is set once, during loading. */
static struct sigaction host_segv;

/* mask_sigrtmin blocks or unblocks SIGRTMIN on this thread, and returns whether it was blocked before. */
static int mask_sigrtmin(int how) {
  sigset_t set;
  sigset_t before;
  sigemptyset(&set);
  sigaddset(&set, SIGRTMIN);
  pthread_sigmask(how, &set, &before);
  return sigismember(&before, SIGRTMIN);
}

/* Every call from C enters Go through crosscall2. */
HIDDEN void __wrap_crosscall2(void (*function)(void *), void *arguments, int size, size_t context) {
  int was_blocked = mask_sigrtmin(SIG_BLOCK);
  __real_crosscall2(function, arguments, size, context);
  if (!was_blocked) mask_sigrtmin(SIG_UNBLOCK);
}

/* In a thread's first call, Go unblocks SIGRTMIN. It then calls x_cgo_bindm, before it leaves the thread's own stack. */
HIDDEN void __wrap_x_cgo_bindm(void *g) {
  mask_sigrtmin(SIG_BLOCK);
  __real_x_cgo_bindm(g);
}

/* forward_segv takes a fault outside Go from Go's handler, and gives it to the host's.
 *
 * Go's handler runs with every signal blocked. .NET may throw a NullReferenceException from its
 * handler and never return, which would leave them blocked for good. So this first sets the
 * mask that the kernel would have set for the host's handler. */
static void forward_segv(int number, siginfo_t *info, void *context) {
  const ucontext_t *interrupted = context;
  sigset_t mask;
  sigorset(&mask, &interrupted->uc_sigmask, &host_segv.sa_mask);
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  host_segv.sa_sigaction(number, info, context);
}

static int has_handler(const struct sigaction *action) {
  return action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN;
}

/* is_left_to_host says whether Go must not change how a signal is handled. */
static int is_left_to_host(int number) {
  /* .NET throws a DivideByZeroException from its SIGFPE handler, which also overflows the
   * alternate stack. Go tests a divisor before it divides, so it never causes this signal. */
  if (number == SIGFPE) return 1;

  /* Go preempts goroutines with SIGURG, which can arrive after the call has returned. It would
   * overwrite what .NET keeps on the alternate stack during a fault. With no handler the kernel
   * discards it, and Go preempts at function calls instead. */
  if (number == SIGURG) {
    struct sigaction current;
    __real_sigaction(SIGURG, NULL, &current);
    return !has_handler(&current);
  }
  return number == SIGRTMIN;
}

/* Go reads and sets every signal's handler through sigaction, while the library is being loaded. */
HIDDEN int __wrap_sigaction(int number, const struct sigaction *action, struct sigaction *old) {
  if (is_left_to_host(number)) action = NULL;
  int result = __real_sigaction(number, action, old);

  /* Go forwards faults to the handler that it finds on its first look, so show it forward_segv. */
  int first_look = number == SIGSEGV && result == 0 && old != NULL && !has_handler(&host_segv);
  if (first_look && has_handler(old) && (old->sa_flags & SA_SIGINFO)) {
    host_segv = *old;
    if (!(host_segv.sa_flags & SA_NODEFER)) sigaddset(&host_segv.sa_mask, SIGSEGV);
    old->sa_sigaction = forward_segv;
  }
  return result;
}
