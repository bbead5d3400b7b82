// Laying out the operands of a product as words: the left as rows, and the right as panels of [depth, PANEL].
#pragma once
#include "shuffle.h"
#include "tile.h"
#include "values.h"

// A vector of words, from word w of row i on. int8's matrices are words already.
INLINE vec words_along(Values m, ptrdiff_t i, ptrdiff_t w) {
#if BITS == 16
  if (m.narrow) return (vec)_mm512_maskz_loadu_epi16(first_halves(m.cols - 2 * w), address(m, i, 2 * w));
  return (vec)_mm512_cvtne2ps_pbh(get(m, i, 2 * w + LANES), get(m, i, 2 * w));
#else
  return get(m, i, w);
#endif
}

// Word w of each of a vector of columns, from column j on.
INLINE vec words_down(Values m, ptrdiff_t w, ptrdiff_t j) {
#if BITS == 16
  const vec upper = get(m, 2 * w, j), lower = 2 * w + 1 < m.rows ? get(m, 2 * w + 1, j) : splat(0);
  const ivec interleaved = LANE_NUMBERS | (LANE_NUMBERS + LANES) << 16;
  return (vec)_mm512_permutexvar_epi16((__m512i)interleaved, (__m512i)_mm512_cvtne2ps_pbh(lower, upper));
#else
  return get(m, w, j);
#endif
}

#define VALUES_PER_WORD (BITS == 16 ? 2 : 1)

// Each row of `to` gets the words of that row of `from`.
INLINE void copy_words(Matrix to, Values from) {
  for (ptrdiff_t i = 0; i < from.rows; i++) {
    for (ptrdiff_t w = 0; w < to.cols; w += LANES) store(row(to, i) + w, words_along(from, i, w), to.cols - w);
  }
}

// Packs the columns of b into panels that are `step` floats apart. The last is padded with zeros.
static __attribute__((noinline, unused)) void pack_columns(float *to, ptrdiff_t step, Values b) {
  for (ptrdiff_t w = 0; w < divide_up(b.rows, VALUES_PER_WORD); w++) {
    UNROLL for (int i = 0; i < VALUES_PER_WORD; i++) prefetch_row(b, VALUES_PER_WORD * w + 4 + i);
    float *panel = to + w * PANEL;
    for (ptrdiff_t j = 0; j < b.cols; j += PANEL, panel += step) {
      UNROLL for (int v = 0; v < PANEL; v += LANES) store(panel + v, words_down(b, w, j + v), LANES);
    }
  }
}

// The same for the rows of b, which are the columns of its transpose.
static __attribute__((noinline)) void pack_rows(float *to, ptrdiff_t step, Values b) {
  const ptrdiff_t depth = divide_up(b.cols, VALUES_PER_WORD);
  for (ptrdiff_t first = 0; first < divide_up(b.rows, PANEL) * PANEL; first += LANES) {
    float *lanes = to + first / PANEL * step + first % PANEL;
    for (ptrdiff_t w = 0; w < depth; w += LANES) {
      vec square[LANES];
      for (int i = 0; i < LANES; i++) square[i] = first + i < b.rows ? words_along(b, first + i, w) : splat(0);
      transpose(square);
      UNROLL for (int k = 0; k < LANES; k++) {
        if (w + k < depth) store(lanes + (w + k) * PANEL, square[k], LANES);
      }
    }
  }
}

// Packs b, or its transpose, into panels that follow each other.
INLINE void pack_panels(float *to, Values b, int transposed) {
  if (transposed) pack_rows(to, divide_up(b.cols, VALUES_PER_WORD) * PANEL, b);
  else pack_columns(to, divide_up(b.rows, VALUES_PER_WORD) * PANEL, b);
}
