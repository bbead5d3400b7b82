import type { Elementwise } from "./backend.ts";

export const ELEMENTWISE: Record<Elementwise, (a: number, b: number) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  abs: Math.abs,
  absGradient: (gradient, input) => gradient * Math.sign(input),
  elu: (x) => (x > 0 ? x : Math.expm1(x)),
  eluGradient: (gradient, output) => gradient * (output > 0 ? 1 : output + 1),
  exp: Math.exp,
};
