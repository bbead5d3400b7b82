import { scramble } from "@referent/common";
import type { Mask, Tensor } from "../backend.ts";
import type { Parameter } from "../parameters.ts";
import type { Value } from "../tape.ts";
import { type NormState, type Precision, transformerBackend } from "./backend.ts";
import {
  type BackwardPass,
  type Linear,
  linearBackward,
  linearForward,
  outputsOf,
  type Pass,
  parametersOf,
  trainsWeight,
} from "./linear.ts";
import { type Norm, recordLayer } from "./operations.ts";

/** BERT's layer: self-attention and then a feed-forward network, each added to its input and normalised. */
export interface TransformerLayer {
  heads: number;
  /** [width, 3·width]: to the queries, keys and values. */
  qkv: Linear;
  /** [width, width]: from the heads' results. */
  merge: Linear;
  attentionNorm: Norm;
  /** [width, inner] */
  expand: Linear;
  /** [inner, width] */
  contract: Linear;
  outputNorm: Norm;
}

export interface LayerOptions {
  /** Sequence s is rows offsets[s] up to offsets[s + 1]. */
  offsets: Int32Array;
  /** Of attention, and of the products whose weight is not packed. By default float32. */
  precision?: Precision;
  /** Of each half's result, before that is added to its input. */
  dropout?: Mask;
  /** Of GELU's result. PyTorch's own layer has this, and BERT's does not. */
  innerDropout?: Mask;
}

/** What the forward pass writes. The backward pass needs all of it. */
interface Activations {
  qkv: Tensor;
  context: Tensor;
  attentionNorm: NormState;
  attended: Tensor;
  /** Before GELU. Inference does without it. */
  expanded?: Tensor;
  outputNorm: NormState;
}

interface Step {
  layer: TransformerLayer;
  x: Tensor;
  offsets: Int32Array;
  masks: [attention?: Mask, output?: Mask];
  innerDropout?: Mask;
}

/** All but the residual stream and the norms' scales may be stored as roughly as the products will round them. */
function activationsFor({ backend, precision }: Pass, { layer, x }: Step, training: boolean): Activations {
  const rough = (cols: number): Tensor => backend.empty(x.rows, cols, precision);
  const normState = (): NormState => ({ normalised: rough(x.cols), scales: backend.empty(x.rows, 1) });
  return {
    qkv: rough(3 * x.cols),
    context: rough(x.cols),
    attentionNorm: normState(),
    attended: backend.empty(x.rows, x.cols),
    expanded: training ? rough(outputsOf(layer.expand)) : undefined,
    outputNorm: normState(),
  };
}

const dropped = ({ backend }: Pass, x: Tensor, mask?: Mask): Tensor => (mask ? backend.dropout(x, mask) : x);

function forward(pass: Pass, output: Tensor, step: Step, saved: Activations): void {
  const { layer, x, offsets, masks, innerDropout } = step;
  const { backend, precision } = pass;
  const { qkv, context, attended, expanded } = saved;

  /** out = norm(dropout(linear(input)) + residual) */
  function finish(out: Tensor, half: 0 | 1, input: Tensor, residual: Tensor): void {
    const name = half === 0 ? "attentionNorm" : "outputNorm";
    const { gain, bias, epsilon } = layer[name];
    const sum = saved[name].normalised;
    linearForward(pass, sum, input, half === 0 ? layer.merge : layer.contract);
    const state = expanded && saved[name];
    const weights = { gain: gain.tensor, bias: bias.tensor, epsilon };
    backend.layerNorm(out, { ...weights, x: sum, mask: masks[half], residual, state });
  }

  linearForward(pass, qkv, x, layer.qkv);
  backend.attend(context, { qkv, offsets, heads: layer.heads, precision });
  finish(attended, 0, context, x);
  const activated = backend.empty(x.rows, outputsOf(layer.expand), precision);
  linearForward(pass, activated, attended, layer.expand, { activation: "gelu", before: expanded });
  finish(output, 1, dropped(pass, activated, innerDropout), attended);
}

