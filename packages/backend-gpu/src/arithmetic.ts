import type { Device, Handle } from "./device.ts";

type Unary = (x: Handle) => Handle;
/** Operands broadcast. */
type Binary = (a: Handle | number, b: Handle | number) => Handle;

/** The device, with short names for the operations that formulas are written in. */
export interface Arithmetic extends Device, Record<"add" | "sub" | "mul" | "div", Binary> {
  sigmoid: Unary;
  tanh: Unary;
  /** The gradient before a function, from its output and the gradient after it. */
  sigmoidGradient: Binary;
  tanhGradient: Binary;
  zeros(shape: number[]): Handle;
  reshape(x: Handle, shape: number[]): Handle;
  gather(x: Handle, indices: Handle | Int32Array, axis?: number): Handle;
  join(parts: Handle[], axis: number): Handle;
  split(x: Handle, parts: number, axis: number): Handle[];
  /** `count` rows, each the sum of the rows of `x` that it owns. Owner -1 discards a row. */
  sumByOwner(x: Handle, owners: Int32Array, count: number): Handle;
}

export function withArithmetic(device: Device): Arithmetic {
  const { op, floats } = device;
  const operand = (x: Handle | number): Handle => (typeof x === "number" ? floats(x) : x);
  function binary(name: string): Binary {
    return (a, b) => op(name, [operand(a), operand(b)]);
  }
  return {
    ...device,
    add: binary("AddV2"),
    sub: binary("Sub"),
    mul: binary("Mul"),
    div: binary("RealDiv"),
    sigmoid: (x) => op("Sigmoid", [x]),
    tanh: (x) => op("Tanh", [x]),
    sigmoidGradient: binary("SigmoidGrad"),
    tanhGradient: binary("TanhGrad"),
    zeros: (shape) => op("Fill", [shape, floats(0)]),
    reshape: (x, shape) => op("Reshape", [x, shape]),
    gather: (x, indices, axis = 0) => op("GatherV2", [x, indices, axis]),
    join: (parts, axis) =>
      parts.length === 1 ? parts[0] : op("ConcatV2", [...parts, axis], { N: parts.length }),
    split: (x, parts, axis) => device.ops("Split", [axis, x], { num_split: parts }, parts),
    sumByOwner: (x, owners, count) => op("UnsortedSegmentSum", [x, owners, count]),
  };
}
