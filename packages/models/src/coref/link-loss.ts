import type { Random } from "@referent/common";
import { gather, offsetsOf, range, scale, type Value } from "@referent/engine";
import { joinIds } from "../packed.ts";
import { pointerLoss, type Scores } from "../pointer-loss.ts";
import type { Label, Labels, MarkedPart } from "./labels.ts";
import type { Mention } from "./mention.ts";
import type { Coref, Reading } from "./network.ts";
import { sharesName } from "./pair-features.ts";
import { choiceOf } from "./rough-scorer.ts";
import { type Choice, shortlistOf } from "./shortlist.ts";

export const ROUGH_WEIGHT = 0.5;

/** A choice, and which of its antecedents are right. */
interface Lesson extends Choice {
  isRight(antecedent: number): boolean;
}

/** `mentions[first]` is the first of this mention's part. Nothing where the corpus teaches nothing. */
function lessonOf(
  mentions: Mention[],
  marked: (Label | undefined)[],
  i: number,
  first: number,
  { marks }: Labels,
): Lesson[] {
  const entity = marked[i]?.entity;
  if (mentions[i].isClause || (entity === undefined && (marks === "few" || marks === "people"))) return [];
  const isKin = (j: number): boolean => entity !== undefined && marked[j]?.entity === entity;
  const isUnmarked = (j: number): boolean => marked[j] === undefined;
  if (marks === "people") return [{ ...choiceOf(mentions, i, first, (j) => !isUnmarked(j)), isRight: isKin }];
  const kin = marks === "few" ? mentions.filter((_, j) => j >= first && j < i && isKin(j)) : [];

  // Two mentions that the corpus leaves out may well be of one entity.
  if ((entity === undefined && marks === "some") || (marks === "few" && kin.length === 0)) {
    const choice = choiceOf(mentions, i, first, (j) => !isUnmarked(j));
    return [{ ...choice, isRight: () => false }];
  }
  const isUnknown = (j: number): boolean =>
    isUnmarked(j) &&
    (mentions[j].isPronoun || kin.some((other) => other.isPronoun || sharesName(other, mentions[j])));
  const choice = choiceOf(mentions, i, first, marks === "few" ? (j) => !isUnknown(j) : undefined);
  return [{ ...choice, isRight: isKin }];
}

const placesOf = (antecedents: Int32Array, isRight: Lesson["isRight"]): number[] =>
  Array.from(antecedents.keys()).filter((k) => isRight(antecedents[k]));

/** The loss over the segments that have a right entry. */
function lossWhereRight({ scores, offsets }: Scores, right: number[][]): Value[] {
  const kept = [...right.keys()].filter((s) => right[s].length > 0);
  if (kept.length === 0) return [];
  const rows = kept.map((s) => range(offsets[s], offsets[s + 1]));
  const some = {
    scores: gather(scores, joinIds(rows)),
    offsets: offsetsOf(rows.map(({ length }) => length)),
  };
  return [
    pointerLoss(
      some,
      kept.map((s) => right[s]),
    ),
  ];
}

/** The losses of the rough and the full scores: −log of the mass on each mention's right antecedents. */
export function linkLosses(coref: Coref, parts: MarkedPart[], reading: Reading, noise: Random): Value[] {
  const mentions = reading.mentions.flat();
  const marked = parts.flatMap(({ labels }, p) =>
    reading.mentions[p].map(({ head }) => labels.byHead.get(head)),
  );
  const firsts = offsetsOf(reading.mentions.map(({ length }) => length));
  const lessons = parts
    .flatMap(({ labels }, p) =>
      Array.from(range(firsts[p], firsts[p + 1])).flatMap((i) =>
        lessonOf(mentions, marked, i, firsts[p], labels),
      ),
    )
    .filter(({ antecedents }) => antecedents.length > 0);
  if (lessons.length === 0) return [];

  const rough = coref.rough.score(reading.vectors, mentions, lessons);
  const shortlist = shortlistOf(lessons, rough, coref.config.antecedents);
  const links = coref.scorePairs(reading.vectors, mentions, shortlist, noise);
  const roughlyRight = lessons.map(({ antecedents, isRight }) => placesOf(antecedents, isRight));
  // Entry 0 is for no antecedent, which is the best answer left when the right ones missed the shortlist.
  const right = lessons.map(({ isRight }, s) => {
    const entries = placesOf(shortlist.choices[s].antecedents, isRight).map((k) => k + 1);
    return entries.length > 0 ? entries : [0];
  });
  return [
    pointerLoss(links, right),
    ...lossWhereRight(rough, roughlyRight).map((loss) => scale(loss, ROUGH_WEIGHT)),
  ];
}
