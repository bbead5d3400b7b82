// The inner loop of every matrix product: a few rows of A times one panel of B, summed in registers.
#pragma once
#include "matrix.h"

// B is packed into panels of [depth, PANEL]. The tile is as tall as the vector registers allow.
#define PANEL 16
#define PANEL_VECTORS (PANEL / LANES)
#if defined(__AVX2__) || defined(__aarch64__)
#define TILE_ROWS 6
#else
#define TILE_ROWS 2
#endif

typedef struct {
  const float *a;  // element (i, k) is a[i·row_step + k·depth_step]
  ptrdiff_t row_step, depth_step;
  const float *panel;
  ptrdiff_t depth;
  const float *start;  // what the sums start from, or NULL for zeros
  ptrdiff_t start_stride;
  float *c;
  ptrdiff_t stride, cols;
} Tile;

INLINE void multiply_rows(const Tile *t, const int rows) {
  vec sums[TILE_ROWS][PANEL_VECTORS];
  UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < PANEL_VECTORS; v++) sums[i][v] = splat(0);

  const float *a = t->a, *b = t->panel;
  const ptrdiff_t row_step = t->row_step, depth_step = t->depth_step;
  _Pragma("GCC unroll 4") for (ptrdiff_t k = t->depth; k > 0; k--, a += depth_step, b += PANEL) {
    UNROLL for (int i = 0; i < rows; i++) {
      vec x = splat(a[i * row_step]);
      UNROLL for (int v = 0; v < PANEL_VECTORS; v++) sums[i][v] = madd(x, load(b + v * LANES, LANES), sums[i][v]);
    }
  }

  // A narrow last panel goes through `edge`, which keeps partial loads and stores out of this loop.
  vec edge[TILE_ROWS][PANEL_VECTORS];
  const float *start = t->start;
  float *c = t->c;
  const ptrdiff_t cols = t->cols, stride = t->stride, start_stride = t->start_stride;
  UNROLL for (int i = 0; i < rows; i++) UNROLL for (int v = 0; v < PANEL_VECTORS; v++) {
    if (cols < PANEL) edge[i][v] = sums[i][v];
    else if (!start) store(c + i * stride + v * LANES, sums[i][v], LANES);
    else store(c + i * stride + v * LANES, sums[i][v] + load(start + i * start_stride + v * LANES, LANES), LANES);
  }
  for (int i = 0; cols < PANEL && i < rows; i++) {
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      vec first = start ? load(start + i * start_stride + j, cols - j) : splat(0);
      store(c + i * stride + j, edge[i][j / LANES] + first, cols - j);
    }
  }
}

// Each height is compiled on its own, so that its sums stay in registers.
static __attribute__((noinline)) void multiply_tile(const Tile *t, ptrdiff_t rows) {
  if (rows >= TILE_ROWS) multiply_rows(t, TILE_ROWS);
#if TILE_ROWS == 6
  else if (rows == 5) multiply_rows(t, 5);
  else if (rows == 4) multiply_rows(t, 4);
  else if (rows == 3) multiply_rows(t, 3);
  else if (rows == 2) multiply_rows(t, 2);
#endif
  else multiply_rows(t, 1);
}

// Packs rows `depth` and columns `cols` of B, or of its transpose, padding the last panel with zeros.
static void pack_panels(float *to, Matrix b, int transposed, Span depth, Span cols) {
  const ptrdiff_t length = depth.end - depth.start;
  if (transposed) {
    for (ptrdiff_t j = 0; j < divide_up(cols.end - cols.start, PANEL) * PANEL; j++) {
      float *lane = to + j / PANEL * PANEL * length + j % PANEL;
      const float *from = cols.start + j < cols.end ? row(b, cols.start + j) + depth.start : NULL;
      for (ptrdiff_t k = 0; k < length; k++) lane[k * PANEL] = from ? from[k] : 0;
    }
    return;
  }
  for (ptrdiff_t k = 0; k < length; k++) {
    const float *from = row(b, depth.start + k), *ahead = row(b, smaller(depth.start + k + 4, depth.end - 1));
    float *panel = to + k * PANEL;
    for (ptrdiff_t j = cols.start; j < cols.end; j += PANEL, panel += length * PANEL) {
      prefetch(ahead + j, 1);
      UNROLL for (int v = 0; v < PANEL; v += LANES) store(panel + v, load(from + j + v, cols.end - j - v), LANES);
    }
  }
}
