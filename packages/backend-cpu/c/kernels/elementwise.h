// Functions of one element at a time.
#pragma once
#include "matrix.h"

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

INLINE uvec scramble(uvec x) {
  x = (x ^ x >> 16) * 0x7feb352du;
  x = (x ^ x >> 15) * 0x846ca68bu;
  return x ^ x >> 16;
}

// The mask of dropoutFactors in the engine package.
static const char *dropout(const Call *call, Task task) {
  const Matrix out = call->matrices[0], x = call->matrices[1], keys = call->matrices[2];
  const double rate = call->numbers[0], seed = call->numbers[1];
  REQUIRE(has_shape(x, out.rows, out.cols) && selects(keys, x, x.rows));
  REQUIRE(rate >= 0 && rate < 1 && seed >= 0 && seed <= UINT32_MAX);
  const int32_t threshold = (int32_t)(rate * (1 << 24));
  const vec kept = splat((float)(1 / (1 - rate)));
  const uint32_t column_step = 0x9e3779b9u;
  uvec lanes = {0};
  for (uint32_t lane = 0; lane < LANES; lane++) lanes[lane] = lane * column_step;

  const Span own = my_rows(x.rows, task);
  for (ptrdiff_t i = own.start; i < own.end; i++) {
    uvec counter = scramble((uint32_t)seed ^ scramble((uvec){0} + (uint32_t)index_at(keys, i))) + lanes;
    for (ptrdiff_t j = 0; j < x.cols; j += LANES, counter += LANES * column_step) {
      const ivec dropped = (ivec)(scramble(counter) >> 8) < threshold;
      store(row(out, i) + j, load(row(x, i) + j, x.cols - j) * choose(dropped, splat(0), kept), x.cols - j);
    }
  }
  return NULL;
}
