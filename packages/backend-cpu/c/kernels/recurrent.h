// Fused bidirectional GRU and LSTM. A task takes a group of sequences through every step in one direction,
// so threads never wait for each other. Sequences come longest first, and drop out of their group as they end.
#pragma once
#include "cells.h"
#include "panels.h"

enum { MAX_GROUP = 48 };

typedef struct {
  Matrix gates, states, memory, packed, per_sequence;  // this direction's half of each
  ptrdiff_t units, width, direction, size;
  ptrdiff_t sequence[MAX_GROUP], start[MAX_GROUP], length[MAX_GROUP];
  int lstm;
} Group;

INLINE Matrix half(Matrix m, ptrdiff_t direction) {
  return (Matrix){m.data ? m.data + direction * (m.cols / 2) : NULL, m.rows, m.cols / 2, m.stride};
}

INLINE ptrdiff_t token_at(const Group *g, ptrdiff_t member, ptrdiff_t step) {
  return g->start[member] + (g->direction ? g->length[member] - 1 - step : step);
}

INLINE ptrdiff_t still_running(const Group *g, ptrdiff_t step) {
  ptrdiff_t count = 0;
  while (count < g->size && g->length[count] > step) count++;
  return count;
}

INLINE ptrdiff_t packed_floats(ptrdiff_t depth, ptrdiff_t cols) { return depth * divide_up(cols, PANEL) * PANEL; }

// Packs each direction's recurrent weights, or their transpose, into one row. There is a task for each.
static const char *pack_recurrent(const Call *call, Task task) {
  const Matrix packed = call->matrices[0], weight = half(call->matrices[1], task.index % 2);
  const int transposed = call->numbers[0] != 0;
  const ptrdiff_t depth = transposed ? weight.cols : weight.rows, cols = transposed ? weight.rows : weight.cols;
  REQUIRE(task.count == 2 && has_shape(packed, 2, packed_floats(depth, cols)));
  pack_panels(row(packed, task.index), floats(weight), transposed);
  return NULL;
}

// Checks the arguments that both passes share, and finds this task's sequences.
static const char *find_group(Group *g, const Call *call, Task task, int backward) {
  const Matrix *m = call->matrices, gates = m[0], states = m[1], memory = m[2], offsets = m[5], order = m[6];
  const ptrdiff_t group_size = as_size(call->numbers[1]), sequences = order.cols, tokens = gates.rows;
  g->lstm = call->numbers[0] != 0;
  g->units = states.cols / 2;
  g->width = (g->lstm ? 4 : 3) * g->units;
  REQUIRE(group_size > 0 && group_size <= MAX_GROUP && task.count == 2 * divide_up(sequences, group_size));
  REQUIRE(g->units > 0 && (group_size + 1) * (g->width + 2 * g->units) <= SCRATCH_FLOATS);
  REQUIRE(has_shape(gates, tokens, 2 * g->width) && has_shape(states, tokens, 2 * g->units));
  REQUIRE(has_shape(memory, tokens, 2 * g->units) || (!backward && !memory.data));
  REQUIRE(has_shape(m[3], 2, backward ? packed_floats(g->width, g->units) : packed_floats(g->units, g->width)));
  REQUIRE(has_shape(m[4], sequences, 2 * g->width) && has_shape(offsets, 1, sequences + 1) && order.rows == 1);

  g->direction = task.index / (task.count / 2);
  g->gates = half(gates, g->direction), g->states = half(states, g->direction);
  g->memory = half(memory, g->direction), g->per_sequence = half(m[4], g->direction);
  g->packed = (Matrix){row(m[3], g->direction), 1, m[3].cols, m[3].stride};
  const ptrdiff_t first = task.index % (task.count / 2) * group_size;
  g->size = smaller(group_size, sequences - first);
  for (ptrdiff_t i = 0; i < g->size; i++) {
    const ptrdiff_t sequence = g->sequence[i] = index_at(order, first + i);
    REQUIRE(sequence >= 0 && sequence < sequences);
    const ptrdiff_t start = g->start[i] = index_at(offsets, sequence), end = index_at(offsets, sequence + 1);
    REQUIRE(start >= 0 && start < end && end <= tokens);
    g->length[i] = end - start;
    REQUIRE(i == 0 || g->length[i] <= g->length[i - 1]);
  }
  return NULL;
}

