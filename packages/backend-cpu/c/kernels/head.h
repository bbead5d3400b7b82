// What both passes of attention share: finding one head of one sequence, and small products in a task's workspace.
#pragma once
#include "panels.h"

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
