// Functions of one element at a time.
#pragma once
#include "gelu.h"
#include "mask.h"
#include "values.h"

// In the order of FUNCTIONS in src/backend.ts.
enum { PLUS, MINUS, TIMES, ABS, ABS_GRADIENT, ELU, ELU_GRADIENT, EXP };

INLINE vec apply(ptrdiff_t function, vec a, vec b) {
  const vec zero = splat(0);
  switch (function) {
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case ABS: return absolute(a);
    case ABS_GRADIENT: return choose(b > zero, a, choose(b < zero, -a, zero));
    case ELU: return choose(a > zero, a, exponential(a) - 1);
    case ELU_GRADIENT: return choose(b > zero, a, madd(a, b, a));
    default: return flush(exponential(a));
  }
}

// Operands have no gaps between rows, so they are treated as one long row.
static const char *map(const Call *call, Task task) {
  const Matrix out = call->matrices[0], a = call->matrices[1], b = call->matrices[2];
  const ptrdiff_t function = as_size(call->numbers[0]);
  REQUIRE(function >= PLUS && function <= EXP && has_shape(a, out.rows, out.cols) && has_shape(b, out.rows, out.cols));
  REQUIRE(out.stride == out.cols && a.stride == out.cols && b.stride == out.cols);
  const Span own = share(out.rows * out.cols, 16, task.index, task.count);
  for (ptrdiff_t j = own.start; j < own.end; j += LANES) {
    store(out.data + j, apply(function, load(a.data + j, own.end - j), load(b.data + j, own.end - j)), own.end - j);
  }
  return NULL;
}

// GELU(x) or, given a gradient, that times GELU′(x).
static const char *map_gelu(const Call *call, Task task) {
  const Values out = values_of(call, 0), x = values_of(call, 1), gradient = values_of(call, 2);
  REQUIRE(same_shape(x, out) && (!gradient.data || same_shape(gradient, out)));
  const Span own = my_rows(out.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    for (ptrdiff_t j = 0; j < out.cols; j += LANES) {
      const vec y = get(x, i, j);
      put(out, i, j, gradient.data ? get(gradient, i, j) * gelu_slope(y) : out.narrow ? rough_gelu(y) : gelu(y));
    }
  }
  return NULL;
}

static const char *dropout(const Call *call, Task task) {
  const Values out = values_of(call, 0), x = values_of(call, 1);
  const Matrix keys = call->matrices[2];
  const double rate = call->numbers[0], seed = call->numbers[1];
  REQUIRE(same_shape(x, out) && selects(keys, call->matrices[1], x.rows) && is_mask(rate, seed));
  const Mask mask = mask_of(rate, seed, keys);
  const Span own = my_rows(x.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    const uvec counters = row_counters(mask, i);
    for (ptrdiff_t j = 0; j < x.cols; j += LANES) put(out, i, j, get(x, i, j) * factors(mask, counters, j));
  }
  return NULL;
}
