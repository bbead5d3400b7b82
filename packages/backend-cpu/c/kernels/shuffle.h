// Moving values between the lanes of vectors.
#pragma once
#include "vector.h"

// Lane i of the result is lane from[i] of a and b side by side. `from` must be known when compiling.
INLINE vec shuffle(vec a, vec b, ivec from) {
#ifdef __clang__
  vec x = a;
  UNROLL for (int i = 0; i < LANES; i++) x[i] = from[i] < LANES ? a[from[i] % LANES] : b[from[i] % LANES];
  return x;
#else
  return __builtin_shuffle(a, b, from);
#endif
}

// Interleaving the top half of a square with its bottom half, log₂ LANES times over, transposes it.
INLINE void transpose(vec square[LANES]) {
  const ivec first_halves = (LANE_NUMBERS >> 1) + (LANE_NUMBERS & 1) * LANES;
  UNROLL for (int size = 1; size < LANES; size *= 2) {
    vec before[LANES];
    UNROLL for (int i = 0; i < LANES; i++) before[i] = square[i];
    UNROLL for (int i = 0; i < LANES / 2; i++) {
      square[2 * i] = shuffle(before[i], before[i + LANES / 2], first_halves);
      square[2 * i + 1] = shuffle(before[i], before[i + LANES / 2], first_halves + LANES / 2);
    }
  }
}

INLINE float largest_lane(vec x) {
  UNROLL for (int gap = LANES / 2; gap > 0; gap /= 2) x = at_least(x, shuffle(x, x, LANE_NUMBERS ^ gap));
  return x[0];
}
