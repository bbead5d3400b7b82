import type { Vocabularies } from "../vocabulary.ts";
import type { FeatureGroup } from "./config.ts";
import { type Lexicon, MAX_NAMES, PRONOUNS } from "./lexicon.ts";
import { entityOf, posOf } from "./passage.ts";
import type { Reading } from "./reading.ts";

/** Given a passage, a function from a token's position to the feature's value. */
type Measure = (passage: Reading, lexicon: Lexicon) => (i: number) => number;

export interface ScalarFeature {
  name: string;
  group: FeatureGroup;
  measure: Measure;
}

export interface EmbeddedFeature extends ScalarFeature {
  /** The rows of its table. Larger values share the last. */
  rows: number | ((vocabularies: Vocabularies) => number);
}

/** How many words, up to three, beside token i equal those beside the blank. `side` is -1 or 1. */
function matchLength({ words, gap }: Reading, i: number, side: number): number {
  let length = 0;
  for (; length < 3 && i !== gap; length++) {
    const offset = side * (length + 1);
    if (gap + offset < 0 || gap + offset >= words.length || words[i + offset] !== words[gap + offset]) break;
  }
  return length;
}

/** A feature of PERSON tokens, each known by its place n among them. It is 0 elsewhere. */
function ofPersons(holds: (passage: Reading, n: number) => boolean): Measure {
  return (passage) => {
    const values = new Uint8Array(passage.words.length);
    for (const [n, i] of passage.persons.entries()) values[i] = Number(holds(passage, n));
    return (i) => values[i];
  };
}

/** 0 for none, then the pronouns, then the passage's names. */
const speaker: Measure =
  ({ quote, quotes, words, names }, lexicon) =>
  (i) => {
    const at = quote[i] === 0 ? -1 : quotes[3 * quote[i] - 1];
    if (at < 0) return 0;
    const rank = names.get(words[at]);
    return rank === undefined ? lexicon.pronoun[words[at]] : 1 + PRONOUNS.length + rank;
  };

/** Two steps for each doubling of the distance, and the side. */
const distance: Measure =
  ({ gap }) =>
  (i) =>
    2 * Math.round(2 * Math.log2(1 + Math.abs(gap - i))) + Number(i > gap);

/** How many content words of the blank's sentence a token's sentence holds, and whether the token is one. */
const overlap: Measure = ({ words, content, sentence, gap }) => {
  const query = sentence[Math.min(gap, words.length - 1)];
  const asked = new Set(words.filter((_, i) => content[i] && sentence[i] === query));
  const shared = new Int32Array(sentence[words.length - 1] + 1);
  for (let i = 0; i < words.length; i++) if (asked.has(words[i])) shared[sentence[i]]++;
  return (i) =>
    2 * (sentence[i] === query ? 7 : Math.min(shared[sentence[i]], 6)) + Number(asked.has(words[i]));
};

/** How many other occurrences of the word come later, up to three, and how often it occurs. */
const mentions: Measure = ({ words, counts, content }) => {
  const seen = new Map<number, number>();
  const later = words.map((word, i) => {
    seen.set(word, (seen.get(word) ?? 0) + 1);
    return counts[i] - (seen.get(word) ?? 0);
  });
  return (i) => content[i] * (4 * Math.round(2 * Math.log2(1 + counts[i])) + Math.min(later[i], 3));
};

export const EMBEDDED: EmbeddedFeature[] = [
  {
    name: "pos",
    group: "standard",
    rows: (v) => v.pos.length,
    measure:
      (p, { pos }) =>
      (i) =>
        pos[posOf(p.tokens[i])],
  },
  {
    name: "entity",
    group: "entity",
    rows: (v) => v.entities.length,
    measure:
      (p, { entities }) =>
      (i) =>
        entities[entityOf(p.tokens[i])],
  },
  { name: "sentence", group: "discourse", rows: 64, measure: (p) => (i) => p.sentence[i] },
  { name: "quote", group: "speaker", rows: 64, measure: (p) => (i) => p.quote[i] },
  { name: "speaker", group: "speaker", rows: 1 + PRONOUNS.length + MAX_NAMES, measure: speaker },
  { name: "distance", group: "proximity", rows: 44, measure: distance },
  { name: "overlap", group: "proximity", rows: 16, measure: overlap },
  { name: "mentions", group: "proximity", rows: 44, measure: mentions },
  {
    name: "neighbours",
    group: "proximity",
    rows: 16,
    measure: (p) => (i) => 4 * matchLength(p, i, -1) + matchLength(p, i, 1),
  },
];

export const SCALARS: ScalarFeature[] = [
  {
    name: "frequency",
    group: "standard",
    measure: (p) => (i) => (p.content[i] * p.counts[i]) / p.words.length,
  },
  {
    name: "match",
    group: "standard",
    measure: (p) => (i) => 0.5 * Math.max(matchLength(p, i, -1), matchLength(p, i, 1)),
  },
  { name: "amongLastThree", group: "entity", measure: ofPersons((p, n) => n >= p.persons.length - 3) },
  {
    name: "inLastSentence",
    group: "entity",
    measure: ofPersons((p, n) => p.sentence[p.persons[n]] === p.sentence.at(-1)),
  },
  {
    name: "sameAsPrevious",
    group: "entity",
    measure: ofPersons((p, n) => p.words[p.persons[n]] === p.words[p.persons[n - 1]]),
  },
  {
    name: "sameAsNext",
    group: "entity",
    measure: ofPersons((p, n) => p.words[p.persons[n]] === p.words[p.persons[n + 1]]),
  },
];
