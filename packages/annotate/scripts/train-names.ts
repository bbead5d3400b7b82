// Rebuilds data/names.js from unlabelled books. Words that plainly speak and nod in a novel seed a naive
// Bayes model of the words beside names; that model then judges every word, book by book.
import { contextKey, ending, isNameable, type NameData } from "../src/rules/name-model.ts";
import { countUsage, findCapitalised, readNovels } from "./books.ts";
import { writeData } from "./data-files.ts";

/** A word in fewer books is left out, so that a training novel's own cast is as new as an unseen one's. */
const LEAST_BOOKS = 5;
/** A word in more books is not a name unless some novel has it in its cast. */
const WIDESPREAD = 100;
const CONTEXT_WORDS = 4000;
/** Names are contrasted with content words, so the commonest words are left out of that side. */
const FUNCTION_WORDS = 150;

const { forms, novels } = await readNovels();
const usage = countUsage({ forms, novels });
const byUse = forms.map((_, id) => id).sort((a, b) => usage.uses[b] - usage.uses[a] || a - b);
const isRare = (id: number): boolean => usage.books[id] < LEAST_BOOKS;
const isOftenCast = (id: number): boolean => usage.inCasts[id] >= 0.05 * usage.books[id];

interface Contexts {
  keys: Map<string, number>;
  /** By word id: the index of its key. */
  keyOf: number[];
  /** By key: the log odds that it adds to the next word, and to the previous one. */
  before: Float64Array;
  after: Float64Array;
}

/** Compares the neighbours of each novel's cast with those of other content words. */
function learnContexts(): Contexts {
  const frequent = new Set(byUse.filter((id) => !isOftenCast(id)).slice(0, CONTEXT_WORDS));
  const functionWords = new Set(byUse.slice(0, FUNCTION_WORDS));
  const isContent = forms.map((form, id) => isNameable(form) && !functionWords.has(id) && !isOftenCast(id));
  const keys = new Map<string, number>();
  const keyOf = forms.map((form, id) => {
    const key = frequent.has(id) ? form : contextKey(form, isOftenCast(id) || isRare(id));
    if (!keys.has(key)) keys.set(key, keys.size);
    return keys.get(key) as number;
  });
  const [names, others] = [0, 1].map(() => ({
    before: new Float64Array(keys.size),
    after: new Float64Array(keys.size),
    uses: 0,
  }));
  novels.forEach((novel, book) => {
    const inCast = new Uint8Array(forms.length);
    for (const word of usage.casts[book]) inCast[word] = 1;
    for (let i = 1; i < novel.length - 1; i++) {
      if (!inCast[novel[i]] && !isContent[novel[i]]) continue;
      const counts = inCast[novel[i]] ? names : others;
      counts.before[keyOf[novel[i - 1]]]++;
      counts.after[keyOf[novel[i + 1]]]++;
      counts.uses++;
    }
  });
  const logRatios = (side: "before" | "after"): Float64Array =>
    names[side].map((count, key) =>
      Math.log((count / names.uses + 1e-6) / (others[side][key] / others.uses + 1e-6)),
    );
  return { keys, keyOf, before: logRatios("before"), after: logRatios("after") };
}

/** Places and interjections stand where names do, but seldom act or own. */
function mayBePerson(id: number): boolean {
  const { uses, books, acts, owns, located, inCasts } = usage;
  if (inCasts[id] === 0 && books[id] >= WIDESPREAD) return false;
  return (
    isRare(id) ||
    isOftenCast(id) ||
    (acts[id] + owns[id] >= 0.004 * uses[id] && located[id] < 0.06 * uses[id])
  );
}

/** By word id: its weight in the novels where it behaves as a name, and in all. */
function weighUses({ keyOf, before, after }: Contexts): { asName: Float64Array; asAny: Float64Array } {
  const counter = (): Float64Array => new Float64Array(forms.length);
  const [asName, asAny] = [counter(), counter()];
  novels.forEach((novel, book) => {
    const [uses, evidence] = [counter(), counter()];
    const present: number[] = [];
    for (let i = 1; i < novel.length - 1; i++) {
      if (uses[novel[i]]++ === 0) present.push(novel[i]);
      evidence[novel[i]] += before[keyOf[novel[i - 1]]] + after[keyOf[novel[i + 1]]];
    }
    for (const word of present) {
      // The root keeps one novel's hero from outweighing all other books.
      const weight = Math.sqrt(uses[word]);
      asAny[word] += weight;
      if (usage.casts[book].has(word) || (evidence[word] > 0 && mayBePerson(word))) asName[word] += weight;
    }
  });
  return { asName, asAny };
}

const contexts = learnContexts();
const { asName, asAny } = weighUses(contexts);
const capitalised = await findCapitalised(LEAST_BOOKS);

function isOtherProperNoun(id: number): boolean {
  const { uses, owns, located, inCasts } = usage;
  const isPlace = located[id] >= 0.1 * uses[id] && owns[id] >= 0.002 * uses[id] && inCasts[id] === 0;
  return asName[id] < 0.1 * asAny[id] && (isPlace || capitalised.has(forms[id]));
}

const logOdds = (yes: number, all: number): number => Math.log((yes + 0.02) / (all - yes + 1));
/** Books that only mention a name often fail to show it as one, so a likely name's odds are too low. */
const sharpened = (odds: number): number => odds + Math.max(0, Math.min(odds + 0.5, 2));
const tenths = (value: number): number => Math.round(10 * value);

/** What the endings of rare words say, which is all that an unlisted word brings. */
function learnEndings(rare: number[]): NameData["endings"] {
  const sums = new Map<string, [yes: number, all: number]>();
  for (const id of rare) {
    const [yes, all] = sums.get(ending(forms[id])) ?? [0, 0];
    const weight = Math.sqrt(usage.uses[id]);
    sums.set(ending(forms[id]), [yes + asName[id] * weight, all + asAny[id] * weight]);
  }
  return [...sums]
    .filter(([, [, all]]) => all >= 200)
    .map(([key, [yes, all]]) => [key, tenths(logOdds(yes + 50, all + 100))]);
}

const nameable = byUse.filter((id) => isNameable(forms[id]));
const listed = nameable.filter((id) => !isRare(id));
const ordinary = listed.filter((id) => !isOtherProperNoun(id));
const isEverName = (id: number): boolean => asName[id] >= 0.005 * asAny[id];
const spelt = (ids: number[]): string =>
  ids
    .map((id) => forms[id])
    .sort()
    .join(" ");

const data: NameData = {
  common: spelt(ordinary.filter((id) => !isEverName(id))),
  otherProper: spelt(listed.filter(isOtherProperNoun)),
  names: ordinary
    .filter(isEverName)
    .map((id) => [forms[id], tenths(sharpened(logOdds(asName[id], asAny[id])))]),
  endings: learnEndings(nameable.filter(isRare)),
  contexts: [...contexts.keys].map(([key, i]) => [
    key,
    tenths(contexts.before[i]),
    tenths(contexts.after[i]),
  ]),
};
const credit = "Made by scripts/train-names.ts from LAMBADA's and CBT's training books. See CREDITS.md.";
await writeData("names", credit, data);
