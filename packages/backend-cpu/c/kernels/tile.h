// The inner loop of every matrix product: a few rows of A times a few panels of B, summed in registers.
#pragma once
#include "upcoming.h"
#include "word.h"

// B is packed into panels of [depth, PANEL]. Thirty-two long registers hold a tile of four panels.
// With only sixteen short ones, a tile of one panel is done two rows at a time.
#define PANEL 16
#define TILE_ROWS 6
#define TILE_COLS (LANES == 16 ? 4 * PANEL : PANEL)
#define TILE_VECTORS (TILE_COLS / LANES)
#define STEPS_PER_LINE (LANES == 16 ? 1 : 4)
#if LANES == 16
#define REGISTER_ROWS 6
#define UNROLL_DEPTH _Pragma("GCC unroll 1")
#elif LANES == 8 || defined(__aarch64__)
#define REGISTER_ROWS (RUN_WORDS ? 3 : 6)  // a run's sums need as many registers again for their totals
#define UNROLL_DEPTH _Pragma("GCC unroll 4")
#else
#define REGISTER_ROWS 2
#define UNROLL_DEPTH _Pragma("GCC unroll 1")  // V8 would hoist an unrolled loop's loads, and spill the sums
#endif

typedef struct {
  const float *a;  // element (i, k) is a[i·row_step + k·depth_step]
  ptrdiff_t row_step, depth_step;
  const float *panel;  // the first; the others are `panel_step` apart
  ptrdiff_t panel_step, depth;  // the depth is in words
  const float *start;  // what the sums start from, or NULL for zeros
  ptrdiff_t start_stride;
  Matrix run_starts;  // where words are summed in runs: for each row of A, what each run starts from
  float *c;
  ptrdiff_t stride, cols;
  Upcoming *upcoming;
} Tile;

#if RUN_WORDS
INLINE void add_runs(Sums totals[][TILE_VECTORS], const Tile *t, ptrdiff_t first, const int rows) {
  Sums sums[REGISTER_ROWS][TILE_VECTORS];
  const float *a = t->a + first * t->row_step, *const end = a + t->depth;
  const float *b = t->panel, *start = row(t->run_starts, first);
  const ptrdiff_t row_step = t->row_step, start_step = t->run_starts.stride;
  for (; a < end; a += RUN_WORDS, b += RUN_WORDS * PANEL, start++) {
    UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < TILE_VECTORS; v++) {
      sums[i][v] = (Sums)repeat(start + i * start_step);
    }
    UNROLL for (int k = 0; k < RUN_WORDS; k++) UNROLL for (int i = 0; i < rows; i++) {
      const vec x = repeat(a + i * row_step + k);
      UNROLL for (int v = 0; v < TILE_VECTORS; v++) sums[i][v] = multiply_add(sums[i][v], x, load(b + k * PANEL + v * LANES, LANES));
    }
    UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < TILE_VECTORS; v++) totals[i][v] += widen(sums[i][v]);
  }
}
#endif

INLINE void multiply_rows(const Tile *t, ptrdiff_t first, const int rows, const int vectors) {
  Sums sums[REGISTER_ROWS][TILE_VECTORS];
  UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < vectors; v++) sums[i][v] = (Sums){0};

  Upcoming *upcoming = t->upcoming;
  const char *const *line = upcoming->lines + upcoming->asked;
  const ptrdiff_t asking = smaller(upcoming->count - upcoming->asked, t->depth / STEPS_PER_LINE);
  upcoming->asked += asking;
  const char *const *last = line + asking;
  if (LANES < 16) while (line < last) ask_for(*line++);  // a shorter loop has no room for it

#if RUN_WORDS
  add_runs(sums, t, first, rows);
