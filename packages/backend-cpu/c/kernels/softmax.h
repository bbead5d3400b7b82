// The softmax of one query's scores, in a row that is padded to whole panels.
#pragma once
#include "shuffle.h"
#include "tile.h"

#if BITS == 16
// e^(x·scale - shift), to within 1e-4, since it is about to be rounded to bfloat16.
INLINE vec weight_of(vec x, float scale, float shift) {
  const vec power = at_least(splat(-80), madd(x, splat(scale * 1.44269504f), splat(shift * -1.44269504f)));
  const vec fraction = _mm512_reduce_ps(power, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
  vec series = madd(fraction, splat(7.80248121e-2f), splat(2.26067448e-1f));
  series = madd(series, fraction, splat(6.95833051e-1f));
  series = madd(series, fraction, splat(9.99925311e-1f));
  return _mm512_scalef_ps(series, power);
}
#else
INLINE vec weight_of(vec x, float scale, float shift) { return exponential(madd(x, splat(scale), splat(-shift))); }
#endif

// The largest of `count` scores. The padding after them becomes a score that gets no weight.
INLINE float largest_score(float *scores, ptrdiff_t count) {
  const ptrdiff_t last = (count - 1) / PANEL * PANEL;
  vec largest = splat(-__builtin_inff());
  for (ptrdiff_t j = last; j < last + PANEL; j += LANES) {
    const vec x = choose(LANE_NUMBERS < (int32_t)(count - j), load(scores + j, LANES), splat(-1e30f));
    store(scores + j, x, LANES);
    largest = at_least(largest, x);
  }
  for (ptrdiff_t j = 0; j < last; j += LANES) largest = at_least(largest, load(scores + j, LANES));
  return largest_lane(largest);
}
