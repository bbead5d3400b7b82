// C = A·B + bias, blocked so that a packed piece of B stays in the second-level cache and a strip of A in the first.
#pragma once
#include "panels.h"

enum { MAX_DEPTH = 384, PACKED_B_FLOATS = 1 << 16, PACKED_A_ROWS = 192 };

typedef struct {
  Matrix c, a, b, bias;
  int transpose_a, transpose_b;
} Product;

// Turns columns `rows` of A into strips of [depth, TILE_ROWS]. Each copy spills a little into the next one's place.
static void pack_strips(float *to, Matrix a, Span depth, Span rows, ptrdiff_t strip_floats) {
  for (ptrdiff_t k = depth.start; k < depth.end; k++, to += TILE_ROWS) {
    prefetch(row(a, smaller(k + 4, depth.end - 1)) + rows.start, rows.end - rows.start);
    float *strip = to;
    for (ptrdiff_t i = rows.start; i < rows.end; i += TILE_ROWS, strip += strip_floats) {
      for (int v = 0; v < TILE_ROWS; v += LANES) store(strip + v, load(row(a, k) + i + v, rows.end - i - v), LANES);
    }
  }
}

static void multiply_block(const Product *p, Span rows, Span cols, Span depth, int first, float *scratch) {
  const ptrdiff_t length = depth.end - depth.start, strip_floats = length * TILE_ROWS + 2 * LANES;
  const ptrdiff_t tiles = divide_up(cols.end - cols.start, TILE_COLS), ahead = divide_up(length, 16 * tiles) * 16;
  float *packed_a = scratch + tiles * TILE_COLS * length;
  pack_panels(scratch, p->transpose_b ? part(floats(p->b), cols, depth) : part(floats(p->b), depth, cols), p->transpose_b);

  Tile t = {.panel_step = length * PANEL, .depth = length, .stride = p->c.stride, .start_stride = first ? 0 : p->c.stride};
  t.row_step = p->transpose_a ? 1 : p->a.stride;
  t.depth_step = p->transpose_a ? TILE_ROWS : 1;
  for (ptrdiff_t i = rows.start; i < rows.end; i += TILE_ROWS) {
    const ptrdiff_t within = (i - rows.start) % PACKED_A_ROWS, height = smaller(rows.end - i, TILE_ROWS);
    if (p->transpose_a && within == 0) {
      pack_strips(packed_a, p->a, depth, (Span){i, smaller(i + PACKED_A_ROWS, rows.end)}, strip_floats);
    }
    t.a = p->transpose_a ? packed_a + within / TILE_ROWS * strip_floats : row(p->a, i) + depth.start;
    for (ptrdiff_t tile = 0; tile < tiles; tile++) {
      const ptrdiff_t j = cols.start + tile * TILE_COLS;
      // The next strip's rows arrive a little at a time, while this one is multiplied.
      for (ptrdiff_t next = i + TILE_ROWS; next < smaller(i + 2 * TILE_ROWS, rows.end); next++) {
        prefetch(row(p->c, next) + j, TILE_COLS);
        if (p->transpose_a || tile * ahead >= length) continue;
        prefetch(row(p->a, next) + depth.start + tile * ahead, smaller(ahead, length - tile * ahead));
      }
      t.panel = scratch + tile * TILE_COLS * length;
      t.c = row(p->c, i) + j;
      t.cols = cols.end - j;
      t.start = !first ? t.c : p->bias.data ? p->bias.data + j : NULL;
      multiply_tile(&t, height);
    }
  }
}

// Tasks form a grid of depth × rows × columns. Each share of the depth sums into its own copy of C, one below another.
static const char *matmul(const Call *call, Task task) {
  const Matrix *m = call->matrices;
  Product p = {m[0], m[1], m[2], m[3], call->numbers[0] != 0, call->numbers[1] != 0};
  const ptrdiff_t row_tasks = as_size(call->numbers[2]), col_tasks = as_size(call->numbers[3]);
  const ptrdiff_t rows = p.transpose_a ? p.a.cols : p.a.rows, depth = p.transpose_a ? p.a.rows : p.a.cols;
  REQUIRE(row_tasks > 0 && col_tasks > 0 && task.count % ((int64_t)row_tasks * col_tasks) == 0);
  const ptrdiff_t cols = p.c.cols, depth_tasks = task.count / (row_tasks * col_tasks);
  REQUIRE(p.transpose_b ? has_shape(p.b, cols, depth) : has_shape(p.b, depth, cols));
  REQUIRE(p.c.rows == rows * depth_tasks && depth >= depth_tasks);
  REQUIRE(!p.bias.data || has_shape(p.bias, 1, cols));

  const ptrdiff_t layer = task.index / (row_tasks * col_tasks);
  const Span own_rows = share(rows, TILE_ROWS, task.index / col_tasks % row_tasks, row_tasks);
  const Span own_cols = share(cols, PANEL, task.index % col_tasks, col_tasks);
  const Span own_depth = share(depth, 1, layer, depth_tasks);
  p.c.data = row(p.c, layer * rows);
  if (layer > 0) p.bias.data = NULL;

  const ptrdiff_t length = own_depth.end - own_depth.start, width = own_cols.end - own_cols.start;
  const ptrdiff_t depth_blocks = divide_up(length, p.transpose_a ? MAX_DEPTH / 3 : MAX_DEPTH);
  const ptrdiff_t col_blocks = divide_up(width, PACKED_B_FLOATS / divide_up(length, depth_blocks) / TILE_COLS * TILE_COLS);
  for (ptrdiff_t d = 0; d < depth_blocks; d++) {
    for (ptrdiff_t c = 0; c < col_blocks; c++) {
      Span k = share(length, 1, d, depth_blocks), j = share(width, TILE_COLS, c, col_blocks);
      multiply_block(&p, own_rows, (Span){own_cols.start + j.start, own_cols.start + j.end},
                     (Span){own_depth.start + k.start, own_depth.start + k.end}, d == 0, task.scratch);
    }
  }
  return NULL;
}
