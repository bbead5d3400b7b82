// Layer normalisation, with the dropout and the residual sum that come before it.
// The plain twin is packages/engine/src/reference/layer-norm.ts.
#pragma once
#include "mask.h"
#include "values.h"

// Zeros in the lanes that lie past the end of a row.
INLINE vec within(vec x, ptrdiff_t count) {
  return count >= LANES ? x : choose(LANE_NUMBERS < (int32_t)count, x, splat(0));
}

static const char *layer_norm(const Call *call, Task task) {
  const Matrix *m = call->matrices, gain = m[3], bias = m[4], scales = m[6], keys = m[7];
  const Values out = values_of(call, 0), x = values_of(call, 1), residual = values_of(call, 2);
  const Values normalised = values_of(call, 5);
  const double epsilon = call->numbers[0], rate = call->numbers[1], seed = call->numbers[2];
  const ptrdiff_t cols = x.cols;
  REQUIRE(same_shape(out, x) && (!residual.data || same_shape(residual, x)) && cols <= SCRATCH_FLOATS);
  REQUIRE(has_shape(gain, 1, cols) && has_shape(bias, 1, cols) && epsilon >= 0 && epsilon <= 1);
  REQUIRE(!normalised.data || (same_shape(normalised, x) && has_shape(scales, x.rows, 1)));
  REQUIRE(is_mask(rate, seed) && selects(keys, m[1], x.rows));
  const Mask mask = mask_of(rate, seed, keys);

  float *sum = task.scratch;
  const Span own = my_rows(x.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    const uvec counters = row_counters(mask, i);
    vec values = splat(0), squares = splat(0);
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      vec y = get(x, i, j);
      if (mask.threshold) y *= factors(mask, counters, j);
      if (residual.data) y += get(residual, i, j);
      store(sum + j, y, LANES);
      values += y;
    }
    const float mean = total(values) / cols;
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      const vec centred = within(load(sum + j, LANES) - mean, cols - j);
      squares = madd(centred, centred, squares);
    }
    const float scale = 1 / __builtin_sqrtf(total(squares) / cols + (float)epsilon);
    if (normalised.data) *row(scales, i) = scale;
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      const vec y = (load(sum + j, LANES) - mean) * scale;
      if (normalised.data) put(normalised, i, j, y);
      put(out, i, j, madd(y, load(gain.data + j, cols - j), load(bias.data + j, cols - j)));
    }
  }
  return NULL;
}

// Each task sums its rows' share of the gain's and the bias's gradients, side by side in its own row of `shares`.
static const char *layer_norm_gradient(const Call *call, Task task) {
  const Matrix *m = call->matrices, gain = m[2], scales = m[4], shares = m[5];
  const Values out = values_of(call, 0), gradient = values_of(call, 1), normalised = values_of(call, 3);
  const ptrdiff_t cols = out.cols;
  REQUIRE(same_shape(gradient, out) && same_shape(normalised, out));
  REQUIRE(has_shape(gain, 1, cols) && has_shape(scales, out.rows, 1));
  REQUIRE(!shares.data || has_shape(shares, task.count, 2 * cols));

  float *d_gain = shares.data ? row(shares, task.index) : NULL;
  if (d_gain) fill_zeros(d_gain, 2 * cols);
  const Span own = my_rows(out.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    vec sums = splat(0), products = splat(0);
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      const ptrdiff_t count = cols - j;
      const vec d = get(gradient, i, j), y = get(normalised, i, j), dy = d * load(gain.data + j, count);
      sums += dy;
      products = madd(dy, y, products);
      if (!d_gain) continue;
      store(d_gain + j, madd(d, y, load(d_gain + j, count)), count);
      store(d_gain + cols + j, d + load(d_gain + cols + j, count), count);
    }
    const float mean = total(sums) / cols, mean_product = total(products) / cols, scale = *row(scales, i);
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      const vec dy = get(gradient, i, j) * load(gain.data + j, cols - j);
      put(out, i, j, (dy - mean - get(normalised, i, j) * mean_product) * scale);
    }
  }
  return NULL;
}
