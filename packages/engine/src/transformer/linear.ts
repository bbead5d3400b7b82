import type { Tensor } from "../backend.ts";
import type { Parameter } from "../parameters.ts";
import type { FusedProduct, PackedMatrix, Precision, TransformerBackend } from "./backend.ts";

/** A weight of [inputs, outputs] that is never trained. */
export interface FrozenWeight {
  packed: PackedMatrix;
  /** Its transpose, which only a backward pass asks for. */
  transposed(): PackedMatrix;
}

/** A low-rank change to a weight (LoRA): down · up is added to it. */
export interface Adapter {
  /** [inputs, rank] */
  down: Parameter;
  /** [rank, outputs] */
  up: Parameter;
}

/** x · weight + bias, for a weight of [inputs, outputs]. */
export interface Linear {
  weight: Parameter | FrozenWeight;
  bias: Parameter;
  adapter?: Adapter;
}

/** What the steps of one pass share. */
export interface Pass {
  backend: TransformerBackend;
  /** Of the products whose weight is not packed, and of attention. */
  precision: Precision;
}

export interface BackwardPass extends Pass {
  /** Where each trained parameter's gradient is to be written. */
  gradients: ReadonlyMap<Parameter, Tensor>;
}

type Epilogue = Pick<FusedProduct, "addend" | "activation" | "before">;

export const outputsOf = ({ bias }: Linear): number => bias.tensor.cols;

export function parametersOf({ weight, bias, adapter }: Linear): Parameter[] {
  return [...("packed" in weight ? [] : [weight]), bias, ...(adapter ? [adapter.down, adapter.up] : [])];
}

/** Whether the backward pass needs the layer's input. */
export function trainsWeight({ weight, adapter }: Linear): boolean {
  return Boolean(adapter?.down.trained || adapter?.up.trained) || (!("packed" in weight) && weight.trained);
}

/** [tokens, rank]: a · b, or a · bᵀ. */
function lowRank({ backend, precision }: Pass, a: Tensor, b: Parameter, transposeB = false): Tensor {
  const low = backend.empty(a.rows, transposeB ? b.tensor.rows : b.tensor.cols, precision);
  backend.product(low, { a, b: b.tensor, transposeB, precision });
  return low;
}

export function linearForward(
  pass: Pass,
  out: Tensor,
  x: Tensor,
  layer: Linear,
  epilogue: Epilogue = {},
): void {
  const { backend, precision } = pass;
  const { weight, bias, adapter } = layer;
  let { addend } = epilogue;
  if (adapter) {
    backend.product(out, { a: lowRank(pass, x, adapter.down), b: adapter.up.tensor, addend, precision });
    addend = out;
  }
  const b = "packed" in weight ? weight.packed : weight.tensor;
  backend.product(out, { ...epilogue, a: x, b, bias: bias.tensor, addend, precision });
}

export interface LinearGradient extends Epilogue {
  layer: Linear;
  /** Needed only if `trainsWeight`. */
  x?: Tensor;
  /** Of the layer's result. */
  gradient: Tensor;
}

/** Writes the gradients of the layer's trained parameters, and that of its input to `dx`, if that is given. */
export function linearBackward(pass: BackwardPass, dx: Tensor | undefined, step: LinearGradient): void {
  const { backend, precision, gradients } = pass;
  const { layer, x, gradient, ...epilogue } = step;
  const { weight, bias, adapter } = layer;

  function weightGradient(parameter: Parameter, a: Tensor, b: Tensor): void {
    const out = gradients.get(parameter);
    if (out) backend.product(out, { a, b, transposeA: true, precision });
  }

  if (x && !("packed" in weight)) weightGradient(weight, x, gradient);
  const dBias = gradients.get(bias);
  if (dBias) backend.sumRows(dBias, gradient);
  let { addend } = epilogue;
  if (adapter) {
    const dLow = lowRank(pass, gradient, adapter.up, true);
    if (x) weightGradient(adapter.up, lowRank(pass, x, adapter.down), gradient);
    if (x) weightGradient(adapter.down, x, dLow);
    if (dx) backend.product(dx, { a: dLow, b: adapter.down.tensor, transposeB: true, addend, precision });
    addend = dx;
  }
  if (!dx) return;
  const right = "packed" in weight ? { b: weight.transposed() } : { b: weight.tensor, transposeB: true };
  backend.product(dx, { ...epilogue, ...right, a: gradient, addend, precision });
}
