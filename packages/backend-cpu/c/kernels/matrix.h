// Addressing matrices, and sharing them out among tasks.
#pragma once
#include "call.h"
#include "vector.h"

INLINE ptrdiff_t smaller(ptrdiff_t a, ptrdiff_t b) { return a < b ? a : b; }
INLINE ptrdiff_t divide_up(ptrdiff_t a, ptrdiff_t b) { return (a + b - 1) / b; }

INLINE float *row(Matrix m, ptrdiff_t i) { return m.data + i * m.stride; }

INLINE int has_shape(Matrix m, ptrdiff_t rows, ptrdiff_t cols) { return m.rows == rows && m.cols == cols; }

// Indices arrive as a one-row matrix of 32-bit integers. Absent ones count up from zero.
typedef int32_t __attribute__((may_alias)) Index;
INLINE ptrdiff_t index_at(Matrix indices, ptrdiff_t k) { return indices.data ? ((const Index *)indices.data)[k] : k; }
INLINE int selects(Matrix indices, Matrix m, ptrdiff_t count) {
  return indices.data ? has_shape(indices, 1, count) : m.rows == count;
}

// A number that is used as a size. Anything else becomes -1.
INLINE ptrdiff_t as_size(double number) { return number >= 0 && number <= INT32_MAX ? (ptrdiff_t)number : -1; }

typedef struct {
  ptrdiff_t start, end;
} Span;

// Share `index` of `count` near-equal shares of `length`, cut at multiples of `unit`.
INLINE Span share(ptrdiff_t length, ptrdiff_t unit, ptrdiff_t index, ptrdiff_t count) {
  int64_t units = divide_up(length, unit);
  return (Span){smaller(units * index / count * unit, length), smaller(units * (index + 1) / count * unit, length)};
}

// The same, of a span that need not start at zero.
INLINE Span share_of(Span whole, ptrdiff_t unit, ptrdiff_t index, ptrdiff_t count) {
  const Span own = share(whole.end - whole.start, unit, index, count);
  return (Span){whole.start + own.start, whole.start + own.end};
}

INLINE Span my_rows(ptrdiff_t rows, Task task) { return share(rows, 1, task.index, task.count); }

INLINE Matrix some_rows(Matrix m, Span rows) {
  return (Matrix){row(m, rows.start), rows.end - rows.start, m.cols, m.stride};
}

INLINE void fill_zeros(float *to, ptrdiff_t count) {
  for (ptrdiff_t j = 0; j < count; j += LANES) store(to + j, splat(0), count - j);
}

// Asks the cache for a run of floats that is needed soon.
INLINE void prefetch(const float *from, ptrdiff_t count) {
#ifdef __wasm__
  (void)from, (void)count;
#else
  for (ptrdiff_t j = 0; j < count; j += 16) __builtin_prefetch(from + j, 0, 2);
#endif
}
