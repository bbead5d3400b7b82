import { ReferentError } from "@referent/common";
import type { AdamUpdate, Backend, Mask, Product, Tensor } from "../backend.ts";

/**
 * How roughly a product may round its operands.
 * A back end may be more exact than it is asked to be, as where the processor lacks the instructions.
 */
export type Precision = "float32" | "bfloat16" | "int8";

/** The right side of many products, rounded and laid out once. Only the back end that made it can read it. */
export interface PackedMatrix {
  readonly rows: number;
  readonly cols: number;
  readonly precision: Precision;
}

/** y = a · b + bias + addend, and then an activation. A packed `b` takes no `transposeA` or `transposeB`. */
export interface FusedProduct extends Product {
  a: Tensor;
  b: Tensor | PackedMatrix;
  /** For a `b` that is not packed. By default float32. */
  precision?: Precision;
  /** The shape of the result. It may be the result itself. */
  addend?: Tensor;
  /** `gelu` gives GELU(y), and writes y to `before` if that is given. `geluGradient` gives y · GELU′(before). */
  activation?: "gelu" | "geluGradient";
  before?: Tensor;
}

/** What a layer norm's backward pass needs of its forward pass. */
export interface NormState {
  /** [rows, cols]: each row with mean 0 and variance 1. It may be the norm's `x`. */
  normalised: Tensor;
  /** [rows, 1]: 1 / √(variance + epsilon) */
  scales: Tensor;
}

/** Each row of dropout(x) + residual is normalised, multiplied by `gain` and shifted by `bias`. */
export interface Normalisation {
  x: Tensor;
  mask?: Mask;
  residual?: Tensor;
  /** Both [1, cols]. */
  gain: Tensor;
  bias: Tensor;
  epsilon: number;
  /** Written, if it is given. */
  state?: NormState;
}

export interface NormalisationGradient {
  /** Of the norm's result. */
  gradient: Tensor;
  gain: Tensor;
  state: NormState;
  /** Both [1, cols], and written if they are given. */
  dGain?: Tensor;
  dBias?: Tensor;
}

/** softmax(q · kᵀ / √headWidth) · v, for each head, within each of some packed sequences. */
export interface Attention {
  /** [tokens, 3·width]: the queries, the keys and the values, each with its heads side by side. */
  qkv: Tensor;
  /** Sequence s is rows offsets[s] up to offsets[s + 1], and is not empty. */
  offsets: Int32Array;
  heads: number;
  precision?: Precision;
}

export interface AttentionGradient extends Attention {
  /** Of the heads' results. */
  gradient: Tensor;
}

export interface AdamWUpdate extends AdamUpdate {
  /** The weights that are updated are first multiplied by 1 − rate · decay. */
  decay: number;
}

/**
 * What a transformer needs from hardware, besides a `Backend`. Each operation overwrites `out`, which the caller
 * made, so the caller can keep a result while a scope frees the temporaries that led to it.
 * `out` is none of the operands, unless a comment allows it.
 */
export interface TransformerBackend extends Backend {
  /**
   * A tensor that lives until its scope ends, and holds anything until it is written. With a precision other than
   * float32 it may be stored as bfloat16. Then only `dropout` and the operations below take it, and not as a bias, gain or scale.
   */
  empty(rows: number, cols: number, precision?: Precision): Tensor;
  /** Says that a tensor of this scope will not be used again, so that later ones may take its memory. */
  release?(tensor: Tensor): void;
  /** A copy of `b`, or of its transpose, that lives until `close`. */
  pack(b: Tensor, options: { precision: Precision; transpose?: boolean }): PackedMatrix;
  product(out: Tensor, product: FusedProduct): void;
  /** x · Φ(x), with the normal distribution's Φ. Given a `gradient`, it is gradient · GELU′(x) instead. */
  gelu(out: Tensor, x: Tensor, gradient?: Tensor): void;
  /** `out` is [1, cols]. */
  sumRows(out: Tensor, x: Tensor): void;
  layerNorm(out: Tensor, normalisation: Normalisation): void;
  /** `out` is the gradient of the sum that was normalised. */
  layerNormGradient(out: Tensor, normalisation: NormalisationGradient): void;
  /** `out` is [tokens, width]. */
  attend(out: Tensor, attention: Attention): void;
  /** `out` is the gradient of `qkv`. */
  attendGradient(out: Tensor, attention: AttentionGradient): void;
  adamW(update: AdamWUpdate): void;
}

export const isPacked = (b: Tensor | PackedMatrix): b is PackedMatrix => "precision" in b;

const runsTransformers = (backend: Backend): backend is TransformerBackend => "attend" in backend;

export function transformerBackend(backend: Backend): TransformerBackend {
  if (runsTransformers(backend)) return backend;
  throw new ReferentError({
    code: "BACKEND_UNSUITABLE",
    cause: `the ${backend.name} back end lacks the operations of a TransformerBackend`,
    remedy: "Use one of Referent's own back ends, or add those operations to this one.",
  });
}
