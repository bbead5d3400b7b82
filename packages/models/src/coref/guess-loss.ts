// Distillation: a model learns to give a teacher's chances, and to read each word as the teacher does.
import { AGREEMENTS } from "@referent/cast";
import type { Random } from "@referent/common";
import { constant, dots, offsetsOf, range, scale, subtract, sum, type Value } from "@referent/engine";
import { byRow, softLoss } from "../pointer-loss.ts";
import type { Taught } from "./guesses.ts";
import { ROUGH_WEIGHT } from "./link-loss.ts";
import { CLASSES, NOTHING } from "./mention-scorer.ts";
import type { Coref, Reading } from "./network.ts";
import { choiceOf } from "./rough-scorer.ts";
import { shortlistOf } from "./shortlist.ts";
import { spanLoss } from "./span-predictor.ts";
import { lengthOf, type Passage } from "./windows.ts";
import { AGREEMENT_WEIGHT, headsOf } from "./word-loss.ts";

export type TaughtPart = Passage & { taught: Taught };

/** A less likely mention's ends teach nothing. */
const LEAST_SPANNED = 0.3;

/** The squared distance from the teacher's states, as a share of their own size. */
function stateLoss(parts: TaughtPart[], { states }: Reading): Value {
  const { tape, tensor } = states;
  const [targets, weights] = [new Float32Array(tensor.rows * tensor.cols), new Float32Array(tensor.rows)];
  const rows = offsetsOf(parts.map(lengthOf));
  for (const [p, { taught, start, end }] of parts.entries()) {
    targets.set(taught.statesOf(start, end), rows[p] * tensor.cols);
    weights.fill(1 / (tensor.cols * taught.size ** 2), rows[p], rows[p + 1]);
  }
  const errors = subtract(states, constant(tape, tensor.rows, tensor.cols, targets));
  return sum(dots(dots(errors, errors), constant(tape, tensor.rows, 1, weights)));
}

function wordLosses(parts: TaughtPart[], { wordScores, spanScorer }: Reading): Value[] {
  const words = headsOf(parts).map((word) => ({ ...word, guess: word.part.taught.byHead.get(word.head) }));
  const classes = new Float32Array(words.length * CLASSES.length);
  const agreements = new Float32Array(words.length * AGREEMENTS.length);
  for (const { row, guess } of words) {
    if (!guess) classes[row * CLASSES.length + NOTHING] = 1;
    else {
      classes.set(guess.classes, row * CLASSES.length);
      const weight = AGREEMENT_WEIGHT * (1 - guess.classes[NOTHING]);
      for (const [i, chance] of guess.agreements.entries())
        agreements[row * AGREEMENTS.length + i] = weight * chance;
    }
  }

  const spanned = words.flatMap(({ guess, ...word }) =>
    guess && 1 - guess.classes[NOTHING] >= LEAST_SPANNED
      ? { ...word, start: guess.start, end: guess.end }
      : [],
  );
  return [
    softLoss(byRow(wordScores.classes), classes),
    softLoss(byRow(wordScores.agreements), agreements),
    ...spanLoss(spanScorer, "start", spanned),
    ...spanLoss(spanScorer, "end", spanned),
  ];
}

function linkLosses(coref: Coref, parts: TaughtPart[], reading: Reading, noise: Random): Value[] {
  const mentions = reading.mentions.flat();
  const firsts = offsetsOf(reading.mentions.map(({ length }) => length));
  const lessons = parts.flatMap(({ taught }, p) =>
    Array.from(range(firsts[p], firsts[p + 1])).flatMap((i) => {
      const choice = choiceOf(mentions, i, firsts[p]);
      if (mentions[i].isClause || choice.antecedents.length === 0) return [];
      return { ...choice, chances: new Map(taught.byHead.get(mentions[i].head)?.links) };
    }),
  );
  if (lessons.length === 0) return [];

  const rough = coref.rough.score(reading.vectors, mentions, lessons);
  const shortlist = shortlistOf(lessons, rough, coref.config.antecedents);
  const links = coref.scorePairs(reading.vectors, mentions, shortlist, noise);
  const [roughly, fully] = [rough, links].map(({ scores }) => new Float32Array(scores.tensor.rows));
  for (const [s, { antecedents, chances }] of lessons.entries()) {
    let alone = 1;
    for (const chance of chances.values()) alone -= chance;
    fully[links.offsets[s]] = Math.max(0, alone);
    if (chances.size === 0) continue;
    const chanceOf = (j: number): number => chances.get(mentions[j].head) ?? 0;
    for (let k = 0; k < antecedents.length; k++) roughly[rough.offsets[s] + k] = chanceOf(antecedents[k]);
    for (const [k, j] of shortlist.choices[s].antecedents.entries())
      fully[links.offsets[s] + 1 + k] = chanceOf(j);
  }
  return [softLoss(links, fully), scale(softLoss(rough, roughly), ROUGH_WEIGHT)];
}

export function guessLosses(coref: Coref, parts: TaughtPart[], reading: Reading, noise: Random): Value[] {
  return [
    scale(stateLoss(parts, reading), coref.config.stateWeight),
    ...wordLosses(parts, reading),
    ...linkLosses(coref, parts, reading, noise),
  ];
}
