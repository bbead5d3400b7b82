import type { Tensor } from "../backend.ts";
import type { Parameter } from "../parameters.ts";
import { accumulate, leaf, record, type Value } from "../tape.ts";
import { type Precision, transformerBackend } from "./backend.ts";
import { type Linear, linearBackward, linearForward, outputsOf, parametersOf } from "./linear.ts";

/** A layer norm's weights, both [1, cols]. */
export interface Norm {
  gain: Parameter;
  bias: Parameter;
  epsilon: number;
}

/** `dx` is left out when nothing trained lies behind the input. */
type Backward = (gradient: Tensor, dx: Tensor | undefined, gradients: Map<Parameter, Tensor>) => void;

/**
 * Records an operation whose `backward` writes into tensors made for it. Its temporaries are then freed, and so are
 * the activations that it has `saved`, whose memory goes to the gradients of the layers below.
 */
export function recordLayer(
  x: Value,
  parameters: Parameter[],
  output: Tensor,
  backward: Backward,
  saved: Tensor[] = [],
): Value {
  const backend = transformerBackend(x.tape.backend);
  const like = ({ rows, cols }: Tensor): Tensor => backend.empty(rows, cols);
  const trained = parameters.filter((parameter) => parameter.trained);
  return record([x, ...trained.map((parameter) => leaf(x.tape, parameter))], output, (gradient) => {
    const dx = x.tracked ? like(x.tensor) : undefined;
    const gradients = new Map(trained.map((parameter) => [parameter, like(parameter.tensor)]));
    backend.scope(() => backward(gradient, dx, gradients));
    for (const tensor of [...saved, gradient]) backend.release?.(tensor);
    if (dx) accumulate(x, () => dx);
    for (const [parameter, tensor] of gradients) accumulate(leaf(x.tape, parameter), () => tensor);
  });
}

/** Like `dense`, for a layer that may be frozen or have an adapter, and in a chosen precision. */
export function project(x: Value, layer: Linear, precision: Precision = "float32"): Value {
  const pass = { backend: transformerBackend(x.tape.backend), precision };
  const output = pass.backend.empty(x.tensor.rows, outputsOf(layer));
  pass.backend.scope(() => linearForward(pass, output, x.tensor, layer));
  return recordLayer(x, parametersOf(layer), output, (gradient, dx, gradients) =>
    linearBackward({ ...pass, gradients }, dx, { layer, x: x.tensor, gradient }),
  );
}

export function gelu(x: Value): Value {
  const backend = transformerBackend(x.tape.backend);
  const output = backend.empty(x.tensor.rows, x.tensor.cols);
  backend.gelu(output, x.tensor);
  return recordLayer(x, [], output, (gradient, dx) => dx && backend.gelu(dx, x.tensor, gradient));
}

export function layerNorm(x: Value, { gain, bias, epsilon }: Norm): Value {
  const backend = transformerBackend(x.tape.backend);
  const { rows, cols } = x.tensor;
  const output = backend.empty(rows, cols);
  const state = { normalised: backend.empty(rows, cols), scales: backend.empty(rows, 1) };
  backend.layerNorm(output, { x: x.tensor, gain: gain.tensor, bias: bias.tensor, epsilon, state });
  return recordLayer(x, [gain, bias], output, (gradient, dx = backend.empty(rows, cols), gradients) => {
    const [dGain, dBias] = [gradients.get(gain), gradients.get(bias)];
    backend.layerNormGradient(dx, { gradient, gain: gain.tensor, state, dGain, dBias });
  });
}

/** Self-attention within each segment of `qkv`. See `Attention` for the shapes. */
export function attention(qkv: Value, offsets: Int32Array, heads: number): Value {
  const backend = transformerBackend(qkv.tape.backend);
  const { rows, cols } = qkv.tensor;
  const output = backend.empty(rows, cols / 3);
  const operands = { qkv: qkv.tensor, offsets, heads };
  backend.attend(output, operands);
  return recordLayer(qkv, [], output, (gradient, dx) => {
    if (dx) backend.attendGradient(dx, { ...operands, gradient });
  });
}
