// The gradients of one head's queries, keys and values.
#pragma once
#include "head.h"
#include "softmax.h"

// The queries in a block, which are the depth of two of its products.
enum { BACKWARD_QUERIES = 96 };

// Turns a query's scores into its weights, and the weights' gradient into that of the scores.
static void softmax_gradient(float *scores, float *gradient, ptrdiff_t length, float scale) {
  const float shift = scale * largest_score(scores, length);
  vec sum = splat(0), products = splat(0);
  for (ptrdiff_t j = 0; j < length; j += LANES) {
    const vec weight = weight_of(load(scores + j, LANES), scale, shift);
    store(scores + j, weight, LANES);
    sum += weight;
    products = madd(weight, load(gradient + j, LANES), products);
  }
  const float inverse = 1 / total(sum), mean = total(products) * inverse;
  for (ptrdiff_t j = 0; j < length; j += LANES) {
    const vec weight = load(scores + j, LANES) * inverse;
    store(scores + j, weight, LANES);
    store(gradient + j, flush(weight * scale * (load(gradient + j, LANES) - mean)), LANES);
  }
}

// c gains aᵀ · b, unless it is the first such product. `room` is for both operands' panels.
static void add_transposed(const Head *h, Matrix c, Values a, Values b, float *room, int first) {
  const ptrdiff_t depth = words_for(a.rows);
  float *right = room + depth * padded(a.cols);
  pack_panels(room, a, 0);
  pack_panels(right, b, 0);
  multiply_into(h, c, a.cols, (Left){room, depth * PANEL, 1}, right, a.rows, !first);
}

static void copy_values(Values to, Matrix from) {
  for (ptrdiff_t i = 0; i < to.rows; i++) {
    for (ptrdiff_t j = 0; j < to.cols; j += LANES) put(to, i, j, load(row(from, i) + j, LANES));
  }
}

static void attend_head_gradient(Head *h, const Head *next, Values d_qkv, Values d_out) {
  const ptrdiff_t length = h->length, width = h->width;
  float *keys_transposed = reserve_panels(h, width, length), *values_transposed = reserve_panels(h, width, length);
  float *keys = reserve_panels(h, length, width);
  const Matrix d_keys = reserve(h, length, width), d_values = reserve(h, length, width);
  const Matrix weights = reserve(h, BACKWARD_QUERIES, length), d_scores = reserve(h, BACKWARD_QUERIES, length);
  const Matrix d_queries = reserve(h, BACKWARD_QUERIES, width);
  const Matrix room = reserve(h, BACKWARD_QUERIES, padded(length) + width);
  pack_panels(keys_transposed, h->keys, 1);
  pack_panels(values_transposed, h->values, 1);
  pack_panels(keys, h->keys, 0);

  for (ptrdiff_t first = 0; first < length; first += BACKWARD_QUERIES) {
    const Span block = {first, smaller(first + BACKWARD_QUERIES, length)}, own = {0, block.end - first};
    const Values queries = block_of(h->queries, block), gradient = block_of(d_out, block);
    expect_block(h, next, block);
    expect_rows(h->upcoming, d_out, (Span){block.end, block.end + BACKWARD_QUERIES});
    for (int which = 0; which < 3; which++) expect_rows(h->upcoming, third(d_qkv, h, which), block);
    multiply_values(h, weights, queries, keys_transposed, room);
    multiply_values(h, d_scores, gradient, values_transposed, room);
    for (ptrdiff_t i = 0; i < own.end; i++) softmax_gradient(row(weights, i), row(d_scores, i), length, h->scale);
    add_transposed(h, d_values, block_of(floats(weights), own), gradient, room.data, first == 0);
    add_transposed(h, d_keys, block_of(floats(d_scores), own), queries, room.data, first == 0);
    multiply_values(h, d_queries, block_of(floats(d_scores), own), keys, room);
    copy_values(block_of(third(d_qkv, h, 0), block), d_queries);
  }
  copy_values(third(d_qkv, h, 1), d_keys);
  copy_values(third(d_qkv, h, 2), d_values);
}
