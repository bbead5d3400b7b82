// softmax(q · kᵀ / √width) · v for one head.
#pragma once
#include "head.h"
#include "softmax.h"

// The queries in a block, whose scores fit the first-level cache.
enum { FORWARD_QUERIES = 12 };

static void attend_head(Head *h, const Head *next, Values out) {
  const ptrdiff_t length = h->length, width = h->width;
  float *keys = reserve_panels(h, width, length), *values = reserve_panels(h, length, width);
  const Matrix scores = reserve(h, FORWARD_QUERIES, length), weights = reserve(h, FORWARD_QUERIES, length);
  const Matrix words = reserve(h, FORWARD_QUERIES, width), sums = reserve(h, FORWARD_QUERIES, width);
  Values weight_words = BITS == 16 ? halves(weights) : floats(weights);
  weight_words.cols = PTRDIFF_MAX;  // whole vectors fit, thanks to the padding
  pack_panels(keys, h->keys, 1);
  pack_panels(values, h->values, 0);

  for (ptrdiff_t first = 0; first < length; first += FORWARD_QUERIES) {
    const ptrdiff_t count = smaller(FORWARD_QUERIES, length - first);
    const Span block = {first, first + count};
    expect_block(h, next, block);
    expect_rows(h->upcoming, out, block);
    multiply_values(h, scores, block_of(h->queries, block), keys, words);
    float shifts[FORWARD_QUERIES], totals[FORWARD_QUERIES];
    for (ptrdiff_t i = 0; i < count; i++) shifts[i] = h->scale * largest_score(row(scores, i), length);
    for (ptrdiff_t i = 0; i < count; i++) {
      const float scale = h->scale, shift = shifts[i];
      vec sum = splat(0);
      for (ptrdiff_t j = 0; j < scores.stride; j += LANES) {
        const vec weight = weight_of(load(row(scores, i) + j, LANES), scale, shift);
        put(weight_words, i, j, weight);
        sum += weight;
      }
      totals[i] = total(sum);
    }
    multiply_into(h, sums, count, (Left){weights.data, weights.stride, 0}, values, length, 0);
    for (ptrdiff_t i = 0; i < count; i++) {
      const float inverse = 1 / totals[i];
      for (ptrdiff_t j = 0; j < width; j += LANES) put(out, first + i, j, load(row(sums, i) + j, LANES) * inverse);
    }
  }
}
