// Getting floats and bfloat16 ready for `multiply`. quantise.h does the same for integers.
#pragma once
#include "panels.h"

// The left operand: a row of words for each row.
static const char *prepare(const Call *call, Task task) {
  const Matrix words = call->matrices[0];
  const Values a = values_of(call, 1);
  REQUIRE(a.data && has_shape(words, a.rows, words_for(a.cols)));
  const Span own = my_rows(a.rows, task);
  copy_words(some_rows(words, own), part(a, own, (Span){0, a.cols}));
  return NULL;
}

// The right operand, or its transpose: a row for each panel. Each task reads a run of b's rows.
static const char *pack(const Call *call, Task task) {
  const Matrix panels = call->matrices[0];
  const Values b = values_of(call, 1);
  const int transposed = call->numbers[0] != 0;
  const ptrdiff_t depth = transposed ? b.cols : b.rows, cols = transposed ? b.rows : b.cols;
  REQUIRE(b.data && has_shape(panels, divide_up(cols, PANEL), words_for(depth) * PANEL));

  const Span own = share(b.rows, transposed ? PANEL : PER_WORD, task.index, task.count);
  if (own.start == own.end || b.cols == 0) return NULL;
  const Values rows = part(b, own, (Span){0, b.cols});
  if (transposed) pack_rows(row(panels, own.start / PANEL), panels.stride, rows);
  else pack_columns(panels.data + own.start / PER_WORD * PANEL, panels.stride, rows);
  return NULL;
}
