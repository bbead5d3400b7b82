// Rebuilds data/names.js from unlabelled books. Words that plainly speak and nod in a novel seed a model
// of the words beside names; that model then judges every word, book by book.
import { contextKey, ending, isNameable, type NameData } from "../src/name-model.ts";
import { tokenize } from "../src/tokenizer.ts";
import { isCapitalised, wordOf } from "../src/word.ts";
import { DETERMINERS, SPEECH_VERBS } from "../src/word-lists.ts";
import { texts, writeData } from "./data-files.ts";

/** A word in fewer books is left out, so that a training novel's own cast is as new as an unseen one's. */
const LEAST_BOOKS = 5;
const CONTEXT_WORDS = 4000;
/** Names are contrasted with content words, so the commonest words are left out of that side. */
const FUNCTION_WORDS = 150;
const GESTURES = "nodded smiled laughed sighed shrugged frowned grinned chuckled glanced stared looked knew";
const HUMAN_VERBS = new Set([...SPEECH_VERBS, ...GESTURES.split(" ")]);
const HONORIFICS = new Set(["mr.", "mrs.", "ms.", "dr.", "mr", "mrs"]);
const CLAUSE_STARTS = new Set([".", "''", "'", "?", "!"]);

const forms: string[] = [];
const ids = new Map<string, number>();
function idOf(token: string): number {
  let id = ids.get(token);
  if (id === undefined) {
    const { form } = wordOf(token);
    id = form === token ? forms.push(form) - 1 : idOf(form);
    ids.set(form === token ? form : token, id);
  }
  return id;
}

const novels: Int32Array[] = [];
for await (const text of texts("lambada/novels")) {
  novels.push(new Int32Array((text.match(/\S+/g) ?? []).map(idOf)));
}

const counter = (): Float64Array => new Float64Array(forms.length);
const flags = (set: ReadonlySet<string>): boolean[] => forms.map((form) => set.has(form));
const [determiner, humanVerb, honorific, clauseStart] = [
  DETERMINERS,
  HUMAN_VERBS,
  HONORIFICS,
  CLAUSE_STARTS,
].map(flags);
const nameable = forms.map((form) => isNameable(wordOf(form)));
const [possessive, inside] = ["'s", "in"].map(idOf);

// First pass: how each word is used, overall and in each novel.
const total = { uses: counter(), books: counter(), acts: counter(), owns: counter(), located: counter() };
const casts = novels.map((novel) => {
  const [uses, determined, acts] = [counter(), counter(), counter()];
  const present: number[] = [];
  for (let i = 1; i < novel.length - 1; i++) {
    const [before, word, after] = [novel[i - 1], novel[i], novel[i + 1]];
    if (uses[word]++ === 0) present.push(word);
    if (determiner[before]) determined[word]++;
    if (honorific[before] || (clauseStart[before] && humanVerb[after])) acts[word]++;
    if (after === possessive) total.owns[word]++;
    if (before === inside) total.located[word]++;
  }
  for (const word of present) {
    total.uses[word] += uses[word];
    total.acts[word] += acts[word];
    total.books[word]++;
  }
  const speaks = (word: number): boolean => acts[word] >= Math.max(3, 0.03 * uses[word]);
  return new Set(present.filter((w) => nameable[w] && speaks(w) && determined[w] < 0.1 * uses[w]));
});

// Second pass: the words beside the cast, and beside other content words.
const byUse = forms.map((_, id) => id).sort((a, b) => total.uses[b] - total.uses[a] || a - b);
const inCasts = counter();
for (const cast of casts) for (const word of cast) inCasts[word]++;
const oftenCast = (id: number): boolean => inCasts[id] >= 0.05 * total.books[id];
const contexts = new Set(byUse.filter((id) => !oftenCast(id)).slice(0, CONTEXT_WORDS));
const functionWords = new Set(byUse.slice(0, FUNCTION_WORDS));
const content = forms.map((_, id) => nameable[id] && !functionWords.has(id) && !oftenCast(id));
const keys = new Map<string, number>();
const keyOf = forms.map((form, id) => {
  const key = contexts.has(id) ? form : contextKey(form, oftenCast(id) || total.books[id] < LEAST_BOOKS);
  if (!keys.has(key)) keys.set(key, keys.size);
  return keys.get(key) as number;
});
const neighbours = () => ({
  before: new Float64Array(keys.size),
  after: new Float64Array(keys.size),
  uses: 0,
});
const [ofNames, ofOthers] = [neighbours(), neighbours()];
novels.forEach((novel, book) => {
  const cast = new Uint8Array(forms.length);
  for (const word of casts[book]) cast[word] = 1;
  for (let i = 1; i < novel.length - 1; i++) {
    if (!cast[novel[i]] && !content[novel[i]]) continue;
    const side = cast[novel[i]] ? ofNames : ofOthers;
    side.before[keyOf[novel[i - 1]]]++;
    side.after[keyOf[novel[i + 1]]]++;
    side.uses++;
  }
});
const [before, after] = (["before", "after"] as const).map((side) =>
  ofNames[side].map((count, key) => {
    const ratio = (count / ofNames.uses + 1e-6) / (ofOthers[side][key] / ofOthers.uses + 1e-6);
    return Math.log(ratio);
  }),
);

