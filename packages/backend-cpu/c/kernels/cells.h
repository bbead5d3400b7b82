// One step of one sequence of a GRU or an LSTM. Gates lie side by side, each `units` wide.
#pragma once
#include "matrix.h"

typedef struct {
  float *gates;         // the projected input; forward leaves the activations here, and backward their gradients
  const float *fixed;   // the sequence's own term
  const float *hidden;  // the recurrent product
  float *h, *c;         // the running state
  float *state;         // the output
  float *memory;        // kept for backward: a GRU's recurrent candidate term, an LSTM's c. NULL for inference
} Forward;

typedef struct {
  float *gates, *memory;  // a GRU's memory is replaced by its gradient
  const float *previous_state, *previous_memory;
  float *d_state;  // replaced by the previous state, which the weights' gradient needs
  float *d_h, *d_c, *d_hidden;
  float *d_fixed, *d_bias;  // sums over the sequence
} Backward;

#define AT(pointer, gate) load((pointer) + (gate) * units + j, count)
#define PUT(pointer, gate, x) store((pointer) + (gate) * units + j, x, count)
#define ADD(pointer, gate, x) PUT(pointer, gate, AT(pointer, gate) + (x))
#define TERMS(gate) (AT(s->gates, gate) + AT(s->fixed, gate) + AT(s->hidden, gate))

// Whole vectors get a loop of their own, free of the checks that the last one needs.
#define FOR_EACH_VECTOR(function, step) \
  do { \
    ptrdiff_t j = 0; \
    for (; j + LANES <= units; j += LANES) function(step, units, j, LANES); \
    if (j < units) function(step, units, j, units - j); \
  } while (0)

INLINE void gru_forward(const Forward *s, ptrdiff_t units, ptrdiff_t j, ptrdiff_t count) {
  vec reset = sigmoid(TERMS(0)), update = sigmoid(TERMS(1)), recurrent = AT(s->hidden, 2);
  vec candidate = hyperbolic_tangent(madd(reset, recurrent, AT(s->gates, 2) + AT(s->fixed, 2)));
  vec h = madd(update, AT(s->h, 0) - candidate, candidate);
  PUT(s->h, 0, h), PUT(s->state, 0, h);
  if (!s->memory) return;
  PUT(s->gates, 0, reset), PUT(s->gates, 1, update), PUT(s->gates, 2, candidate), PUT(s->memory, 0, recurrent);
}

INLINE void gru_backward(const Backward *s, ptrdiff_t units, ptrdiff_t j, ptrdiff_t count) {
  vec reset = AT(s->gates, 0), update = AT(s->gates, 1), candidate = AT(s->gates, 2);
  vec previous = AT(s->previous_state, 0), d = AT(s->d_state, 0) + AT(s->d_h, 0);
  vec d_candidate = flush(d * (1 - update) * (1 - candidate * candidate));
  vec d_update = flush(d * (previous - candidate) * update * (1 - update));
  vec d_recurrent = flush(d_candidate * reset);
  vec d_reset = flush(d_recurrent * AT(s->memory, 0) * (1 - reset));
  PUT(s->gates, 0, d_reset), PUT(s->gates, 1, d_update), PUT(s->gates, 2, d_candidate);
  PUT(s->d_hidden, 0, d_reset), PUT(s->d_hidden, 1, d_update), PUT(s->d_hidden, 2, d_recurrent);
  ADD(s->d_fixed, 0, d_reset), ADD(s->d_fixed, 1, d_update), ADD(s->d_fixed, 2, d_candidate);
  ADD(s->d_bias, 0, d_recurrent);
  PUT(s->memory, 0, d_recurrent), PUT(s->d_h, 0, flush(d * update)), PUT(s->d_state, 0, previous);
}

INLINE void lstm_forward(const Forward *s, ptrdiff_t units, ptrdiff_t j, ptrdiff_t count) {
  vec admit = sigmoid(TERMS(0)), forget = sigmoid(TERMS(1));
  vec candidate = hyperbolic_tangent(TERMS(2)), output = sigmoid(TERMS(3));
  vec c = madd(forget, AT(s->c, 0), admit * candidate), h = output * hyperbolic_tangent(c);
  PUT(s->c, 0, c), PUT(s->h, 0, h), PUT(s->state, 0, h);
  if (!s->memory) return;
  PUT(s->gates, 0, admit), PUT(s->gates, 1, forget), PUT(s->gates, 2, candidate), PUT(s->gates, 3, output);
  PUT(s->memory, 0, c);
}

INLINE void lstm_backward(const Backward *s, ptrdiff_t units, ptrdiff_t j, ptrdiff_t count) {
  vec admit = AT(s->gates, 0), forget = AT(s->gates, 1), candidate = AT(s->gates, 2), output = AT(s->gates, 3);
  vec squashed = hyperbolic_tangent(AT(s->memory, 0)), d_h = AT(s->d_state, 0) + AT(s->d_h, 0);
  vec d = madd(d_h * output, 1 - squashed * squashed, AT(s->d_c, 0));
  vec d_gates[4] = {
      d * candidate * admit * (1 - admit),
      d * AT(s->previous_memory, 0) * forget * (1 - forget),
      d * admit * (1 - candidate * candidate),
      d_h * squashed * output * (1 - output),
  };
  UNROLL for (int gate = 0; gate < 4; gate++) {
    vec x = flush(d_gates[gate]);
    PUT(s->gates, gate, x), PUT(s->d_hidden, gate, x), ADD(s->d_fixed, gate, x);
  }
  PUT(s->d_c, 0, flush(d * forget)), PUT(s->d_h, 0, splat(0)), PUT(s->d_state, 0, AT(s->previous_state, 0));
}
