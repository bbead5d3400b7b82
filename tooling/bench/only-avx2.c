// Preloaded, this hides AVX-512, AMX and AVX-VNNI from a program, so that it picks the kernels of a common laptop.
// Linux is asked to trap each CPUID instruction, and the handler answers in its place.
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <cpuid.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

// The bits of leaf 7 that stand for those.
static const unsigned HIDDEN_B = 0xdc230000, HIDDEN_C = 0x5842, HIDDEN_D = 0x3c0010c;

static long allow_cpuid(int allowed) { return syscall(SYS_arch_prctl, ARCH_SET_CPUID, allowed); }

static void answer(int number, siginfo_t *info, void *context) {
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  const unsigned char *instruction = (const unsigned char *)registers[REG_RIP];
  if (info->si_code != SI_KERNEL || instruction[0] != 0x0f || instruction[1] != 0xa2) {
    signal(number, SIG_DFL);
    return;
  }
  const unsigned leaf = registers[REG_RAX], part = registers[REG_RCX];
  unsigned a, b, c, d;
  allow_cpuid(1);
  __cpuid_count(leaf, part, a, b, c, d);
  allow_cpuid(0);
  if (leaf == 7 && part == 0) b &= ~HIDDEN_B, c &= ~HIDDEN_C, d &= ~HIDDEN_D;
  if (leaf == 7 && part == 1) a = d = 0;
  registers[REG_RAX] = a, registers[REG_RBX] = b, registers[REG_RCX] = c, registers[REG_RDX] = d;
  registers[REG_RIP] += 2;
}

// Node would put a handler of its own in the place of that one.
int sigaction(int number, const struct sigaction *action, struct sigaction *earlier) {
  int (*usual)(int, const struct sigaction *, struct sigaction *) = dlsym(RTLD_NEXT, "sigaction");
  const int is_refused = number == SIGSEGV && action && action->sa_sigaction != answer;
  return usual(number, is_refused ? NULL : action, earlier);
}

__attribute__((constructor)) static void start(void) {
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = answer, .sa_flags = SA_SIGINFO}, NULL);
  if (allow_cpuid(0) == 0) return;
  fputs("This machine cannot trap CPUID, so no instructions can be hidden. It needs the flag cpuid_fault.\n", stderr);
  exit(1);
}
