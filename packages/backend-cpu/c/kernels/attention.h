// Self-attention over packed sequences, one head of one sequence at a time. Scores exist only for a block of queries,
// and the backward pass computes them again, so memory grows with a sequence's length and not with its square.
#pragma once
#include "panels.h"
#include "softmax.h"

// The queries in a block. Forward, their scores fit the first-level cache; backward, they are the depth of two products.
enum { FORWARD_QUERIES = 12, BACKWARD_QUERIES = 96 };

// One head of one sequence.
typedef struct {
  Span rows, cols;
  Values queries, keys, values;
  ptrdiff_t length, width;
  float scale;
  float *free;  // what is left of the task's workspace
  Upcoming *upcoming;
} Head;

INLINE ptrdiff_t padded(ptrdiff_t count) { return divide_up(count, PANEL) * PANEL; }

// A matrix from the workspace, with its rows padded to whole panels.
INLINE Matrix reserve(Head *h, ptrdiff_t rows, ptrdiff_t cols) {
  const Matrix m = {h->free, rows, cols, padded(cols)};
  h->free += rows * m.stride;
  return m;
}

// Room for the panels of a right operand of [depth, cols].
INLINE float *reserve_panels(Head *h, ptrdiff_t depth, ptrdiff_t cols) { return reserve(h, words_for(depth), cols).data; }

// A head's columns among the queries (0), keys (1) or values (2) of qkv or its gradient.
INLINE Values third(Values qkv, const Head *h, int which) {
  const ptrdiff_t shift = which * (qkv.cols / 3);
  return part(qkv, h->rows, (Span){h->cols.start + shift, h->cols.end + shift});
}

INLINE Values block_of(Values m, Span rows) { return part(m, rows, (Span){0, m.cols}); }

// The first `rows` of c, padding and all, become or gain a · panels.
static __attribute__((noinline)) void multiply_into(const Head *h, Matrix c, ptrdiff_t rows, Left a,
                                                    const float *panels, ptrdiff_t terms, int adding) {
  const ptrdiff_t depth = words_for(terms);
  Tile strip = {.panel = panels, .panel_step = depth * PANEL, .depth = depth, .upcoming = h->upcoming};
  strip.stride = strip.start_stride = strip.cols = c.stride;
  for (ptrdiff_t i = 0, height; i < rows; i += height) {
    height = take_rows(&strip, a, i, rows);
    strip.c = row(c, i);
    strip.start = adding ? strip.c : NULL;
    multiply_strip(strip, height);
  }
}

// The first rows of c become a · panels. `words` is room for a.
static void multiply_values(const Head *h, Matrix c, Values a, const float *panels, Matrix words) {
  words.cols = words_for(a.cols);
  copy_words(words, a);
  multiply_into(h, c, a.rows, (Left){words.data, words.stride, 0}, panels, a.cols, 0);
}

// A head has only a cache line or two in each row, so the processor cannot guess what comes next.
static void expect_block(const Head *h, const Head *next, Span block) {
  forget_upcoming(h->upcoming);
  expect_rows(h->upcoming, next->queries, block);
  expect_rows(h->upcoming, next->keys, block);
  expect_rows(h->upcoming, next->values, block);
}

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
      for (ptrdiff_t j = 0; j < width; j += LANES) put(out, first + i, j, load(row(sums, i) + j, LANES) * (1 / totals[i]));
    }
  }
}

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

// The heads of all sequences are numbered in order.
static const char *find_head(Head *h, Values qkv, Matrix offsets, ptrdiff_t heads, int64_t number) {
  const ptrdiff_t sequence = number / heads, head = number % heads, width = qkv.cols / 3 / heads;
  h->rows = (Span){index_at(offsets, sequence), index_at(offsets, sequence + 1)};
  h->cols = (Span){head * width, (head + 1) * width};
  REQUIRE(h->rows.start >= 0 && h->rows.start < h->rows.end && h->rows.end <= qkv.rows);
  h->length = h->rows.end - h->rows.start, h->width = width, h->scale = 1 / __builtin_sqrtf(width);
  h->queries = third(qkv, h, 0), h->keys = third(qkv, h, 1), h->values = third(qkv, h, 2);
  return NULL;
}

// Tasks take the heads of all sequences in turn. Each has a row of `workspace`, as long as src/attention.ts makes it.
static const char *for_each_head(const Call *call, Task task, int backward) {
  const Matrix offsets = call->matrices[2], workspace = call->matrices[3];
  const Values qkv = values_of(call, 1), first = values_of(call, 0), context = backward ? values_of(call, 4) : first;
  const ptrdiff_t heads = as_size(call->numbers[0]), sequences = offsets.cols - 1;
  REQUIRE(heads > 0 && context.cols >= heads && context.cols % heads == 0);
  REQUIRE(qkv.rows == context.rows && qkv.cols == 3 * (int64_t)context.cols && (!backward || same_shape(first, qkv)));
  REQUIRE(offsets.rows == 1 && sequences >= 0 && workspace.rows == task.count);
  REQUIRE(index_at(offsets, 0) == 0 && index_at(offsets, sequences) == qkv.rows);

  const int64_t count = (int64_t)sequences * heads;
  for (int64_t number = task.index; number < count; number += task.count) {
    Head h, next;
    REQUIRE(!find_head(&h, qkv, offsets, heads, number));
    REQUIRE(!find_head(&next, qkv, offsets, heads, (number + task.count) % count));
    const int64_t tall = padded(h.length), wide = padded(h.width);
    REQUIRE(5 * tall * wide + 3 * BACKWARD_QUERIES * (tall + wide) <= workspace.cols);
    Upcoming upcoming;
    h.free = row(workspace, task.index), h.upcoming = &upcoming;
    if (backward) attend_head_gradient(&h, &next, first, part(context, h.rows, h.cols));
    else attend_head(&h, &next, part(context, h.rows, h.cols));
  }
  return NULL;
}

static const char *attend(const Call *call, Task task) { return for_each_head(call, task, 0); }
static const char *attend_gradient(const Call *call, Task task) { return for_each_head(call, task, 1); }
