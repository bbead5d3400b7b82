import type { TaggedSpan } from "@referent/corpus";
import type { Span } from "@referent/text";
import { groupBy } from "../../batching.ts";
import type { Anaphoric } from "../encode.ts";
import { isPredicate, type Predicate, predicatesOf } from "./predicates.ts";
import { CLAUSE, formOf, type Phrase, type Sentence, toSentence } from "./syntax.ts";
import { ATTITUDES, isContentWord, isWord, stem } from "./words.ts";

/** The ways in which a stretch of text is measured. `pronouns` are "it", "this" and "that" standing alone. */
export type Measure = "words" | "content" | "pronouns" | "verbs" | "atIssue" | "echoes";

/** A sentence that candidates come from. */
export interface Source extends Sentence {
  distance: number | null;
  /** By the place of their verbs. */
  predicates: Map<number, Predicate>;
  /** The phrases over each span, outermost first. */
  chains: Map<string, Phrase[]>;
  count(measure: Measure, start: number, end: number): number;
}

export interface AnaphorFacts {
  /** The pronoun, or "noun". */
  anaphor: string;
  /** What it does in its clause. The objects of "do" and of attitudes, and subjects of "be", are told apart. */
  use: string;
  anaphorForm: string;
  /** How many verbs come before it in its sentence, besides its own. */
  verbsBefore: number;
}

/** All that is worked out once for an anaphor, whichever candidate is asked about. */
export interface AnaphorContext {
  anaphor: Span;
  facts: AnaphorFacts;
  sources: Source[];
  /** What lies between the end of each source and the anaphor. */
  between: Record<Measure, number>[];
}

export const spanKey = ({ start, end }: Span): string => `${start} ${end}`;

export const verbOf = ({ verb }: Phrase, { words }: Sentence): string =>
  verb ? stem(words[verb.start]) : "";

/** Short enough that "decided" meets "decision". */
const root = (word: string): string => stem(word).slice(0, 4);

function useOf(parent: Phrase, sentence: Sentence): string {
  const verb = verbOf(parent, sentence);
  if (parent.tag === "VP") return verb === "do" ? "done" : ATTITUDES.has(verb) ? "said" : "object";
  if (CLAUSE.test(parent.tag)) return verb === "be" ? "described" : "subject";
  return parent.tag === "PP" ? "prepositional" : "other";
}

/** The anaphor's whole noun phrase, and then each phrase above it. */
function pathTo({ start, head }: Anaphoric["anaphor"], { phrases }: Sentence): Phrase[] {
  let phrase = phrases.findLast((one) => one.start <= head && head < one.end) ?? phrases[0];
  while (phrase.parent?.tag === "NP" && phrase.parent.start >= start) phrase = phrase.parent;
  const path = [phrase];
  for (let { parent } = phrase; parent; parent = parent.parent) path.push(parent);
  return path;
}

function toSource(
  sentence: Sentence,
  distance: number | null,
  anaphorRoots: Set<string>,
  anaphorPredicate?: Phrase,
): Source {
  const { words, pos, phrases } = sentence;
  const predicates = new Map(predicatesOf(sentence).map((one) => [one.verb.start, one]));
  const isOther = (i: number): boolean => predicates.has(i) && predicates.get(i)?.phrase !== anaphorPredicate;
  function prefixSums(test: (word: string, i: number) => unknown): Int32Array {
    const totals = new Int32Array(words.length + 1);
    for (const [i, word] of words.entries()) totals[i + 1] = totals[i] + (test(word, i) ? 1 : 0);
    return totals;
  }
  const totals = {
    words: prefixSums(isWord),
    content: prefixSums(isContentWord),
    pronouns: prefixSums((word, i) => word === "it" || (pos[i] === "DT" && /^th(is|at)$/.test(word))),
    verbs: prefixSums((_, i) => isOther(i)),
    atIssue: prefixSums((_, i) => isOther(i) && predicates.get(i)?.atIssue),
    echoes: prefixSums(
      (word) => anaphorRoots.size > 0 && isContentWord(word) && anaphorRoots.has(root(word)),
    ),
  };
  const count: Source["count"] = (measure, start, end) =>
    Math.max(
      0,
      totals[measure][Math.min(end, words.length)] - totals[measure][Math.min(start, words.length)],
    );
  return { ...sentence, distance, predicates, chains: groupBy(phrases, spanKey), count };
}

/** Where an example has no trees, its candidates are the nearest thing. */
function candidatesAsTree({ candidates }: Anaphoric, sentence: number): TaggedSpan[] {
  return candidates
    .filter((candidate) => candidate.sentence === sentence)
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .map(({ tag, start, end }) => [tag, start, end]);
}

export function contextOf(anaphoric: Anaphoric): AnaphorContext {
  const { tokens, anaphor, context, candidates, trees } = anaphoric;
  const own = toSentence(tokens, trees?.sentence ?? []);
  const path = pathTo(anaphor, own);
  const roots = new Set(tokens.slice(anaphor.start, anaphor.end).filter(isContentWord).map(root));
  const ownSource = toSource(own, 0, roots, path.find(isPredicate));

  const distances = new Map(candidates.map(({ sentence, distance }) => [sentence, distance]));
  const sources = context.map((words, i) => {
    const distance = distances.get(i) ?? null;
    // In a window, the anaphor's own sentence is cut short, and its phrases with it.
    if (distance === 0 && trees?.sentence) return ownSource;
    return toSource(toSentence(words, trees?.context[i] ?? candidatesAsTree(anaphoric, i)), distance, roots);
  });

  const passed = { words: 0, content: 0, pronouns: 0, verbs: 0, atIssue: 0, echoes: 0 };
  const between = sources.toReversed().map(({ distance, words, count }) => {
    const after = { ...passed };
    if (distance === null || distance < 0) return after;
    for (const measure of Object.keys(passed) as Measure[]) {
      passed[measure] += count(measure, 0, distance === 0 ? anaphor.start : words.length);
    }
    return after;
  });

  const clause = path.find(({ tag }) => CLAUSE.test(tag));
  const facts = {
    anaphor: anaphor.end - anaphor.start === 1 ? tokens[anaphor.head].toLowerCase() : "noun",
    use: useOf(path[1] ?? path[0], own),
    anaphorForm: clause ? formOf(clause) : "none",
    verbsBefore: Math.min(3, ownSource.count("verbs", 0, anaphor.start)),
  };
  return { anaphor, facts, sources, between: between.reverse() };
}
