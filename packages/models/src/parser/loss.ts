import type { Random } from "@referent/common";
import type { Sentence } from "@referent/corpus";
import {
  add,
  constant,
  crossEntropy,
  dense,
  multiply,
  read,
  scale,
  sum,
  type Tape,
  type Value,
} from "@referent/engine";
import type { Span } from "@referent/text";
import { vary } from "../sentence/vary.ts";
import { idsOf } from "../vocabulary.ts";
import { toChains } from "./chains.ts";
import { cell, marginals } from "./chart.ts";
import { labelLogits, type Parser, type Reading, readSentences } from "./network.ts";

/**
 * Σ −log p(tree). The chart is summed off the tape, so this is the loss's tangent at the present scores:
 * it has the same value, and the same gradient, which is each span's chance less 1 if it is in the tree.
 */
function treeLoss({ scores, charts, offsets }: Reading, phrases: Span[][]): Value {
  const values = read(scores);
  const slopes = new Float32Array(values.length);
  let intercept = 0;
  for (const [s, spans] of phrases.entries()) {
    const chart = values.subarray(charts[s], charts[s + 1]);
    const { logTotal, chances } = marginals(chart, offsets[s + 1] - offsets[s]);
    intercept += chances.reduce((rest, chance, i) => rest - chance * chart[i], logTotal);
    // Tiny chances would become subnormal numbers, on which processors are many times slower.
    slopes.set(
      chances.map((chance) => (chance < 1e-9 ? 0 : chance)),
      charts[s],
    );
    for (const { start, end } of spans) slopes[charts[s] + cell(start, end)] -= 1;
  }
  const { tape } = scores;
  return add(
    sum(multiply(scores, constant(tape, slopes.length, 1, slopes))),
    constant(tape, 1, 1, Float32Array.of(intercept)),
  );
}

/** The negative log-likelihood of the brackets, their labels and the tags, for each token. */
export function parserLoss(tape: Tape, parser: Parser, batch: Sentence[], noise: Random): Value {
  const { config, vocabularies } = parser;
  const sentences = batch.map((sentence) => vary(sentence, config, noise));
  const reading = readSentences(tape, parser, sentences, noise);
  const chains = sentences.map(({ brackets = [] }) => toChains(brackets));
  const tags = Int32Array.from(
    sentences.flatMap(({ pos = [] }) => pos),
    idsOf(vocabularies.pos),
  );
  const labels = Int32Array.from(
    chains.flat().map(({ label }) => label),
    idsOf(vocabularies.labels),
  );
  const losses = [treeLoss(reading, chains), crossEntropy(dense(reading.states, parser.pos), tags)];
  if (labels.length > 0) losses.push(crossEntropy(labelLogits(parser, reading, chains), labels));
  return scale(losses.reduce(add), 1 / tags.length);
}
