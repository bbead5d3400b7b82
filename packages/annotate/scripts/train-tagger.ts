// Rebuilds data/tagger.js: an averaged perceptron, shown each sentence both cased and lower-cased.
import { seeded } from "@referent/common";
import { memoize } from "../src/rules/memoize.ts";
import { createTagger, type Row, type TaggerData, type TaggerModel } from "../src/rules/tagger.ts";
import { wordOf } from "../src/rules/word.ts";
import { writeData } from "./data-files.ts";
import { readGum, readMasc, type TaggedSentence } from "./treebanks.ts";

const EPOCHS = 5;
/** Rarer words stay unknown, which teaches the tagger to read endings. */
const KNOWN_FROM = 3;
/** A word this frequent is taken to have shown all its tags. */
const CLOSED_FROM = 25;
const LEAST_TAG_SHARE = 0.01;
/** Rarer tags are slips in the treebank. */
const LEAST_TAG_COUNT = 20;
const LEAST_WEIGHT = 1.7;
const WEIGHT_SCALE = 3;
const MOST_ROWS = 400_000;

function frequencies<T>(items: readonly T[]): [T, number][] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function buildLexicon(sentences: TaggedSentence[], tags: string[]): TaggerModel["lexicon"] {
  const seen = new Map<string, number[]>();
  for (const sentence of sentences) {
    sentence.tokens.forEach((token, i) => {
      const { form } = wordOf(token);
      const tag = tags.indexOf(sentence.tags[i]);
      if (!seen.has(form)) seen.set(form, []);
      if (tag >= 0) seen.get(form)?.push(tag);
    });
  }
  const known = [...seen].filter(([, all]) => all.length >= KNOWN_FROM);
  return new Map(
    known.map(([form, all]) => {
      const usual = frequencies(all).filter(([, count]) => count >= LEAST_TAG_SHARE * all.length);
      const closed = all.length >= CLOSED_FROM || wordOf(form).shape === "punctuation";
      return [form, { tags: usual.map(([tag]) => tag), closed }];
    }),
  );
}

const sentences = [...(await readMasc("train")), ...(await readGum())];
const tags = frequencies(sentences.flatMap((sentence) => sentence.tags))
  .filter(([, count]) => count >= LEAST_TAG_COUNT)
  .map(([tag]) => tag);
const lexicon = buildLexicon(sentences, tags);

const weights = new Float32Array(MOST_ROWS * tags.length);
/** Each update times its step, summed, from which a weight's average follows at the end. */
const timed = new Float64Array(weights.length);
const rows = new Map<string, Row>();
const tagger = createTagger({
  tags,
  lexicon,
  weights,
  row(feature) {
    if (!rows.has(feature)) rows.set(feature, rows.size * tags.length);
    if (rows.size > MOST_ROWS) throw new Error("The features have outgrown MOST_ROWS.");
    return rows.get(feature) as Row;
  },
});

const entryOf = memoize((token) => tagger.entryOf(wordOf(token)));
const lessons = sentences.flatMap((sentence) => [true, false].map((cased) => ({ ...sentence, cased })));
let step = 0;
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (const lesson of seeded("tagger", epoch).shuffle(lessons)) {
    step++;
    tagger.tag(lesson.tokens.map(entryOf), lesson.cased, (position, active, guess) => {
      const gold = tags.indexOf(lesson.tags[position]);
      if (gold === guess || gold < 0) return;
      for (const row of active) {
        weights[row + gold]++;
        weights[row + guess]--;
        timed[row + gold] += step;
        timed[row + guess] -= step;
      }
    });
  }
}

const averaged = (row: Row): number[] =>
  tags.flatMap((_, tag) => {
    const weight = weights[row + tag] - timed[row + tag] / step;
    const byte = Math.max(-127, Math.min(127, Math.round(weight * WEIGHT_SCALE)));
    return Math.abs(weight) < LEAST_WEIGHT ? [] : [tag, byte];
  });

const data: TaggerData = {
  tags,
  lexicon: [...lexicon].map(([form, entry]) => [form, entry.closed ? 1 : 0, ...entry.tags]),
  rows: [...rows]
    .map(([feature, row]): TaggerData["rows"][number] => [feature, ...averaged(row)])
    .filter((entry) => entry.length > 1),
};
await writeData("tagger", "Made by scripts/train-tagger.ts from MASC and GUM. See CREDITS.md.", data);
