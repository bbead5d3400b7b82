// A transformer's products, on operands that are laid out as words. A few rows of sums at a time are finished,
// with their bias and activation, while they are still in the first-level cache.
//
// Plainly: out[i][j] = activation(Σ a[i][k]·b[k][j] + bias[j] + addend[i][j]).
#pragma once
#include "gelu.h"
#include "tile.h"
#include "values.h"

// In the order of ACTIVATIONS in src/product.ts.
enum { NO_ACTIVATION, GELU, GELU_GRADIENT };

// The most columns in a task.
enum { BLOCK_COLS = 512 };

// One task's block of each.
typedef struct {
  Values out, addend, before;
  const float *bias, *column_scales;
  ptrdiff_t activation;
} Finish;

INLINE void finish_row(Finish f, const int activation, ptrdiff_t i, const float *sums, float row_scale) {
  for (ptrdiff_t j = 0; j < f.out.cols; j += LANES) {
    const vec sum = load(sums + j, LANES), bias = load(f.bias + j, LANES);
    vec y = BITS == 8 ? madd(sum * row_scale, load(f.column_scales + j, LANES), bias) : sum + bias;
    if (f.addend.data) y += get(f.addend, i, j);
    if (activation == GELU) {
      if (f.before.data) put(f.before, i, j, y);
      y = BITS == 32 ? gelu(y) : rough_gelu(y);
    } else if (activation == GELU_GRADIENT) {
      const vec x = get(f.before, i, j);
      y = BITS == 32 ? flush(y * gelu_slope(x)) : y * rough_gelu_slope(x);
    }
    put(f.out, i, j, y);
  }
}

static __attribute__((noinline)) void finish(const Finish *f, Span rows, const float *sums, Matrix row_scales) {
  for (ptrdiff_t i = rows.start; i < rows.end; i++, sums += BLOCK_COLS) {
    const float scale = BITS == 8 ? *row(row_scales, i) : 1;
    if (f->activation == GELU) finish_row(*f, GELU, i, sums, scale);
    else if (f->activation == GELU_GRADIENT) finish_row(*f, GELU_GRADIENT, i, sums, scale);
    else finish_row(*f, NO_ACTIVATION, i, sums, scale);
  }
}

// Tasks form a grid of rows × columns. A task's panels stay in the second-level cache while its rows pass by.
// A transposed left operand comes packed in panels too. Integers come with their scales.
static const char *multiply(const Call *call, Task task) {
  const Matrix *m = call->matrices, a = m[1], panels = m[2], bias = m[3], row_scales = m[6], columns = m[7];
  const Values out = values_of(call, 0), addend = values_of(call, 4), before = values_of(call, 5);
  const ptrdiff_t activation = as_size(call->numbers[1]), width = as_size(call->numbers[2]);
  const ptrdiff_t depth = panels.cols / PANEL;
  const Left left = {a.data, a.stride, call->numbers[0] != 0};
  REQUIRE(out.data && a.data && panels.data && has_shape(panels, divide_up(out.cols, PANEL), depth * PANEL));
  REQUIRE(left.in_panels ? has_shape(a, divide_up(out.rows, PANEL), depth * PANEL) : has_shape(a, out.rows, depth));
  REQUIRE(!bias.data || has_shape(bias, 1, out.cols));
  REQUIRE((!addend.data || same_shape(addend, out)) && (!before.data || same_shape(before, out)));
  REQUIRE(activation == NO_ACTIVATION || activation == GELU || (activation == GELU_GRADIENT && before.data));
  REQUIRE(BITS != 8 || (has_shape(row_scales, out.rows, 1 + runs_in(depth)) && has_shape(columns, 2, panels.rows * PANEL)));
  REQUIRE(BITS != 8 || (!left.in_panels && depth == words_for(depth * PER_WORD)));
  REQUIRE(width > 0 && width <= BLOCK_COLS && width % PANEL == 0);
  if (out.cols == 0) return NULL;
  const ptrdiff_t col_tasks = divide_up(out.cols, width), first = task.index % col_tasks * width;
  REQUIRE(task.count % col_tasks == 0);

  const Span cols = {first, smaller(first + width, out.cols)};
  const Span rows = share(out.rows, left.in_panels ? PANEL : TILE_ROWS, task.index / col_tasks, task.count / col_tasks);
  float *own_bias = task.scratch, *sums = own_bias + BLOCK_COLS;
  for (ptrdiff_t j = 0; j < width; j += LANES) {
    store(own_bias + j, bias.data ? load(bias.data + first + j, cols.end - first - j) : splat(0), LANES);
  }
  const Finish f = {columns_of(out, cols), columns_of(addend, cols), columns_of(before, cols),
                    own_bias, BITS == 8 ? row(columns, 0) + first : NULL, activation};

  Upcoming upcoming;
  Tile strip = {.panel = row(panels, first / PANEL), .panel_step = panels.stride, .depth = depth, .upcoming = &upcoming};
  strip.start = BITS == 8 ? row(columns, 1) + first : NULL;
  strip.c = sums, strip.stride = BLOCK_COLS, strip.cols = divide_up(cols.end - first, PANEL) * PANEL;
  for (ptrdiff_t i = rows.start, height; i < rows.end; i += height) {
    height = take_rows(&strip, left, i, rows.end);
    const Span now = {i, i + height};
    if (RUN_WORDS) strip.run_starts = (Matrix){row(row_scales, i) + 1, height, runs_in(depth), row_scales.stride};
    forget_upcoming(&upcoming);
    expect_rows(&upcoming, f.addend, now), expect_rows(&upcoming, f.before, now), expect_rows(&upcoming, f.out, now);
    if (!left.in_panels) expect_rows(&upcoming, floats(a), (Span){now.end, now.end + TILE_ROWS});
    multiply_strip(strip, height);
    finish(&f, now, sums, row_scales);
  }
  return NULL;
}
