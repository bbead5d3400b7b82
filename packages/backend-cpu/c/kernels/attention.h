// Self-attention over packed sequences, one head of one sequence at a time. Scores exist only for a block of queries,
// and the backward pass computes them again, so memory grows with a sequence's length and not with its square.
// The plain twin is packages/engine/src/reference/attention.ts.
#pragma once
#include "head-backward.h"
#include "head-forward.h"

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
