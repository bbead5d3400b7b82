// The sets of kernels, and which of them this processor can run.
#pragma once
#include "call.h"
#if defined(__x86_64__)
#include <cpuid.h>
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

// The tables of scripts/tables.js. The build defines as NULL those that its compiler is too old for.
extern const Kernel float32_portable[], float32_avx2[], float32_avx512[], int8_portable[], int8_avx2[];
#ifndef int8_avx_vnni
extern const Kernel int8_avx_vnni[];
#endif
#ifndef int8_avx512_vnni
extern const Kernel int8_avx512_vnni[];
#endif
#ifndef bfloat16_avx512
extern const Kernel bfloat16_avx512[];
#endif
#ifndef int8_dotprod
extern const Kernel int8_dotprod[];
#endif

typedef struct {
  const char *name;
  const Kernel *float32, *bfloat16, *int8;  // bfloat16 may be NULL
  int integers_per_word, run_words;         // as in kernels/word.h
} KernelSet;

enum { MAX_SETS = 6 };

// Lists them from the fastest down, and returns how many there are.
static int find_sets(KernelSet *sets) {
  int count = 0;
#if defined(__x86_64__)
  // The built-ins also ask whether the system saves the registers, but older compilers know few names.
  const int avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  const int avx512 = avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  unsigned features = 0, later_features = 0, unused;
  __get_cpuid_count(7, 0, &unused, &unused, &features, &unused);
  __get_cpuid_count(7, 1, &later_features, &unused, &unused, &unused);
  const Kernel *vnni = avx512 && (features >> 11 & 1) ? int8_avx512_vnni : NULL;
  const Kernel *bfloat16 = vnni && (later_features >> 5 & 1) ? bfloat16_avx512 : NULL;
  const Kernel *short_vnni = avx2 && (later_features >> 4 & 1) ? int8_avx_vnni : NULL;

  if (bfloat16) sets[count++] = (KernelSet){"AVX-512 + VNNI + BF16", float32_avx512, bfloat16, vnni, 4, 0};
  if (vnni) sets[count++] = (KernelSet){"AVX-512 + VNNI", float32_avx512, NULL, vnni, 4, 0};
  if (avx512) sets[count++] = (KernelSet){"AVX-512", float32_avx512, NULL, int8_avx2, 4, 4};
  if (short_vnni) sets[count++] = (KernelSet){"AVX2 + FMA + VNNI", float32_avx2, NULL, short_vnni, 4, 0};
  if (avx2) sets[count++] = (KernelSet){"AVX2 + FMA", float32_avx2, NULL, int8_avx2, 4, 4};
  sets[count++] = (KernelSet){"SSE2", float32_portable, NULL, int8_portable, 2, 0};
#elif defined(__aarch64__)
#if defined(__linux__)
  const Kernel *dotprod = getauxval(AT_HWCAP) >> 20 & 1 ? int8_dotprod : NULL;
#elif defined(__APPLE__)
  const Kernel *dotprod = int8_dotprod;  // every Arm Mac has it
#else
  const Kernel *dotprod = NULL;
#endif
  if (dotprod) sets[count++] = (KernelSet){"NEON + DotProd", float32_portable, NULL, dotprod, 4, 0};
  sets[count++] = (KernelSet){"NEON", float32_portable, NULL, int8_portable, 4, 0};
#else
  sets[count++] = (KernelSet){"portable C", float32_portable, NULL, int8_portable, 2, 0};
#endif
  return count;
}
