// Rounding the operands of a product to 8 bits, with a scale for each row of A and each column of B.
//
// A few of a transformer's channels are tens of times larger than the rest, which one scale would round to nothing.
// So both operands are first rotated along their depth, by a Hadamard transform. A rotation keeps dot products,
// and spreads each large value thinly over a whole block (as in QuaRot, Ashkboos et al. 2024).
#pragma once
#include "panels.h"

enum { LEVELS = 127, BLOCK_VECTORS = ROTATION / LANES, MAX_INTEGER_DEPTH = 1 << 14 };

// Fixed random signs for a block, since the plain transform would gather a constant row into one large value.
static const uint32_t SIGNS[ROTATION / 32] = {0x9e3779b9, 0x7f4a7c15, 0xf39cc060, 0x5cedc834};

INLINE vec flip_signs(vec x, int position) {
  const uvec bits = ((uvec){0} + SIGNS[position / 32]) >> (uvec)(LANE_NUMBERS + position % 32);
  return (vec)((uvec)x ^ bits << 31);
}

// Each stage turns pairs of values into their sum and difference. The block grows √ROTATION times longer.
INLINE void rotate(vec block[BLOCK_VECTORS]) {
  UNROLL for (int v = 0; v < BLOCK_VECTORS; v++) {
    vec x = flip_signs(block[v], v * LANES);
    UNROLL for (int gap = 1; gap < LANES; gap *= 2) {
      const vec sign = choose((LANE_NUMBERS & gap) != 0, splat(-1), splat(1));
      x = madd(x, sign, shuffle(x, x, LANE_NUMBERS ^ gap));
    }
    block[v] = x;
  }
  UNROLL for (int gap = 1; gap < BLOCK_VECTORS; gap *= 2) {
    UNROLL for (int v = 0; v < BLOCK_VECTORS; v++) {
      if (v & gap) continue;
      const vec a = block[v], b = block[v + gap];
      block[v] = a + b, block[v + gap] = a - b;
    }
  }
}

// The smallest scale at which a rotated row fits, times LEVELS. Its largest lane counts.
INLINE vec size_of(const float *rotated, ptrdiff_t half, const int is_left) {
  vec size = splat(0);
  for (ptrdiff_t j = 0; j < 2 * half; j += LANES) size = at_least(size, absolute(load(rotated + j, LANES)));
#if RUN_WORDS
  // A run's sum of 16 bits has 8 terms. It is at most the product of their lengths in the two operands, and rounding
  // adds under 1.5 to each: (179 + 1.5)² < 2^15. A pair's own sum saturates, so A's must be a byte.
  for (ptrdiff_t j = 0; j < half; j += LANES * LANES) {
    vec squares[LANES];
    UNROLL for (int v = 0; v < LANES; v++) {
      const vec x = load(rotated + j + v * LANES, LANES), y = load(rotated + half + j + v * LANES, LANES);
      squares[v] = madd(x, x, y * y);
      if (is_left) size = at_least(size, absolute(x + y));
    }
    transpose(squares);
    UNROLL for (int v = 0; v < LANES; v += RUN_WORDS) {
      const vec lengths = square_root(squares[v] + squares[v + 1] + squares[v + 2] + squares[v + 3]);
      size = at_least(size, lengths * (LEVELS / 179.0f));
    }
  }
#else
  (void)is_left;
#endif
  return size;
}

#ifdef UNSIGNED_LEFT
static const uint32_t LEFT_OFFSET = 0x80808080;
#else
static const uint32_t LEFT_OFFSET = 0;
#endif
static const uint32_t RIGHT_OFFSET = RUN_WORDS ? 0x80808080 : 0;

// Writes row i of m as words, and returns what 1 stands for.
// A word takes a lane from each of several vectors: the order of the terms is the same in both operands.
// Neighbouring terms are half a row apart, so that a block with a large channel seldom fills a run.
static __attribute__((noinline)) float quantise(float *words, Values m, ptrdiff_t i, int is_left, float *rotated) {
  vec poison = splat(0);
  for (ptrdiff_t j = 0; j < m.cols; j += ROTATION) {
    vec block[BLOCK_VECTORS];
    UNROLL for (int v = 0; v < BLOCK_VECTORS; v++) block[v] = get(m, i, j + v * LANES);
    rotate(block);
    UNROLL for (int v = 0; v < BLOCK_VECTORS; v++) store(rotated + j + v * LANES, block[v], LANES);
    poison += block[0] * 0;  // NaN, if anything in the block was not finite
  }

  const ptrdiff_t half = words_for(m.cols) * PER_WORD / 2;
  const float scale = largest_lane(size_of(rotated, half, is_left) + poison) / LEVELS;
  const vec inverse = splat(scale > 1e-30f ? 1 / scale : 0);
  enum { WIDTH = 32 / PER_WORD };
  for (ptrdiff_t w = 0; w < words_for(m.cols); w += LANES) {
    uvec word = {0};
    UNROLL for (int term = 0; term < PER_WORD; term++) {
      const float *terms = rotated + w * PER_WORD / 2 + term / 2 * LANES + term % 2 * half;
      const uvec rounded = (uvec)madd(load(terms, LANES), inverse, splat(ROUNDER));
      word |= (rounded & ((1u << WIDTH) - 1)) << term * WIDTH;
    }
    store(words + w, (vec)(word ^ (is_left ? LEFT_OFFSET : RIGHT_OFFSET)), LANES);
  }
  return scale;
}

