// The mask of dropoutFactors in the engine package.
#pragma once
#include "matrix.h"

typedef struct {
  Matrix keys;
  uint32_t seed;
  int32_t threshold;
  float kept;
} Mask;

INLINE int is_mask(double rate, double seed) { return rate >= 0 && rate < 1 && seed >= 0 && seed <= UINT32_MAX; }

INLINE Mask mask_of(double rate, double seed, Matrix keys) {
  return (Mask){keys, (uint32_t)seed, (int32_t)(rate * (1 << 24)), (float)(1 / (1 - rate))};
}

INLINE uvec scramble(uvec x) {
  x = (x ^ x >> 16) * 0x7feb352du;
  x = (x ^ x >> 15) * 0x846ca68bu;
  return x ^ x >> 16;
}

static const uint32_t COLUMN_STEP = 0x9e3779b9u;

// The counters of row i's first columns.
INLINE uvec row_counters(Mask mask, ptrdiff_t i) {
  return scramble(mask.seed ^ scramble((uvec){0} + (uint32_t)index_at(mask.keys, i))) + (uvec)LANE_NUMBERS * COLUMN_STEP;
}

// What to multiply that row by, from column j on.
INLINE vec factors(Mask mask, uvec counters, ptrdiff_t j) {
  const ivec dropped = (ivec)(scramble(counters + (uint32_t)j * COLUMN_STEP) >> 8) < mask.threshold;
  return choose(dropped, splat(0), splat(mask.kept));
}
