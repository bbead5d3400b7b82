import { ReferentError } from "@referent/common";
import { concat, gelu, type Linear, layerNorm, project, type Value } from "@referent/engine";
import type { Steps } from "@referent/text";
import { frozenOn } from "./frozen.ts";
import type { Reading } from "./lower-layers.ts";
import type { EncoderWeights } from "./weights.ts";

/** The decoder is loaded this many sub-words at a time, so that it is never all in memory as 32-bit floats. */
const PART = 2048;

function headOf({ pretrained: { name, weights } }: Reading): NonNullable<EncoderWeights["head"]> {
  if (weights.head) return weights.head;
  throw new ReferentError({
    code: "ENCODER_UNSUPPORTED",
    file: name,
    cause: "this encoder has no head that predicts masked words",
    remedy: "Name one that has, such as FacebookAI/roberta-base or distilbert/distilbert-base-uncased.",
  });
}

function* decoderParts(reading: Reading): Generator<Linear> {
  const { decoder } = headOf(reading);
  const frozen = frozenOn(reading.backend, reading.pretrained, reading.settings.precision);
  for (let start = 0; start < decoder.weight.rows; start += PART) {
    yield frozen.linear(decoder, start, Math.min(start + PART, decoder.weight.rows));
  }
}

export function* loadHead(reading: Reading): Steps<void> {
  for (const _ of decoderParts(reading)) yield;
}

/** [rows, width] to [rows, vocabulary]. The head is frozen, and gradients pass through it. */
export function maskedWordLogits(reading: Reading, states: Value): Value {
  const { transform, norm } = headOf(reading);
  const frozen = frozenOn(reading.backend, reading.pretrained, reading.settings.precision);
  const transformed = layerNorm(gelu(project(states, frozen.linear(transform))), frozen.norm(norm));
  return concat(...Array.from(decoderParts(reading), (part) => project(transformed, part)));
}
