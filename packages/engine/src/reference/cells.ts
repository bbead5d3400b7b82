/** One unit at one step. `input` and `hidden` hold each gate's two terms; `carry` is a GRU's h or an LSTM's c. */
type Cell = (input: number[], hidden: number[], carry: number) => Unit;

export interface Unit {
  state: number;
  carry: number;
  backward(dState: number, dCarry: number): { input: number[]; hidden: number[]; carry: number };
}

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

const gru: Cell = (input, hidden, previous) => {
  const reset = sigmoid(input[0] + hidden[0]);
  const update = sigmoid(input[1] + hidden[1]);
  const candidate = Math.tanh(input[2] + reset * hidden[2]);
  const state = (1 - update) * candidate + update * previous;
  return {
    state,
    carry: state,
    backward(dState, dCarry) {
      const d = dState + dCarry;
      const dCandidate = d * (1 - update) * (1 - candidate ** 2);
      const dUpdate = d * (previous - candidate) * update * (1 - update);
      const dReset = dCandidate * hidden[2] * reset * (1 - reset);
      return {
        input: [dReset, dUpdate, dCandidate],
        hidden: [dReset, dUpdate, dCandidate * reset],
        carry: d * update,
      };
    },
  };
};

const lstm: Cell = (input, hidden, previous) => {
  const admit = sigmoid(input[0] + hidden[0]);
  const forget = sigmoid(input[1] + hidden[1]);
  const candidate = Math.tanh(input[2] + hidden[2]);
  const output = sigmoid(input[3] + hidden[3]);
  const carry = forget * previous + admit * candidate;
  const squashed = Math.tanh(carry);
  return {
    state: output * squashed,
    carry,
    backward(dState, dCarry) {
      const d = dCarry + dState * output * (1 - squashed ** 2);
      const gates = [
        d * candidate * admit * (1 - admit),
        d * previous * forget * (1 - forget),
        d * admit * (1 - candidate ** 2),
        dState * squashed * output * (1 - output),
      ];
      return { input: gates, hidden: gates, carry: d * forget };
    },
  };
};

export const CELLS = { gru, lstm };
