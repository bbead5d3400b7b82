// Many numbers to one.
#pragma once
#include "rows.h"
#include "values.h"

// ln x for x >= 1, as WebAssembly has no library: halve into [1, 2), then the series for 2·artanh.
static float logarithm(float x) {
  double rest = x, result = 0;
  for (int halvings = 0; rest >= 2 && halvings < 128; halvings++) rest /= 2, result += 0.6931471805599453;
  double ratio = (rest - 1) / (rest + 1), power = ratio;
  for (int n = 1; n < 18; n += 2, power *= ratio * ratio) result += 2 * power / n;
  return (float)result;
}

static const char *log_sum_exp(const Call *call, Task task) {
  const Matrix out = call->matrices[0], x = call->matrices[1], offsets = call->matrices[2];
  REQUIRE(out.cols == 1 && x.cols == 1 && x.stride == 1 && has_shape(offsets, 1, out.rows + 1));
  const Span own = my_rows(out.rows, task);
  for (ptrdiff_t s = own.start; s < own.end; s++) {
    const ptrdiff_t start = index_at(offsets, s), end = index_at(offsets, s + 1);
    REQUIRE(start >= 0 && start < end && end <= x.rows);
    float largest = x.data[start], sum = 0;
    for (ptrdiff_t j = start; j < end; j++) largest = x.data[j] > largest ? x.data[j] : largest;
    for (ptrdiff_t j = start; j < end; j += LANES) {
      const vec terms = exponential(load(x.data + j, end - j) - largest);
      if (end - j >= LANES) sum += total(terms);
      else for (ptrdiff_t lane = 0; lane < end - j; lane++) sum += terms[lane];
    }
    *row(out, s) = largest + logarithm(sum);
  }
  return NULL;
}

// Each task leaves its share's sum in its own row of `out`.
static const char *sum_squares(const Call *call, Task task) {
  const Matrix out = call->matrices[0], x = call->matrices[1];
  REQUIRE(has_shape(out, task.count, 1));
  const Span own = my_rows(x.rows, task);
  double sum = 0;
  for (ptrdiff_t i = own.start; i < own.end; i++) sum += dot(row(x, i), row(x, i), x.cols);
  *row(out, task.index) = (float)sum;
  return NULL;
}

// Each task leaves the sum of its share of the rows in its own row of `out`.
static const char *sum_rows(const Call *call, Task task) {
  const Matrix out = call->matrices[0];
  const Values x = values_of(call, 1);
  REQUIRE(has_shape(out, task.count, x.cols));
  float *sum = row(out, task.index);
  fill_zeros(sum, x.cols);
  const Span own = my_rows(x.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    for (ptrdiff_t j = 0; j < x.cols; j += LANES) store(sum + j, load(sum + j, x.cols - j) + get(x, i, j), x.cols - j);
  }
  return NULL;
}
