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

INLINE vec gelu(vec x) { return x * normal_cumulative(x, exponential(-0.5f * x * x)); }

INLINE vec gelu_slope(vec x) {
  const vec bell = exponential(-0.5f * x * x);
  return madd(x * 0.39894228f, bell, normal_cumulative(x, bell));
}

// 1/2 + c₀x + c₁x³ + …, which stays as it is beyond ±4.
INLINE vec odd_series(vec x, const float *c, const int count) {
  const vec inside = clamp(x, 4), square = inside * inside;
  vec series = splat(c[count - 1]);
  UNROLL for (int i = count - 2; i >= 0; i--) series = madd(series, square, splat(c[i]));
  return madd(series, inside, splat(0.5f));
}

// Minimax fits of Φ and of the slope. They are good to 3e-4, which is enough for values that are rounded to 16 bits.
static const float CUMULATIVE[] = {3.98185309e-1f, -6.48683586e-2f, 8.87634456e-3f, -8.31563024e-4f,
                                   4.94912278e-5f, -1.66581002e-6f, 2.39445549e-8f};
static const float SLOPE[] = {7.96721592e-1f, -2.62029709e-1f, 5.59147198e-2f, -7.68740568e-3f,
                              6.87639247e-4f, -3.84590082e-5f, 1.21378032e-6f, -1.64193166e-8f};

INLINE vec rough_gelu(vec x) { return at_least(splat(-4), x) * odd_series(x, CUMULATIVE, 7); }
INLINE vec rough_gelu_slope(vec x) { return odd_series(x, SLOPE, 8); }
