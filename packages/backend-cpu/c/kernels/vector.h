// One vector type for AVX-512, AVX2, NEON, SSE2 and WebAssembly, through the vector extensions of GCC and Clang.
#pragma once
#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define UNROLL _Pragma("clang loop unroll(full)")  // given a count, it would unroll before inlining makes the length known
#else
#define UNROLL _Pragma("GCC unroll 32")
#endif

#ifdef __AVX512F__
#include <immintrin.h>
#define LANES 16
#define LANE_NUMBERS ((ivec){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
#elif defined(__AVX2__)
#include <immintrin.h>
#define LANES 8
#define LANE_NUMBERS ((ivec){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define LANES 4
#define LANE_NUMBERS ((ivec){0, 1, 2, 3})
#endif

typedef float vec __attribute__((vector_size(4 * LANES)));
typedef int32_t ivec __attribute__((vector_size(4 * LANES)));
typedef uint32_t uvec __attribute__((vector_size(4 * LANES)));
typedef float unaligned_vec __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

INLINE vec splat(float x) { return x - (vec){0}; }

// a·b + c, fused where the hardware can.
INLINE vec madd(vec a, vec b, vec c) {
#ifdef __wasm_relaxed_simd__
  return __builtin_wasm_relaxed_madd_f32x4(a, b, c);
#else
  return a * b + c;
#endif
}

// The first `count` lanes, where that is fewer than all, and may be none.
#if LANES == 16
INLINE __mmask16 first_lanes(ptrdiff_t count) { return count > 0 ? (1u << count) - 1 : 0; }
INLINE vec load_tail(const float *from, ptrdiff_t count) { return _mm512_maskz_loadu_ps(first_lanes(count), from); }
INLINE void store_tail(float *to, vec x, ptrdiff_t count) { _mm512_mask_storeu_ps(to, first_lanes(count), x); }
#else
static __attribute__((noinline)) void store_tail(float *to, vec x, ptrdiff_t count) {
  for (ptrdiff_t i = 0; i < count && i < LANES; i++) to[i] = x[i];
}
#if LANES == 8
INLINE vec load_tail(const float *from, ptrdiff_t count) {
  return _mm256_maskload_ps(from, (__m256i)(LANE_NUMBERS < (int32_t)count));
}
#else
static __attribute__((noinline)) vec load_tail(const float *from, ptrdiff_t count) {
  vec x = {0};
  for (ptrdiff_t i = 0; i < count && i < LANES; i++) x[i] = from[i];
  return x;
}
#endif
#endif

// These touch only the first `count` lanes, so a row's last vector needs no code of its own.
INLINE vec load(const float *from, ptrdiff_t count) {
  if (__builtin_expect(count >= LANES, 1)) return *(const unaligned_vec *)from;
  return load_tail(from, count);
}

INLINE void store(float *to, vec x, ptrdiff_t count) {
  if (__builtin_expect(count >= LANES, 1)) *(unaligned_vec *)to = x;
#if LANES == 8
  else if (count == 4) __builtin_memcpy(to, &x, 16);
#endif
  else store_tail(to, x, count);
}

INLINE vec choose(ivec when, vec yes, vec no) { return (vec)((when & (ivec)yes) | (~when & (ivec)no)); }

INLINE vec absolute(vec x) { return (vec)((ivec)x & 0x7fffffff); }

// Gradients fade over long passages, and arithmetic on subnormal numbers is very slow on many processors.
INLINE vec flush(vec x) { return (vec)((ivec)x & ~(absolute(x) < splat(1e-24f))); }

INLINE float total(vec x) {
#if LANES == 16
  return _mm512_reduce_add_ps(x);
#elif LANES == 8
  return ((x[0] + x[4]) + (x[1] + x[5])) + ((x[2] + x[6]) + (x[3] + x[7]));
#else
  return (x[0] + x[2]) + (x[1] + x[3]);
#endif
}

INLINE vec square_root(vec x) {
#if LANES == 16
  return _mm512_sqrt_ps(x);
#elif LANES == 8
  return _mm256_sqrt_ps(x);
#else
  UNROLL for (int i = 0; i < LANES; i++) x[i] = __builtin_sqrtf(x[i]);
  return x;
#endif
}

// The larger and the smaller of a bound and x. NaN stays.
#if LANES == 16
INLINE vec at_least(vec bound, vec x) { return _mm512_max_ps(bound, x); }
INLINE vec at_most(vec bound, vec x) { return _mm512_min_ps(bound, x); }
#elif LANES == 8
INLINE vec at_least(vec bound, vec x) { return _mm256_max_ps(bound, x); }
INLINE vec at_most(vec bound, vec x) { return _mm256_min_ps(bound, x); }
#else
INLINE vec at_least(vec bound, vec x) { return choose(x < bound, bound, x); }
INLINE vec at_most(vec bound, vec x) { return choose(x > bound, bound, x); }
#endif

INLINE vec clamp(vec x, float limit) { return at_most(splat(limit), at_least(splat(-limit), x)); }

// Adding 1.5·2^23 to a float leaves the nearest integer in its low bits.
#define ROUNDER 12582912.0f

// e^x = 2^n · e^r with |r| <= ln(2)/2, where a Taylor series is good to about 2e-7. Saturates at ±60; NaN stays.
INLINE vec exponential(vec x) {
  x = clamp(x, 60);
  vec shifted = madd(x, splat(1.44269504f), splat(ROUNDER)), n = shifted - ROUNDER;
  vec r = madd(n, splat(2.12194440e-4f), madd(n, splat(-0.693359375f), x));
  vec series = madd(r, splat(1.0f / 720), splat(1.0f / 120));
  series = madd(series, r, splat(1.0f / 24));
  series = madd(series, r, splat(1.0f / 6));
  series = madd(series, r, splat(0.5f));
  series = madd(series, r, splat(1));
  series = madd(series, r, splat(1));
  return series * (vec)(((uvec)shifted + 127) << 23);
}

INLINE vec sigmoid(vec x) { return 1 / (1 + exponential(-x)); }

INLINE vec hyperbolic_tangent(vec x) { return 2 / (1 + exponential(-2 * x)) - 1; }
