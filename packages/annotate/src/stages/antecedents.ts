import type { Anaphor } from "@referent/corpus";
import {
  buildExample,
  type ContextSentence,
  type TagCounts,
  WINDOW_SENTENCES,
  withoutPunctuation,
} from "@referent/corpus";
import { type Anaphoric, pooled } from "@referent/models";
import type { Span, Tree } from "@referent/text";
import type { LoadedModel } from "./stage.ts";

/** `start`, `end` and `head` index the tokens of the sentence. */
export interface FoundAnaphor extends Anaphor {
  sentence: number;
}

/** Tokens of one of the document's sentences, and the probability that they are the antecedent. */
export interface Ranked extends Span {
  sentence: number;
  score: number;
}

/**
 * Of equal strings, the nearest and lowest is kept. Counting tags on the caller's text, as `prepare` does on
 * a corpus, would let far-away sentences change an anaphor's candidates.
 */
const NO_TAG_COUNTS: TagCounts = new Map();

/** The sentences that an anaphor's candidates come from: those before it, and its own up to it. */
export function windowOf({ sentence, start }: Pick<FoundAnaphor, "sentence" | "start">): number[] {
  const first = Math.max(0, sentence - WINDOW_SENTENCES);
  return Array.from({ length: sentence - first + (start > 0 ? 1 : 0) }, (_, i) => first + i);
}

/** The anaphor as `prepare` would write it, so that the ranker meets what it was trained on. */
function toAnaphoric(found: FoundAnaphor, tokens: string[], treeOf: (sentence: number) => Tree): Anaphoric {
  const { sentence: own, ...anaphor } = found;
  const context = windowOf(found).map((sentence): ContextSentence => {
    const tree = treeOf(sentence);
    return { tree, end: sentence === own ? anaphor.start : tree.tokens.length, distance: own - sentence };
  });
  const unanswered = { id: "", document: "", antecedents: [], previousSentenceRight: null };
  const instance = { ...unanswered, tokens, tree: treeOf(own), anaphor, context };
  return buildExample({ ...instance, setting: "window" }, NO_TAG_COUNTS).example;
}

const PAUSE = /^([,;:.?!]+|--?)$/;
const PARTNERS = new Map([
  ["``", "''"],
  ["''", "``"],
  ["`", "'"],
  ["-LRB-", "-RRB-"],
  ["-RRB-", "-LRB-"],
]);

/** Without the stops and commas at its edges, nor marks whose partner lies outside it. */
function trimmed(tokens: string[], { start, end }: Span): Span {
  const isLoose = (i: number): boolean => {
    const partner = PARTNERS.get(tokens[i]);
    return partner === undefined ? PAUSE.test(tokens[i]) : !tokens.slice(start, end).includes(partner);
  };
  while (isLoose(start)) start++;
  while (isLoose(end - 1)) end--;
  return { start, end };
}

/** An anaphor's possible antecedents, best first. Their scores sum to 1. `tokens` are those of its sentence. */
export function rankAntecedents(
  { backend, network }: LoadedModel<"ranker">,
  anaphor: FoundAnaphor,
  tokens: string[],
  treeOf: (sentence: number) => Tree,
): Ranked[] {
  const window = windowOf(anaphor);
  const anaphoric = toAnaphoric(anaphor, tokens, treeOf);
  const candidates = network
    .choices(anaphoric)
    .filter(
      ({ sentence, start, end }) =>
        withoutPunctuation(anaphoric.context[sentence].slice(start, end)).length > 0,
    );
  if (candidates.length === 0) return [];

  const worded = { ...anaphoric, candidates };
  const probabilities = pooled(worded, network.scores(backend, [worded])[0]);
  return candidates
    .flatMap((candidate, i) => {
      const sentence = window[candidate.sentence];
      const score = probabilities[i];
      return score > 0 ? [{ sentence, ...trimmed(treeOf(sentence).tokens, candidate), score }] : [];
    })
    .sort((a, b) => b.score - a.score);
}
