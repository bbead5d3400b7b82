// Gathering, scattering and pairing rows by index. Row -1 reads as zeros and swallows writes.
#pragma once
#include "matrix.h"

// target[to[k]] = or += scale·source[from[k]]. With no source, it writes zeros.
static const char *move_rows(const Call *call, Task task) {
  const Matrix *m = call->matrices, target = m[0], to = m[1], source = m[2], from = m[3], scales = m[4];
  const int adding = call->numbers[0] != 0;
  const ptrdiff_t count = to.data ? to.cols : target.rows, cols = target.cols;
  REQUIRE(selects(to, target, count) && (!scales.data || has_shape(scales, count, 1)));
  REQUIRE(!source.data || (selects(from, source, count) && source.cols == cols));

  // A task owns a run of target rows, so repeats never race, and are summed in the same order on any thread count.
  const Span own = my_rows(target.rows, task), pairs = to.data ? (Span){0, count} : own;
  for (ptrdiff_t k = pairs.start; k < pairs.end; k++) {
    const ptrdiff_t t = index_at(to, k), s = source.data ? index_at(from, k) : -1;
    REQUIRE(t >= -1 && t < target.rows && s >= -1 && s < source.rows);
    if (t < own.start || t >= own.end) continue;
    float *out = row(target, t);
    if (s < 0) {
      if (!adding) fill_zeros(out, cols);
      continue;
    }
    const float *in = row(source, s);
    const vec scale = splat(scales.data ? *row(scales, k) : (float)call->numbers[1]);
    ptrdiff_t j = 0;
    if (adding) {
      for (; j + LANES <= cols; j += LANES) store(out + j, madd(scale, load(in + j, LANES), load(out + j, LANES)), LANES);
    } else {
      for (; j + LANES <= cols; j += LANES) store(out + j, scale * load(in + j, LANES), LANES);
    }
    for (; j < cols; j++) out[j] = scale[0] * in[j] + (adding ? out[j] : 0);
  }
  return NULL;
}

INLINE float dot(const float *a, const float *b, ptrdiff_t count) {
  vec sums[4] = {{0}};
  ptrdiff_t j = 0;
  for (; j + 4 * LANES <= count; j += 4 * LANES) {
    UNROLL for (int v = 0; v < 4; v++) sums[v] = madd(load(a + j + v * LANES, LANES), load(b + j + v * LANES, LANES), sums[v]);
  }
  for (; j < count; j += LANES) sums[0] = madd(load(a + j, count - j), load(b + j, count - j), sums[0]);
  return total((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

static const char *dots(const Call *call, Task task) {
  const Matrix *m = call->matrices, out = m[0], a = m[1], a_rows = m[2], b = m[3], b_rows = m[4];
  REQUIRE(out.cols == 1 && a.cols == b.cols && selects(a_rows, a, out.rows) && selects(b_rows, b, out.rows));
  const Span own = my_rows(out.rows, task);
  for (ptrdiff_t k = own.start; k < own.end; k++) {
    const ptrdiff_t i = index_at(a_rows, k), j = index_at(b_rows, k);
    REQUIRE(i >= -1 && i < a.rows && j >= -1 && j < b.rows);
    *row(out, k) = i < 0 || j < 0 ? 0 : dot(row(a, i), row(b, j), a.cols);
  }
  return NULL;
}
