import { ReferentError } from "@referent/common";
import type { SafetensorsReader } from "@referent/engine";
import { type Architecture, DAMAGED } from "./architecture.ts";

/** A tensor that stays in its file until it is wanted. */
export interface StoredMatrix {
  rows: number;
  cols: number;
  /** All rows, or those from `start` up to `end`. */
  read(start?: number, end?: number): Float32Array;
}

/** A linear layer, whose weight is [outputs, inputs] as PyTorch has it, or a layer norm. */
export interface StoredPair {
  weight: StoredMatrix;
  bias: StoredMatrix;
}

export const LINEARS = ["qkv", "merge", "expand", "contract"] as const;

export interface StoredLayer
  extends Record<"merge" | "expand" | "contract" | "attentionNorm" | "outputNorm", StoredPair> {
  /** The three projections, one below the other. */
  qkv: StoredPair;
}

/** An encoder's tensors by their part, whatever its family calls them. */
export interface EncoderWeights {
  words: StoredMatrix;
  positions: StoredMatrix;
  tokenTypes?: StoredMatrix;
  embeddingNorm: StoredPair;
  layers: StoredLayer[];
  /** The masked language model's head. A model that was trained further for another use has none. */
  head?: Record<"transform" | "norm" | "decoder", StoredPair>;
}

const BERT_NAMES = {
  layer: "encoder.layer",
  qkv: ["attention.self.query", "attention.self.key", "attention.self.value"],
  merge: "attention.output.dense",
  attentionNorm: "attention.output.LayerNorm",
  expand: "intermediate.dense",
  contract: "output.dense",
  outputNorm: "output.LayerNorm",
  transform: "cls.predictions.transform.dense",
  norm: "cls.predictions.transform.LayerNorm",
  decoder: "cls.predictions.decoder",
  decoderBias: "cls.predictions.bias",
};

const NAMES: Record<Architecture["family"], typeof BERT_NAMES> = {
  bert: BERT_NAMES,
  roberta: {
    ...BERT_NAMES,
    transform: "lm_head.dense",
    norm: "lm_head.layer_norm",
    decoder: "lm_head.decoder",
    decoderBias: "lm_head.bias",
  },
  distilbert: {
    layer: "transformer.layer",
    qkv: ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
    merge: "attention.out_lin",
    attentionNorm: "sa_layer_norm",
    expand: "ffn.lin1",
    contract: "ffn.lin2",
    outputNorm: "output_layer_norm",
    transform: "vocab_transform",
    norm: "vocab_layer_norm",
    decoder: "vocab_projector",
    decoderBias: "vocab_projector.bias",
  },
};

/** The values of `parts` end to end, as a matrix with `cols` columns. */
function joined(parts: StoredMatrix[], cols: number): StoredMatrix {
  const size = parts[0].rows * parts[0].cols;
  const rows = (parts.length * size) / cols;
  function read(start = 0, end = rows): Float32Array {
    const values = new Float32Array(rows * cols);
    for (const [i, part] of parts.entries()) values.set(part.read(), i * size);
    return values.subarray(start * cols, end * cols);
  }
  return { rows, cols, read };
}

/** Finds every tensor and checks its shape. No values are read. */
export function findWeights(
  reader: SafetensorsReader,
  architecture: Architecture,
  file: string,
): EncoderWeights {
  const { family, width, inner, vocabulary, tokenTypes } = architecture;
  const names = NAMES[family];

  /** A model with a head puts its family before a name, and the first BERTs say gamma and beta. */
  function find(name: string): string | undefined {
    const old = name.replace(/Norm\.weight$/, "Norm.gamma").replace(/Norm\.bias$/, "Norm.beta");
    return [name, old, `${family}.${name}`, `${family}.${old}`].find((key) => reader.entries.has(key));
  }

  function matrix(name: string, ...shape: number[]): StoredMatrix {
    const key = find(name) ?? name;
    const found = reader.entries.get(key)?.shape.join("×");
    if (found !== shape.join("×")) {
      const cause = `config.json needs "${name}" of ${shape.join("×")}, and the weights have ${found ?? "none"}`;
      throw new ReferentError({ ...DAMAGED, file, cause });
    }
    // Refuses a type that cannot be read, now instead of in mid-text.
    reader.values(key, 0, 0);
    const [rows, cols] = shape.length === 1 ? [1, shape[0]] : shape;
    return { rows, cols, read: (start = 0, end = rows) => reader.values(key, start * cols, end * cols) };
  }

  const pair = (name: string, outputs: number, ...inputs: number[]): StoredPair => ({
    weight: matrix(`${name}.weight`, outputs, ...inputs),
    bias: matrix(`${name}.bias`, outputs),
  });

  function layer(index: number): StoredLayer {
    const prefix = `${names.layer}.${index}.`;
    const qkv = names.qkv.map((name) => pair(prefix + name, width, width));
    const [weights, biases] = [qkv.map(({ weight }) => weight), qkv.map(({ bias }) => bias)];
    return {
      qkv: { weight: joined(weights, width), bias: joined(biases, 3 * width) },
      merge: pair(prefix + names.merge, width, width),
      attentionNorm: pair(prefix + names.attentionNorm, width),
      expand: pair(prefix + names.expand, inner, width),
      contract: pair(prefix + names.contract, width, inner),
      outputNorm: pair(prefix + names.outputNorm, width),
    };
  }

  const words = matrix("embeddings.word_embeddings.weight", vocabulary, width);
  const layers: StoredLayer[] = [];
  while (layers.length < architecture.layers) layers.push(layer(layers.length));
  const weights: EncoderWeights = {
    words,
    positions: matrix("embeddings.position_embeddings.weight", architecture.positions, width),
    embeddingNorm: pair("embeddings.LayerNorm", width),
    layers,
  };
  if (tokenTypes > 0)
    weights.tokenTypes = matrix("embeddings.token_type_embeddings.weight", tokenTypes, width);
  if (!find(`${names.transform}.weight`)) return weights;

  // The decoder's weight is usually the table of words, and is then stored once.
  const own = `${names.decoder}.weight`;
  const decoder = {
    weight: find(own) ? matrix(own, vocabulary, width) : words,
    bias: matrix(find(names.decoderBias) ?? `${names.decoder}.bias`, vocabulary),
  };
  return {
    ...weights,
    head: { transform: pair(names.transform, width, width), norm: pair(names.norm, width), decoder },
  };
}
