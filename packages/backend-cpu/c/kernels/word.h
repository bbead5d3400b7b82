// Products in every precision work on 32-bit words. A word holds PER_WORD terms of a sum: one float, two bfloat16,
// or two or four integers. `multiply_add` multiplies words term by term, and adds the products to a sum for each lane.
// The file that is being compiled sets BITS to 32, 16 or 8.
#pragma once
#include "matrix.h"

INLINE vec repeat_bits(const float *word) { return (vec)((ivec){0} + *(const Index *)word); }

#if BITS == 32
#define PER_WORD 1
typedef vec Sums;
INLINE vec repeat(const float *word) { return splat(*word); }
INLINE Sums multiply_add(Sums sums, vec a, vec b) { return madd(a, b, sums); }
INLINE vec as_floats(Sums sums) { return sums; }

#elif BITS == 16
#define PER_WORD 2
typedef vec Sums;
INLINE vec repeat(const float *word) { return repeat_bits(word); }
INLINE Sums multiply_add(Sums sums, vec a, vec b) { return _mm512_dpbf16_ps(sums, (__m512bh)a, (__m512bh)b); }
INLINE vec as_floats(Sums sums) { return sums; }

#else
typedef ivec Sums;
INLINE vec repeat(const float *word) { return repeat_bits(word); }
INLINE vec as_floats(Sums sums) {
#if defined(__clang__) || __GNUC__ >= 9
  return __builtin_convertvector(sums, vec);
#else
  vec x = {0};
  UNROLL for (int i = 0; i < LANES; i++) x[i] = sums[i];
  return x;
#endif
}

#if defined(__AVX512VNNI__) || defined(__AVXVNNI__)
// A's bytes are unsigned here, so 128 is added to each. The intrinsic would make GCC copy every sum at every step.
#define PER_WORD 4
#define UNSIGNED_LEFT
INLINE Sums multiply_add(Sums sums, vec a, vec b) {
#if LANES == 16
  __asm__("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(a), "v"(b));
#else
  __asm__("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sums) : "x"(a), "x"(b));
#endif
  return sums;
}

#elif defined(__AVX2__)
// Without VNNI, products of bytes are summed in pairs, to 16 bits. Widening those at every step would halve the speed,
// so a run of words is summed in 16 bits, which may wrap on the way. quantise.h sees to it that the run's total fits.
// B's bytes are unsigned here, so 128 is added to each.
#define PER_WORD 4
#define RUN_WORDS 4
INLINE Sums multiply_add(Sums sums, vec a, vec b) {
  sums = (Sums)_mm256_add_epi16((__m256i)sums, _mm256_maddubs_epi16((__m256i)b, (__m256i)a));
  __asm__("" : "+x"(sums));  // or GCC would put off the additions, and run out of registers
  return sums;
}
INLINE Sums widen(Sums halves) { return (Sums)_mm256_madd_epi16((__m256i)halves, _mm256_set1_epi16(1)); }

#elif defined(__aarch64__)
#include <arm_neon.h>
#define PER_WORD 4
INLINE Sums multiply_add(Sums sums, vec a, vec b) {
  const int8x16_t x = (int8x16_t)a, y = (int8x16_t)b;
#ifdef __ARM_FEATURE_DOTPROD
  return (Sums)vdotq_s32((int32x4_t)sums, x, y);
#else
  return (Sums)vpadalq_s16((int32x4_t)sums, vpaddq_s16(vmull_s8(vget_low_s8(x), vget_low_s8(y)), vmull_high_s8(x, y)));
#endif
}

#else
// The integers are widened to 16 bits, as these processors' products of bytes would overflow.
#define PER_WORD 2
typedef int16_t Halves __attribute__((vector_size(4 * LANES)));
INLINE Sums multiply_add(Sums sums, vec a, vec b) {
#if defined(__SSE2__)
  return sums + (Sums)__builtin_ia32_pmaddwd128((Halves)a, (Halves)b);
#elif defined(__wasm_simd128__)
  return sums + __builtin_wasm_dot_s_i32x4_i16x8((Halves)a, (Halves)b);
#else
  const Halves x = (Halves)a, y = (Halves)b;
  for (int i = 0; i < LANES; i++) sums[i] += x[2 * i] * y[2 * i] + x[2 * i + 1] * y[2 * i + 1];
  return sums;
#endif
}
#endif
#endif

#ifndef RUN_WORDS
#define RUN_WORDS 0
#endif

// Integers are rotated in blocks of this many terms (see quantise.h), so their sums are padded to whole blocks.
enum { ROTATION = 128 };

INLINE ptrdiff_t runs_in(ptrdiff_t words) { return RUN_WORDS ? divide_up(words, RUN_WORDS) : 0; }

INLINE ptrdiff_t words_for(ptrdiff_t terms) {
  return BITS == 8 ? divide_up(terms, ROTATION) * (ROTATION / PER_WORD) : divide_up(terms, PER_WORD);
}