function backward(
  pass: BackwardPass,
  dx: Tensor | undefined,
  step: Step,
  saved: Activations,
  dOutput: Tensor,
): void {
  const { backend, precision, gradients } = pass;
  const { layer, x, offsets, masks, innerDropout } = step;
  const { qkv, context, attended } = saved;
  const expanded = saved.expanded as Tensor;
  const like = ({ rows, cols }: Tensor): Tensor => backend.empty(rows, cols);
  const rough = ({ rows, cols }: Tensor): Tensor => backend.empty(rows, cols, precision);

  /** The gradients of a norm's two terms. */
  function throughNorm(name: "attentionNorm" | "outputNorm", gradient: Tensor, mask?: Mask): Tensor[] {
    const { gain, bias } = layer[name];
    const dSum = like(x);
    const [dGain, dBias] = [gradients.get(gain), gradients.get(bias)];
    backend.layerNormGradient(dSum, { gradient, gain: gain.tensor, state: saved[name], dGain, dBias });
    return [dropped(pass, dSum, mask), dSum];
  }

  const dAttended = like(x);
  backend.scope(() => {
    const [gradient, addend] = throughNorm("outputNorm", dOutput, masks[1]);
    // GELU's result is the largest activation, so it is computed again instead of being kept.
    const activated = trainsWeight(layer.contract) ? rough(expanded) : undefined;
    if (activated) backend.gelu(activated, expanded);
    const dExpanded = rough(expanded);
    const throughGelu = { activation: "geluGradient", before: expanded } as const;
    linearBackward(pass, dExpanded, {
      layer: layer.contract,
      x: activated && dropped(pass, activated, innerDropout),
      gradient,
      ...throughGelu,
    });
    linearBackward(pass, dAttended, {
      layer: layer.expand,
      x: attended,
      gradient: dropped(pass, dExpanded, innerDropout),
      addend,
    });
  });

  const [gradient, addend] = throughNorm("attentionNorm", dAttended, masks[0]);
  const [dContext, dQkv] = [rough(context), rough(qkv)];
  linearBackward(pass, dContext, { layer: layer.merge, x: context, gradient });
  const attention = { qkv, offsets, heads: layer.heads, precision };
  backend.attendGradient(dQkv, { ...attention, gradient: dContext });
  linearBackward(pass, dx, { layer: layer.qkv, x, gradient: dQkv, addend });
}

function layerParameters({
  qkv,
  merge,
  attentionNorm,
  expand,
  contract,
  outputNorm,
}: TransformerLayer): Parameter[] {
  const norms = [attentionNorm, outputNorm].flatMap(({ gain, bias }) => [gain, bias]);
  return [...[qkv, merge, expand, contract].flatMap(parametersOf), ...norms];
}

/** [tokens, width] to the same shape. Unless a gradient will pass through, only the result stays in memory. */
export function transformerLayer(x: Value, layer: TransformerLayer, options: LayerOptions): Value {
  const { offsets, precision = "float32", dropout, innerDropout } = options;
  const backend = transformerBackend(x.tape.backend);
  const pass = { backend, precision };
  const masks: Step["masks"] = dropout?.rate
    ? [dropout, { ...dropout, seed: scramble(dropout.seed + 1) }]
    : [];
  const step = { layer, x: x.tensor, offsets, masks, innerDropout };
  const parameters = layerParameters(layer);
  const output = backend.empty(x.tensor.rows, x.tensor.cols);

  if (!x.tracked && !(x.tape.recording && parameters.some(({ trained }) => trained))) {
    backend.scope(() => forward(pass, output, step, activationsFor(pass, step, false)));
    return { tape: x.tape, tensor: output, tracked: false };
  }
  const saved = activationsFor(pass, step, true);
  backend.scope(() => forward(pass, output, step, saved));
  const { attentionNorm, outputNorm, ...others } = saved;
  const spent = [attentionNorm, outputNorm, others].flatMap((group) => Object.values(group));
  return recordLayer(
    x,
    parameters,
    output,
    (gradient, dx, gradients) => backward({ ...pass, gradients }, dx, step, saved, gradient),
    spent,
  );
}
