// Adam and AdamW, over all rows of a parameter or only those listed.
#pragma once
#include "matrix.h"

static const char *adam(const Call *call, Task task) {
  const Matrix *m = call->matrices, weights = m[0], mean = m[1], variance = m[2], gradient = m[3], rows = m[4];
  const double *n = call->numbers;
  // The rate comes divided by the mean's bias correction; `correction` is the variance's.
  const float scale = n[0], rate = n[1], beta1 = n[2], beta2 = n[3], epsilon = n[4], correction = n[5];
  const float rest1 = 1 - n[2], rest2 = 1 - n[3], kept = 1 - n[6];  // the last is what weight decay leaves
  const ptrdiff_t cols = weights.cols;
  REQUIRE(has_shape(mean, weights.rows, cols) && has_shape(variance, weights.rows, cols));
  REQUIRE(gradient.cols == cols && selects(rows, weights, gradient.rows));

  const Span own = my_rows(gradient.rows, task);
  for (ptrdiff_t k = own.start; k < own.end; k++) {
    const ptrdiff_t i = index_at(rows, k), ahead = index_at(rows, smaller(k + 4, own.end - 1));
    REQUIRE(i >= 0 && i < weights.rows && ahead >= 0 && ahead < weights.rows);
    if (rows.data) prefetch(row(weights, ahead), cols), prefetch(row(mean, ahead), cols), prefetch(row(variance, ahead), cols);
    for (ptrdiff_t j = 0; j < cols; j += LANES) {
      const ptrdiff_t count = cols - j;
      const vec g = scale * load(row(gradient, k) + j, count);
      const vec first = flush(beta1 * load(row(mean, i) + j, count) + rest1 * g);
      const vec second = flush(beta2 * load(row(variance, i) + j, count) + rest2 * g * g);
      const vec change = rate * first / (square_root(second * correction) + epsilon);
      store(row(mean, i) + j, first, count);
      store(row(variance, i) + j, second, count);
      store(row(weights, i) + j, kept * load(row(weights, i) + j, count) - change, count);
    }
  }
  return NULL;
}
