import { excerpt, ReferentError, validate } from "@referent/common";
import { z } from "zod";

const FAMILIES = ["bert", "roberta", "distilbert"] as const;

/** An encoder's sizes, from its config.json. */
export interface Architecture {
  family: (typeof FAMILIES)[number];
  layers: number;
  width: number;
  heads: number;
  /** The width inside a feed-forward network. */
  inner: number;
  vocabulary: number;
  /** The rows of the table of positions, and the first that is used. */
  positions: number;
  firstPosition: number;
  /** The rows of the table of token types. DistilBERT has none. */
  tokenTypes: number;
  epsilon: number;
}

export const DAMAGED = { code: "ENCODER_DAMAGED", remedy: "Copy or download the encoder again." };

export const UNSUPPORTED = {
  code: "ENCODER_UNSUPPORTED",
  remedy: "Name a BERT, RoBERTa or DistilBERT model, such as FacebookAI/roberta-base.",
};

/** What would make the same weights compute something else. */
const variantSchema = z.object({
  hidden_act: z.literal("gelu").optional(),
  activation: z.literal("gelu").optional(),
  position_embedding_type: z.literal("absolute").optional(),
  is_decoder: z.literal(false).optional(),
});

const size = z.int().positive();
const tables = { vocab_size: size, max_position_embeddings: size };

const bertSchema = z.object({
  ...tables,
  num_hidden_layers: size,
  hidden_size: size,
  num_attention_heads: size,
  intermediate_size: size,
  type_vocab_size: size.default(2),
  layer_norm_eps: z.number().positive().default(1e-12),
  pad_token_id: z.int().min(0).nullish(),
});

const distilbertSchema = z
  .object({ ...tables, n_layers: size, dim: size, n_heads: size, hidden_dim: size })
  .transform((config) => ({
    ...config,
    num_hidden_layers: config.n_layers,
    hidden_size: config.dim,
    num_attention_heads: config.n_heads,
    intermediate_size: config.hidden_dim,
    type_vocab_size: 0,
    layer_norm_eps: 1e-12,
    pad_token_id: 0,
  }));

export function parseArchitecture(json: unknown, file: string): Architecture {
  const { model_type } = validate(z.object({ model_type: z.string() }), json, { ...UNSUPPORTED, file });
  const family = FAMILIES.find((name) => name === model_type);
  if (!family) {
    throw new ReferentError({
      ...UNSUPPORTED,
      file,
      cause: `Referent cannot run a model of type ${excerpt(model_type)}`,
    });
  }
  validate(variantSchema, json, { ...UNSUPPORTED, file });
  const config = validate(family === "distilbert" ? distilbertSchema : bertSchema, json, {
    ...DAMAGED,
    file,
  });
  if (config.hidden_size % config.num_attention_heads !== 0) {
    throw new ReferentError({
      ...DAMAGED,
      file,
      cause: "the width is not a multiple of the number of heads",
    });
  }
  return {
    family,
    layers: config.num_hidden_layers,
    width: config.hidden_size,
    heads: config.num_attention_heads,
    inner: config.intermediate_size,
    vocabulary: config.vocab_size,
    positions: config.max_position_embeddings,
    // RoBERTa counts positions from just after its padding token's id.
    firstPosition: family === "roberta" ? (config.pad_token_id ?? 1) + 1 : 0,
    tokenTypes: config.type_vocab_size,
    epsilon: config.layer_norm_eps,
  };
}
