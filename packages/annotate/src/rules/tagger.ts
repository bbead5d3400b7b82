import { BLANK } from "@referent/corpus";
import { isCapitalised, type Word, wordOf } from "./word.ts";

/** Where in the model's weights a feature's row starts. It has a weight for each tag. */
export type Row = number;

export interface TaggerModel {
  tags: readonly string[];
  /** The tags that a word was seen with, commonest first. Those of a `closed` word are its only choices. */
  lexicon: ReadonlyMap<string, { tags: readonly number[]; closed: boolean }>;
  weights: Int8Array;
  row(feature: string): Row;
}

/** A word's choices, and the rows that it brings to its own choice and to its neighbours'. */
export interface TaggerEntry {
  isMark: boolean;
  /** The word if it is frequent, and else its ending. */
  name: string;
  uncasedChoices: readonly number[];
  casedChoices: readonly number[];
  own: Row[];
  uncasedShape: Row;
  firstShape: Row;
  innerShape: Row;
  /** By the previous tag, filled as needed. */
  afterTag: Row[];
  asPrevious: Row;
  asSecondPrevious: Row;
  asNext: Row;
  classAsNext: Row;
  classAsSecondNext: Row;
}

export interface Tagger {
  /** Slow, so callers keep the result for each word. */
  entryOf(word: Word): TaggerEntry;
  /** Penn tags for one sentence. */
  tag(sentence: readonly TaggerEntry[], cased: boolean): string[];
}

const OPEN_CLASSES = "NN NNS NNP NNPS JJ JJR JJS RB VB VBD VBG VBN VBP VBZ CD UH FW".split(" ");

function fixedTag({ form, mark, terminal }: Word): string | undefined {
  if (form === BLANK) return "NN";
  if (terminal) return ".";
  if (mark?.faces === "open") return "``";
  if (mark?.kind === "double") return "''";
  if (form === ",") return ",";
  if ([":", ";", "-", "--", "..."].includes(form)) return ":";
  if (/^-[lr][rsc]b-$/.test(form)) return form[1] === "l" ? "-LRB-" : "-RRB-";
  return undefined;
}

function entryOf(word: Word, { tags, lexicon, row }: TaggerModel): TaggerEntry {
  const { form, shape } = word;
  const fixed = fixedTag(word);
  const known = fixed ? { tags: [tags.indexOf(fixed)], closed: true } : lexicon.get(form);
  const seenOr = (more: string[]): number[] => [
    ...new Set([...(known?.tags ?? []), ...more.map((tag) => tags.indexOf(tag))]),
  ];
  const choices = known?.closed ? known.tags : seenOr(OPEN_CLASSES);
  const name = known?.closed ? form : `-${form.slice(-2)}`;
  const ambiguity = known?.closed ? known.tags.slice(0, 3).join() : name;
  const endings = [1, 2, 3, 4].map((length) => `end${length} ${form.slice(-length)}`);
  const spelling = [`start ${form.slice(0, 2)}`, `hyphen ${form.includes("-")}`, ...endings];
  return {
    isMark: word.mark !== undefined,
    name,
    uncasedChoices: choices,
    casedChoices: known?.closed && isCapitalised(word) ? seenOr(["NNP", "NNPS"]) : choices,
    own: [`word ${known ? form : "?"}`, ...(known?.closed ? [] : spelling)].map(row),
    uncasedShape: row(`uncased ${isCapitalised(word) ? "lower" : shape}`),
    firstShape: row(`first ${shape}`),
    innerShape: row(`inner ${shape}`),
    afterTag: [],
    asPrevious: row(`word-1 ${name}`),
    asSecondPrevious: row(`word-2 ${name}`),
    asNext: row(`word+1 ${name}`),
    classAsNext: row(`class+1 ${ambiguity}`),
    classAsSecondNext: row(`class+2 ${ambiguity}`),
  };
}

/** A greedy perceptron, left to right, that scores only the tags which a word can have. */
function createTagger(model: TaggerModel): Tagger {
  const { tags, weights, row } = model;
  const edge = tags.length;
  const outside = entryOf(wordOf(""), model);
  const history = Array.from({ length: edge + 1 }, (_, last) => ({
    alone: row(`tag-1 ${last}`),
    after: Array.from({ length: edge + 1 }, (_, second) => row(`tags-2 ${second} ${last}`)),
  }));

  function activeRows(
    sentence: readonly TaggerEntry[],
    i: number,
    cased: boolean,
    last: number,
    second: number,
  ): Row[] {
    const entry = sentence[i];
    const previous = i > 0 ? sentence[i - 1] : outside;
    const next = i + 1 < sentence.length ? sentence[i + 1] : outside;
    const casedShape = i === 0 || previous.isMark ? entry.firstShape : entry.innerShape;
    entry.afterTag[last] ??= row(`after ${last} ${entry.name}`);
    const rows = [
      entry.own[0],
      cased ? casedShape : entry.uncasedShape,
      history[last].alone,
      history[last].after[second],
      entry.afterTag[last],
      previous.asPrevious,
      (i > 1 ? sentence[i - 2] : outside).asSecondPrevious,
      next.asNext,
      next.classAsNext,
      (i + 2 < sentence.length ? sentence[i + 2] : outside).classAsSecondNext,
    ];
    for (let k = 1; k < entry.own.length; k++) rows.push(entry.own[k]);
    return rows;
  }

  return {
    entryOf: (word) => entryOf(word, model),
    tag(sentence, cased) {
      const chosen: string[] = [];
      let last = edge;
      let second = edge;
      for (let i = 0; i < sentence.length; i++) {
        const choices = cased ? sentence[i].casedChoices : sentence[i].uncasedChoices;
        let tag = choices[0];
        if (choices.length > 1) {
          const rows = activeRows(sentence, i, cased, last, second);
          tag = best(choices, rows, weights);
        }
        chosen.push(tags[tag]);
        second = last;
        last = tag;
      }
      return chosen;
    },
  };
}

function best(choices: readonly number[], rows: readonly Row[], weights: TaggerModel["weights"]): number {
  let winner = choices[0];
  let highest = Number.NEGATIVE_INFINITY;
  for (const tag of choices) {
    let score = 0;
    for (let i = 0; i < rows.length; i++) score += weights[rows[i] + tag];
    if (score > highest) {
      highest = score;
      winner = tag;
    }
  }
  return winner;
}

/** The frozen table. A row is `tag, weight, tag, weight…`. */
export interface TaggerData {
  tags: string[];
  lexicon: [form: string, closed: 0 | 1, ...tags: number[]][];
  rows: [feature: string, ...pairs: number[]][];
}

export function unpackTagger({ tags, lexicon, rows }: TaggerData): Tagger {
  // Row 0 stays zero, for features that the model does not have.
  const weights = new Int8Array((rows.length + 1) * tags.length);
  const starts = new Map<string, Row>();
  for (const [feature, ...pairs] of rows) {
    const start = (starts.size + 1) * tags.length;
    starts.set(feature, start);
    for (let i = 0; i < pairs.length; i += 2) weights[start + pairs[i]] = pairs[i + 1];
  }
  return createTagger({
    tags,
    lexicon: new Map(lexicon.map(([form, closed, ...seen]) => [form, { tags: seen, closed: closed === 1 }])),
    weights,
    row: (feature) => starts.get(feature) ?? 0,
  });
}
