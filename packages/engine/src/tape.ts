import type { Backend, Block, Tensor } from "./backend.ts";
import type { Parameter } from "./parameters.ts";

/** The record of one forward pass, which `gradientsOf` plays backward. */
export interface Tape {
  readonly backend: Backend;
  /** False for inference, when nothing is kept for a backward pass. */
  readonly recording: boolean;
  readonly steps: (() => void)[];
  /** Parameters that were used whole. */
  readonly leaves: Map<Parameter, Value>;
  /** Parameters of which only some rows were used. */
  readonly lookups: { table: Parameter; ids: Int32Array; gradient: Tensor }[];
}

/** A tensor on a tape. */
export interface Value {
  readonly tape: Tape;
  readonly tensor: Tensor;
  /** Whether a trained weight lies behind it. */
  readonly tracked: boolean;
  gradient?: Tensor;
}

/** Runs `body` with a new tape, and then frees every tensor that it made. */
export function withTape<T>(backend: Backend, mode: "train" | "infer", body: (tape: Tape) => T): T {
  const tape: Tape = { backend, recording: mode === "train", steps: [], leaves: new Map(), lookups: [] };
  return backend.scope(() => body(tape));
}

export function constant(tape: Tape, rows: number, cols: number, values?: Float32Array): Value {
  return { tape, tensor: tape.backend.tensor(rows, cols, values), tracked: false };
}

export function leaf(tape: Tape, parameter: Parameter): Value {
  const tracked = tape.recording && parameter.trained;
  const value = tape.leaves.get(parameter) ?? { tape, tensor: parameter.tensor, tracked };
  tape.leaves.set(parameter, value);
  return value;
}

export const read = (value: Value): Float32Array => value.tape.backend.read(value.tensor);

/** The result of an operation. `backward` is given its gradient, and may keep or overwrite it. */
export function record(inputs: Value[], tensor: Tensor, backward: (gradient: Tensor) => void): Value {
  const { tape } = inputs[0];
  const value: Value = { tape, tensor, tracked: inputs.some((input) => input.tracked) };
  if (value.tracked) tape.steps.push(() => value.gradient && backward(value.gradient));
  return value;
}

/** Adds a gradient to a value's. The first is kept rather than copied, so it must be the caller's to give. */
export function accumulate(value: Value, compute: () => Tensor): void {
  if (!value.tracked) return;
  const tensor = compute();
  if (value.gradient) value.tape.backend.addInto({ tensor: value.gradient }, { tensor });
  else value.gradient = tensor;
}

/** Some rows and columns of a value, selected without a copy. */
export interface Part extends Omit<Block, "tensor"> {
  of: Value;
}

/** Adds `source` to the gradient of a part. */
export function accumulatePart({ of, rows, columns }: Part, source: Block, scale?: number | Tensor): void {
  if (!of.tracked) return;
  const { backend } = of.tape;
  of.gradient ??= backend.tensor(of.tensor.rows, of.tensor.cols);
  backend.addInto({ tensor: of.gradient, rows, columns }, source, scale);
}