// Lists the rows that a step will use. Backward, that includes `d_states`, and the states are those of the step before.
static void expect_step(Upcoming *u, const Group *g, ptrdiff_t step, Matrix d_states) {
  forget_upcoming(u);
  for (ptrdiff_t member = 0, count = still_running(g, step); member < count; member++) {
    const ptrdiff_t token = token_at(g, member, step);
    expect_floats(u, row(g->gates, token), g->width);
    expect_floats(u, row(g->states, token_at(g, member, step - (d_states.data && step > 0))), g->units);
    if (g->memory.data) expect_floats(u, row(g->memory, token), g->units);
    if (d_states.data) expect_floats(u, row(d_states, token), g->units);
  }
}

// c = start + a · packed weights. Each tile's panels serve all the rows while they are in the first-level cache.
static void multiply_step(const Group *g, Matrix c, Matrix a, Matrix start, Upcoming *upcoming) {
  Tile t = {.row_step = a.stride, .depth_step = 1, .depth = a.cols, .start_stride = start.stride, .stride = c.stride};
  t.panel_step = a.cols * PANEL, t.upcoming = upcoming;
  for (ptrdiff_t j = 0; j < c.cols; j += TILE_COLS) {
    t.panel = g->packed.data + j * a.cols;
    t.cols = c.cols - j;
    for (ptrdiff_t i = 0; i < c.rows; i += TILE_ROWS) {
      t.a = row(a, i);
      t.c = row(c, i) + j;
      t.start = start.data ? row(start, i) + j : NULL;
      multiply_tile(&t, c.rows - i);
    }
  }
}

static const char *recur_forward(const Call *call, Task task) {
  Group g;
  const char *problem = find_group(&g, call, task, 0);
  if (problem) return problem;
  const ptrdiff_t units = g.units;
  Matrix bias = half(call->matrices[7], g.direction);
  REQUIRE(!bias.data || has_shape(bias, 1, g.width));
  bias.stride = 0;

  Matrix h = {task.scratch, g.size, units, units}, c = {row(h, g.size), g.size, units, units};
  Matrix hidden = {row(c, g.size), g.size, g.width, g.width};
  fill_zeros(task.scratch, 2 * g.size * units);
  for (ptrdiff_t step = 0; step < g.length[0]; step++) {
    hidden.rows = still_running(&g, step);
    h.cols = step == 0 ? 0 : units;  // the first state is zero, so its product is only the bias
    Upcoming upcoming;
    expect_step(&upcoming, &g, step, (Matrix){0});
    multiply_step(&g, hidden, h, bias, &upcoming);
    for (ptrdiff_t i = 0; i < hidden.rows; i++) {
      const ptrdiff_t token = token_at(&g, i, step);
      const Forward s = {row(g.gates, token), row(g.per_sequence, g.sequence[i]), row(hidden, i), row(h, i), row(c, i),
                         row(g.states, token), g.memory.data ? row(g.memory, token) : NULL};
      if (g.lstm) FOR_EACH_VECTOR(lstm_forward, &s);
      else FOR_EACH_VECTOR(gru_forward, &s);
    }
  }
  return NULL;
}

static const char *recur_backward(const Call *call, Task task) {
  Group g;
  const char *problem = find_group(&g, call, task, 1);
  if (problem) return problem;
  const ptrdiff_t units = g.units;
  const Matrix d_states = half(call->matrices[7], g.direction), d_bias = half(call->matrices[8], g.direction);
  REQUIRE(has_shape(d_states, g.states.rows, units) && has_shape(d_bias, g.per_sequence.rows, units));

  float *zeros = task.scratch;
  Matrix d_h = {zeros + units, g.size, units, units}, d_c = {row(d_h, g.size), g.size, units, units};
  Matrix d_hidden = {row(d_c, g.size), g.size, g.width, g.width};
  fill_zeros(zeros, (1 + 2 * g.size) * units);
  for (ptrdiff_t step = g.length[0] - 1; step >= 0; step--) {
    d_h.rows = still_running(&g, step);
    for (ptrdiff_t i = 0; i < d_h.rows; i++) {
      const ptrdiff_t token = token_at(&g, i, step), before = token_at(&g, i, step - 1);
      const Backward s = {row(g.gates, token), row(g.memory, token), step ? row(g.states, before) : zeros,
                          step ? row(g.memory, before) : zeros, row(d_states, token), row(d_h, i), row(d_c, i),
                          row(d_hidden, i), row(g.per_sequence, g.sequence[i]), row(d_bias, g.sequence[i])};
      if (g.lstm) FOR_EACH_VECTOR(lstm_backward, &s);
      else FOR_EACH_VECTOR(gru_backward, &s);
    }
    if (step == 0) break;
    Upcoming upcoming;
    expect_step(&upcoming, &g, step - 1, d_states);
    multiply_step(&g, d_h, d_hidden, d_h, &upcoming);
  }
  return NULL;
}
