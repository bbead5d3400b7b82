// Matrices that may be stored in 16 bits a value. A bfloat16 is the upper half of a float.
#pragma once
#include "matrix.h"
#include "upcoming.h"

typedef struct {
  char *data;
  ptrdiff_t rows, cols, stride;  // the stride is in bytes
  int narrow;                    // whether it holds bfloat16, which only the AVX-512 kernels are given
} Values;

INLINE Values floats(Matrix m) { return (Values){(char *)m.data, m.rows, m.cols, 4 * m.stride, 0}; }

// The same memory, read as two bfloat16 to a float.
INLINE Values halves(Matrix m) { return (Values){(char *)m.data, m.rows, 2 * m.cols, 4 * m.stride, 1}; }

// A call's last number has a bit for each matrix that holds bfloat16.
INLINE Values values_of(const Call *call, int index) {
  const int narrow = LANES == 16 && (as_size(call->numbers[MAX_NUMBERS - 1]) >> index & 1);
  return narrow ? halves(call->matrices[index]) : floats(call->matrices[index]);
}

INLINE int same_shape(Values a, Values b) { return a.rows == b.rows && a.cols == b.cols; }

INLINE char *address(Values m, ptrdiff_t i, ptrdiff_t j) { return m.data + i * m.stride + j * (m.narrow ? 2 : 4); }

INLINE Values part(Values m, Span rows, Span cols) {
  return (Values){address(m, rows.start, cols.start), rows.end - rows.start, cols.end - cols.start, m.stride, m.narrow};
}

#if LANES == 16
// Selects the first `count` of a vector's 32 halves.
INLINE __mmask32 first_halves(ptrdiff_t count) { return count >= 32 ? ~0u : count > 0 ? (1u << count) - 1 : 0; }

INLINE __m256i narrowed(vec x) {
#ifdef __AVX512BF16__
  return (__m256i)_mm512_cvtneps_pbh(x);
#else
  return _mm512_cvtepi32_epi16((__m512i)(((uvec)x + 0x8000) >> 16));
#endif
}
#endif

// The vector at column j of row i, with zeros past the row's end.
INLINE vec get(Values m, ptrdiff_t i, ptrdiff_t j) {
  const ptrdiff_t count = m.cols - j;
#if LANES == 16
  if (m.narrow) {
    const void *from = address(m, i, j);
    const __m256i x = __builtin_expect(count >= LANES, 1)
                          ? _mm256_loadu_si256(from)
                          : _mm512_castsi512_si256(_mm512_maskz_loadu_epi16(first_halves(count), from));
    return (vec)((uvec)_mm512_cvtepu16_epi32(x) << 16);
  }
#endif
  return load((const float *)(m.data + i * m.stride) + j, count);
}

INLINE void put(Values m, ptrdiff_t i, ptrdiff_t j, vec x) {
  const ptrdiff_t count = m.cols - j;
#if LANES == 16
  if (m.narrow) {
    void *to = address(m, i, j);
    if (__builtin_expect(count >= LANES, 1)) _mm256_storeu_si256(to, narrowed(x));
    else _mm512_mask_storeu_epi16(to, first_halves(count), _mm512_castsi256_si512(narrowed(x)));
    return;
  }
#endif
  store((float *)(m.data + i * m.stride) + j, x, count);
}

// Asks the cache for row i, if there is one.
INLINE void prefetch_row(Values m, ptrdiff_t i) {
  if (i < m.rows) prefetch((const float *)address(m, i, 0), m.narrow ? m.cols / 2 : m.cols);
}

// Lists those of `rows` that m has.
INLINE void expect_rows(Upcoming *u, Values m, Span rows) {
  for (ptrdiff_t i = rows.start; m.data && i < smaller(rows.end, m.rows); i++) {
    expect_bytes(u, address(m, i, 0), m.cols * (m.narrow ? 2 : 4));
  }
}

INLINE Values columns_of(Values m, Span cols) { return m.data ? part(m, (Span){0, m.rows}, cols) : m; }
