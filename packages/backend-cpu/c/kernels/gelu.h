// GELU(x) = x·Φ(x), where Φ is the normal distribution's cumulative probability.
#pragma once
#include "vector.h"

// Φ(x) to within 2e-7, given e^(-x²/2): formula 7.1.26 of Abramowitz and Stegun.
INLINE vec normal_cumulative(vec x, vec bell) {
  const vec t = 1 / madd(absolute(x), splat(0.231641888f), splat(1));
  vec series = madd(t, splat(0.5307027145f), splat(-0.7265760135f));
  series = madd(series, t, splat(0.7107068705f));
  series = madd(series, t, splat(-0.142248368f));
  series = madd(series, t, splat(0.127414796f));
  const vec tail = series * t * bell;
  return choose(x < 0, tail, 1 - tail);
}

#if BITS == 32
INLINE vec gelu(vec x) { return x * normal_cumulative(x, exponential(-0.5f * x * x)); }
#else
// A minimax polynomial, good to 2e-4, which is well under the rounding of the products around it.
INLINE vec gelu(vec x) {
  const vec above = at_least(splat(-4), x), inside = at_most(splat(4), above), square = inside * inside;
  vec series = madd(square, splat(2.39445549e-8f), splat(-1.66581002e-6f));
  series = madd(series, square, splat(4.94912278e-5f));
  series = madd(series, square, splat(-8.31563024e-4f));
  series = madd(series, square, splat(8.87634456e-3f));
  series = madd(series, square, splat(-6.48683586e-2f));
  series = madd(series, square, splat(3.98185309e-1f));
  return above * madd(series, inside, splat(0.5f));
}
#endif

INLINE vec gelu_slope(vec x) {
  const vec bell = exponential(-0.5f * x * x);
  return madd(x * 0.39894228f, bell, normal_cumulative(x, bell));
}