#else
  const float *a = t->a + first * t->row_step, *b = t->panel;
  const ptrdiff_t row_step = t->row_step, depth_step = t->depth_step;
  const ptrdiff_t vector_step = LANES == PANEL ? t->panel_step : LANES;
  UNROLL_DEPTH for (ptrdiff_t k = t->depth; k > 0; k--, a += depth_step, b += PANEL) {
    if (LANES == 16 && line < last) ask_for(*line++);
    UNROLL for (int i = 0; i < rows; i++) {
      vec x = repeat(a + i * row_step);
      UNROLL for (int v = 0; v < vectors; v++) sums[i][v] = multiply_add(sums[i][v], x, load(b + v * vector_step, LANES));
    }
  }
#endif

  const float *start = t->start ? t->start + first * t->start_stride : NULL;
  float *c = t->c + first * t->stride;
  const ptrdiff_t cols = t->cols, stride = t->stride, start_stride = t->start_stride;
  if (cols >= vectors * LANES) {
    UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < vectors; v++) {
      const vec sum = as_floats(sums[i][v]);
      store(c + i * stride + v * LANES, start ? sum + load(start + i * start_stride + v * LANES, LANES) : sum, LANES);
    }
    return;
  }

  // A narrow last panel goes through `edge`, which keeps partial loads and stores out of the unrolled code.
  vec edge[REGISTER_ROWS][TILE_VECTORS];
  UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < vectors; v++) edge[i][v] = as_floats(sums[i][v]);
  for (int i = 0; i < rows; i++) {
    for (ptrdiff_t v = 0, j = 0; v < vectors && j < cols; v++, j += LANES) {
      vec base = start ? load(start + i * start_stride + j, cols - j) : splat(0);
      store(c + i * stride + j, edge[i][v] + base, cols - j);
    }
  }
}

INLINE void multiply_width(const Tile *t, ptrdiff_t first, const int rows) {
  if (TILE_COLS == PANEL || t->cols > 3 * PANEL) multiply_rows(t, first, rows, TILE_VECTORS);
  else if (t->cols > 2 * PANEL) multiply_rows(t, first, rows, TILE_VECTORS * 3 / 4);
  else if (t->cols > PANEL) multiply_rows(t, first, rows, TILE_VECTORS / 2);
  else multiply_rows(t, first, rows, 1);
}

// Each height and width is compiled on its own, so that its sums stay in registers.
static __attribute__((noinline)) void multiply_tile(const Tile *t, ptrdiff_t rows) {
  for (ptrdiff_t first = 0; first < smaller(rows, TILE_ROWS);) {
    const ptrdiff_t left = rows - first;
    if (left >= REGISTER_ROWS) multiply_width(t, first, REGISTER_ROWS), first += REGISTER_ROWS;
#if REGISTER_ROWS == 6
    else if (left >= 4) multiply_width(t, first, 4), first += 4;
    else if (left >= 2) multiply_width(t, first, 2), first += 2;
#endif
    else multiply_width(t, first, 1), first += 1;
  }
}

// The tiles that lie side by side in `cols` columns.
INLINE void multiply_strip(Tile t, ptrdiff_t rows) {
  for (;; t.cols -= TILE_COLS, t.c += TILE_COLS, t.panel += TILE_COLS / PANEL * t.panel_step) {
    multiply_tile(&t, rows);
    if (t.cols <= TILE_COLS) return;
    if (t.start) t.start += TILE_COLS;
  }
}

// A left operand: rows of words that are `stride` apart or, for a transpose, panels that are.
typedef struct {
  const float *data;
  ptrdiff_t stride;
  int in_panels;
} Left;

// Points a tile at the rows of A from i on, and returns how many it can take.
INLINE ptrdiff_t take_rows(Tile *t, Left a, ptrdiff_t i, ptrdiff_t end) {
  t->a = a.in_panels ? a.data + i / PANEL * a.stride + i % PANEL : a.data + i * a.stride;
  t->row_step = a.in_panels ? 1 : a.stride;
  t->depth_step = a.in_panels ? PANEL : 1;
  return smaller(smaller(TILE_ROWS, end - i), a.in_panels ? PANEL - i % PANEL : TILE_ROWS);
}