// What each run of a row's sums must start from, to take away what RIGHT_OFFSET adds.
INLINE void find_run_starts(float *starts, const float *words, ptrdiff_t count) {
#if RUN_WORDS
  for (ptrdiff_t w = 0; w < count; w += LANES) {
    const __m256i offsets = _mm256_set1_epi32((int32_t)RIGHT_OFFSET);
    __m256i sums = _mm256_sub_epi16((__m256i){0}, _mm256_maddubs_epi16(offsets, (__m256i)load(words + w, LANES)));
    sums = _mm256_add_epi16(sums, _mm256_srli_si256(sums, 8));
    sums = _mm256_add_epi16(sums, _mm256_srli_si256(sums, 4));
    store(starts + w / RUN_WORDS, shuffle((vec)sums, (vec)sums, LANE_NUMBERS * RUN_WORDS % LANES), LANES / RUN_WORDS);
  }
#else
  (void)starts, (void)words, (void)count;
#endif
}

// The left operand: a row of words for each row, and a row with its scale and the starts of its runs.
static const char *prepare(const Call *call, Task task) {
  const Matrix words = call->matrices[0], scales = call->matrices[2];
  const Values a = values_of(call, 1);
  REQUIRE(a.data && a.cols <= MAX_INTEGER_DEPTH);
  REQUIRE(has_shape(words, a.rows, words_for(a.cols)) && has_shape(scales, a.rows, 1 + runs_in(words.cols)));
  const Span own = my_rows(a.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    *row(scales, i) = quantise(row(words, i), a, i, 1, task.scratch);
    find_run_starts(row(scales, i) + 1, row(words, i), words.cols);
  }
  return NULL;
}

// What a column's sum must start from, to take away what LEFT_OFFSET adds.
static void find_starts(float *starts, const float *panel, ptrdiff_t depth) {
  for (int v = 0; v < PANEL; v += LANES) {
    Sums sums = {0};
    for (ptrdiff_t w = 0; LEFT_OFFSET && w < depth; w++) {
      sums = multiply_add(sums, (vec)((uvec){0} + LEFT_OFFSET), load(panel + w * PANEL + v, LANES));
    }
    store(starts + v, -as_floats(sums), LANES);
  }
}

// The right operand, or its transpose: a row for each panel. `columns` gets a row of scales and a row of starts.
static const char *pack(const Call *call, Task task) {
  const Matrix panels = call->matrices[0], columns = call->matrices[2];
  const Values b = values_of(call, 1);
  const int transposed = call->numbers[0] != 0;
  const ptrdiff_t depth = transposed ? b.cols : b.rows, cols = transposed ? b.rows : b.cols, count = words_for(depth);
  REQUIRE(b.data && depth <= MAX_INTEGER_DEPTH && has_shape(panels, divide_up(cols, PANEL), count * PANEL));
  REQUIRE(has_shape(columns, 2, panels.rows * PANEL));

  const Matrix words = {task.scratch, PANEL, count, count};
  const Matrix turned = {row(words, PANEL), PANEL, depth, divide_up(depth, PANEL) * PANEL};
  const Span own = my_rows(panels.rows, task), all = {0, depth};
  for (ptrdiff_t p = own.start; p < own.end; p++) {
    const Span span = {p * PANEL, smaller((p + 1) * PANEL, cols)};
    Values terms = transposed ? part(b, span, all) : part(floats(turned), (Span){0, span.end - span.start}, all);
    for (ptrdiff_t k = 0; !transposed && k < depth; k += PANEL) {
      float square[PANEL * PANEL];
      pack_rows(square, 0, part(b, (Span){k, smaller(k + PANEL, depth)}, span));
      for (ptrdiff_t j = 0; j < terms.rows; j++) __builtin_memcpy(row(turned, j) + k, square + j * PANEL, 4 * PANEL);
    }
    fill_zeros(row(columns, 0) + span.start, PANEL);
    for (ptrdiff_t j = 0; j < terms.rows; j++) {
      row(columns, 0)[span.start + j] = quantise(row(words, j), terms, j, 0, row(turned, PANEL)) / ROTATION;
    }
    pack_rows(row(panels, p), 0, floats(some_rows(words, (Span){0, terms.rows})));
    find_starts(row(columns, 1) + span.start, row(panels, p), count);
  }
  return NULL;
}
