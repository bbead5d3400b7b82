import type { NameOdds } from "./name-model.ts";
import { isCapitalised, type Word } from "./word.ts";
import { ANIMATE_NOUNS, SPEECH_VERBS, TITLES } from "./word-lists.ts";

/** What a capital adds to the log odds of a name, where the sentence did not call for one. */
const CAPITAL = 5;
/** Neighbours count for less than they claim, since the two sides and repeated uses are not independent. */
const CONTEXT_WEIGHT = 0.8;
const BEYOND_DOUBT = 1;
const UNLIKELY_PLACE = -1.5;
/** A capital outweighs even the commonest word's prior, given a fitting place: "said Rabbit". */
const LOWEST_CASED_PRIOR = -6;

function context(odds: readonly NameOdds[], start: number, end: number): number {
  const before = start > 0 ? odds[start - 1].before : 0;
  const after = end < odds.length ? odds[end].after : 0;
  return CONTEXT_WEIGHT * (before + after);
}

/** A name that is also an ordinary word is not a name at every use: "Will said that he will". */
function fits(odds: readonly NameOdds[], i: number): boolean {
  return odds[i].prior > 0 || context(odds, i, i + 1) > UNLIKELY_PLACE;
}

/** The one word of a speech tag, as in `," rose asked` and `," said rose .`, is a name whatever else it means. */
function isTagged(words: readonly Word[], i: number): boolean {
  const endsQuote = (at: number): boolean =>
    at > 0 &&
    words[at].mark !== undefined &&
    words[at].mark.faces !== "open" &&
    words[at - 1].shape === "punctuation";
  if (i + 1 === words.length) return false;
  const inTag = endsQuote(i - 1)
    ? SPEECH_VERBS.has(words[i + 1].form)
    : endsQuote(i - 2) && words[i - 1].form === "said" && words[i + 1].shape === "punctuation";
  return inTag && !words[i].form.endsWith("ly");
}

/** Without case, a word is a name if its uses in the passage together say so, or one does beyond doubt. */
function findUncased(words: readonly Word[], odds: readonly NameOdds[]): number[] {
  const totals = new Map<string, number>();
  const names = new Set<string>();
  for (let i = 0; i < words.length; i++) {
    const { kind, prior } = odds[i];
    if (kind === "never") continue;
    const { form } = words[i];
    if (isTagged(words, i)) names.add(form);
    if (kind !== "listed" && kind !== "unlisted") continue;
    const evidence = context(odds, i, i + 1);
    totals.set(form, (totals.get(form) ?? prior) + evidence);
    if (prior + evidence > BEYOND_DOUBT) names.add(form);
  }
  for (const [form, total] of totals) if (total > 0) names.add(form);

  const people: number[] = [];
  for (let i = 0; i < words.length; i++) {
    if (odds[i].kind !== "never" && names.has(words[i].form) && fits(odds, i)) people.push(i);
  }
  return people;
}

/** With case, each run of capitalised words is judged whole, and a name found once is one throughout. */
function findCased(words: readonly Word[], odds: readonly NameOdds[]): number[] {
  const isForced = (i: number): boolean =>
    i === 0 ||
    words[i].shape === "upper" ||
    (words[i - 1].shape === "punctuation" && words[i - 1].form !== ",");
  const capitalised: number[] = [];
  const unforced = new Set<string>();
  for (let i = 0; i < words.length; i++) {
    if (!isCapitalised(words[i]) || odds[i].kind === "never") continue;
    capitalised.push(i);
    if (!isForced(i)) unforced.add(words[i].form);
  }
  const isProper = (i: number): boolean => {
    if (!isForced(i)) return true;
    if (!unforced.has(words[i].form)) return odds[i].prior + context(odds, i, i + 1) > 0;
    // Being first in a sentence suits any name, so only the next word tells "Will ran" from "Will you".
    const isLast = i + 1 === words.length;
    return isLast || odds[i].prior > 0 || isCapitalised(words[i + 1]) || odds[i + 1].after > UNLIKELY_PLACE;
  };
  const runs = consecutive(capitalised.filter(isProper));

  const names = new Set<string>();
  const accepted = runs.map((run) => {
    const [start, end] = [run[0], run[0] + run.length];
    if (run.every((i) => odds[i].kind === "otherProper")) return false;
    const titled = start > 0 && isCapitalised(words[start - 1]) && TITLES.has(words[start - 1].form);
    const prior = run.reduce((highest, i) => Math.max(highest, odds[i].prior), Number.NEGATIVE_INFINITY);
    const capital = run.some((i) => unforced.has(words[i].form)) ? CAPITAL : 0;
    const isName = titled || Math.max(prior, LOWEST_CASED_PRIOR) + capital + context(odds, start, end) > 0;
    if (isName) for (const i of run) names.add(words[i].form);
    return isName;
  });
  return runs.filter((run, r) => accepted[r] || run.every((i) => names.has(words[i].form))).flat();
}

function consecutive(positions: readonly number[]): number[][] {
  const runs: number[][] = [];
  positions.forEach((position, i) => {
    if (i > 0 && positions[i - 1] === position - 1) runs[runs.length - 1].push(position);
    else runs.push([position]);
  });
  return runs;
}

/** The positions of the tokens of people's names, in order. Titles are not part of a name. */
export function findPeople(words: readonly Word[], odds: readonly NameOdds[], cased: boolean): number[] {
  return cased ? findCased(words, odds) : findUncased(words, odds);
}

/** CBT's retagging: one token stands for a longer name, and "the fox" is a person. */
export function retagForCbt(words: readonly Word[], people: readonly number[]): number[] {
  const named = new Set(people);
  const kept = new Set(people.filter((i) => !named.has(i - 1)));
  for (let i = 1; i < words.length; i++) {
    if (words[i - 1].form === "the" && ANIMATE_NOUNS.has(words[i].form) && !named.has(i + 1)) kept.add(i);
  }
  return [...kept].sort((a, b) => a - b);
}