// Third pass: the share of each word's uses that fall in novels where it behaves as a name.
const isPersonal = (id: number): boolean =>
  total.books[id] < LEAST_BOOKS ||
  oftenCast(id) ||
  (total.acts[id] + total.owns[id] >= 0.004 * total.uses[id] && total.located[id] < 0.06 * total.uses[id]);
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
    const fits = (inCasts[word] > 0 || total.books[word] < 100) && evidence[word] > 0;
    asAny[word] += weight;
    if (casts[book].has(word) || (fits && isPersonal(word))) asName[word] += weight;
  }
});

// Cased books show which words always have a capital. Those that are not people are places, peoples or days.
const casedBooks = new Map<string, { books: number; capitals: number; uses: number }>();
for await (const text of texts("cbt/books")) {
  const seen = new Set<string>();
  for (const sentence of tokenize(text)) {
    const words = sentence.map(({ token }) => wordOf(token));
    words.forEach((word, i) => {
      if (i === 0 || words[i - 1].shape !== "lower") return;
      const counts = casedBooks.get(word.form) ?? { books: 0, capitals: 0, uses: 0 };
      casedBooks.set(word.form, counts);
      counts.uses++;
      if (isCapitalised(word)) counts.capitals++;
      if (!seen.has(word.form)) counts.books++;
      seen.add(word.form);
    });
  }
}
function isOtherProperNoun(id: number): boolean {
  const cased = casedBooks.get(forms[id]);
  const capitalised = cased !== undefined && cased.books >= LEAST_BOOKS && cased.capitals > 0.8 * cased.uses;
  const place = total.located[id] >= 0.1 * total.uses[id] && total.owns[id] >= 0.002 * total.uses[id];
  return asName[id] < 0.1 * asAny[id] && (capitalised || (place && inCasts[id] === 0));
}

const logOdds = (yes: number, all: number): number => Math.log((yes + 0.02) / (all - yes + 1));
/** Books that only mention a name often fail to show it as one, so a likely name's odds are too low. */
const sharpened = (odds: number): number => odds + Math.max(0, Math.min(odds + 0.5, 2));
const tenths = (value: number): number => Math.round(10 * value);
const candidates = byUse.filter((id) => nameable[id]);
const listed = candidates.filter((id) => total.books[id] >= LEAST_BOOKS);
const endings = new Map<string, [number, number]>();
for (const id of candidates.filter((id) => total.books[id] < LEAST_BOOKS)) {
  const [yes, all] = endings.get(ending(forms[id])) ?? [0, 0];
  endings.set(ending(forms[id]), [
    yes + asName[id] * Math.sqrt(total.uses[id]),
    all + asAny[id] * Math.sqrt(total.uses[id]),
  ]);
}
const spelt = (list: number[]): string =>
  list
    .map((id) => forms[id])
    .sort()
    .join(" ");
const mayBeName = (id: number): boolean => asName[id] >= 0.005 * asAny[id];

const data: NameData = {
  common: spelt(listed.filter((id) => !mayBeName(id) && !isOtherProperNoun(id))),
  otherProper: spelt(listed.filter(isOtherProperNoun)),
  names: listed
    .filter((id) => mayBeName(id) && !isOtherProperNoun(id))
    .map((id) => [forms[id], tenths(sharpened(logOdds(asName[id], asAny[id])))]),
  endings: [...endings]
    .filter(([, [, all]]) => all >= 200)
    .map(([key, [yes, all]]) => [key, tenths(logOdds(yes + 50, all + 100))]),
  contexts: [...keys].map(([key, index]) => [key, tenths(before[index]), tenths(after[index])]),
};
await writeData(
  "names",
  "Made by scripts/train-names.ts from LAMBADA's and CBT's training books. See CREDITS.md.",
  data,
);
