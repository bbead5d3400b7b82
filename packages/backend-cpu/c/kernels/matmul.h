// C = A·B + bias, blocked so that a packed piece of B stays in the second-level cache and a strip of A in the first.
#pragma once
#include "panels.h"

enum { MAX_DEPTH = 384, PACKED_B_FLOATS = 3 << 15, PACKED_A_ROWS = 192 };

typedef struct {
  Matrix c, a, b, bias;
  int transpose_a, transpose_b;
} Product;

INLINE Values block_of_b(const Product *p, Span depth, Span cols) {
  return p->transpose_b ? part(floats(p->b), cols, depth) : part(floats(p->b), depth, cols);
}

// Lists the rows of m that stand to all of them as `done` stands to `whole`.
INLINE void expect_share(Upcoming *u, Values m, Span done, int64_t whole) {
  expect_rows(u, m, (Span){(int64_t)m.rows * done.start / whole, (int64_t)m.rows * done.end / whole});
}

// `next` is the stretch of depth that comes after this one, and may be empty.
static void multiply_block(const Product *p, Span rows, Span cols, Span depth, Span next, int first, float *scratch) {
  const ptrdiff_t length = depth.end - depth.start, width = cols.end - cols.start;
  const Values a = floats(p->a), next_b = block_of_b(p, next, cols);
  const ptrdiff_t step = (length | 1) * PANEL;  // an odd number of cache lines, so that panels do not evict each other
  float *packed_a = scratch + divide_up(width, PANEL) * step;
  if (p->transpose_b) pack_rows(scratch, step, block_of_b(p, depth, cols));
  else pack_columns(scratch, step, block_of_b(p, depth, cols));

  Upcoming upcoming;
  Tile strip = {.panel = scratch, .panel_step = step, .depth = length, .upcoming = &upcoming};
  strip.stride = p->c.stride, strip.start_stride = first ? 0 : p->c.stride, strip.cols = width;
  for (ptrdiff_t top = rows.start; top < rows.end; top += PACKED_A_ROWS) {
    const Span own = {top, smaller(top + PACKED_A_ROWS, rows.end)};
    if (p->transpose_a) pack_columns(packed_a, step, part(a, depth, own));
    const Left left = p->transpose_a ? (Left){packed_a, step, 1} : (Left){row(p->a, top) + depth.start, p->a.stride, 0};

    for (ptrdiff_t i = top, height; i < own.end; i += height) {
      height = take_rows(&strip, left, i - top, own.end - top);
      // While a strip is multiplied, the next strip arrives, and a share of the next block.
      const Span below = {i + height, i + height + TILE_ROWS}, done = {i - rows.start, i + height - rows.start};
      forget_upcoming(&upcoming);
      if (p->transpose_a) expect_share(&upcoming, part(a, next, rows), done, rows.end - rows.start);
      else expect_rows(&upcoming, columns_of(a, depth), below);
      if (first || !p->transpose_a) expect_rows(&upcoming, columns_of(floats(p->c), cols), below);
      expect_share(&upcoming, next_b, done, rows.end - rows.start);

      strip.c = row(p->c, i) + cols.start;
      strip.start = !first ? strip.c : p->bias.data ? p->bias.data + cols.start : NULL;
      multiply_strip(strip, height);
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
  p.c = some_rows(p.c, (Span){layer * rows, (layer + 1) * rows});
  if (layer > 0) p.bias.data = NULL;

  const ptrdiff_t length = own_depth.end - own_depth.start, width = own_cols.end - own_cols.start;
  const ptrdiff_t depth_blocks = divide_up(length, p.transpose_a ? MAX_DEPTH / 3 : MAX_DEPTH);
  const ptrdiff_t room = p.transpose_a ? PACKED_B_FLOATS / 2 : PACKED_B_FLOATS;  // C and the next block stay cached too
  const ptrdiff_t col_blocks = divide_up(width, room / divide_up(length, depth_blocks) / TILE_COLS * TILE_COLS);
  for (ptrdiff_t c = 0; c < col_blocks; c++) {
    for (ptrdiff_t d = 0; d < depth_blocks; d++) {
      multiply_block(&p, own_rows, share_of(own_cols, TILE_COLS, c, col_blocks), share_of(own_depth, 1, d, depth_blocks),
                     share_of(own_depth, 1, d + 1, depth_blocks), d == 0, task.scratch);
    }
  }
  return NULL;
}
