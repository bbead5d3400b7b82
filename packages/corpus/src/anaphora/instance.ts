import type { Span, Tree } from "@referent/text";
import type { Setting } from "./example.ts";
import { withinOneWord, withoutPunctuation } from "./words.ts";

/** How many sentences before the anaphor's the `window` setting looks at. */
export const WINDOW_SENTENCES = 3;

export interface Anaphor extends Span {
  head: number;
}

/** A sentence that candidates are taken from. */
export interface ContextSentence {
  tree: Tree;
  /** Candidates end at or before this token. */
  end: number;
  distance: number | null;
}

/** An anaphor as a corpus gives it, in its own letter case and before candidates are listed. */
export interface Instance {
  id: string;
  document: string;
  setting: Setting;
  tokens: string[];
  /** Over `tokens`, where the corpus has one. */
  tree?: Tree;
  anaphor: Anaphor;
  shellNoun?: string;
  context: ContextSentence[];
  antecedents: string[][];
  previousSentenceRight: boolean | null;
  unusable?: string;
  /** The user's own, which the example keeps beside its fields. */
  fields?: object;
}

/** A running text. */
export interface Text {
  name: string;
  tokens: string[];
  /** In order, and not overlapping. */
  sentences: Span[];
  /** A tree over the sentence's tokens, or the reason why there is none. Asked only where needed. */
  treeOf(sentence: number): Tree | string;
}

/** An anaphor and what it points to. Positions index the whole text's tokens. */
export interface Link {
  id: string;
  anaphor: Anaphor;
  /** Each antecedent is a list of pieces, since it may be discontinuous. */
  antecedents: Span[][];
}

const OUTSIDE_TEXT = "a span lies outside the text";

/** What is left of an instance that cannot be used, so that a test set can still count it. */
export function unusableInstance(
  known: Pick<Instance, "id" | "document" | "setting"> & Partial<Instance>,
  reason: string,
): Instance {
  const anaphor = { start: 0, end: 0, head: 0 };
  return {
    tokens: [],
    anaphor,
    antecedents: [],
    previousSentenceRight: null,
    ...known,
    tree: undefined,
    context: [],
    unusable: reason,
  };
}

/** The context of an instance that stands alone: all of one sentence, at no known distance. */
export function wholeSentence(tree: Tree): ContextSentence[] {
  return [{ tree, end: tree.tokens.length, distance: null }];
}

/** Which sentences give candidates, and up to which of their tokens. */
type Reach = { sentence: number; end: number }[];

/** Is not handed the antecedents, so it cannot give their place away. */
function windowReach({ sentences }: Text, own: number, anaphorStart: number): Reach {
  const first = Math.max(0, own - WINDOW_SENTENCES);
  const before = sentences
    .slice(first, own)
    .map(({ start, end }, i) => ({ sentence: first + i, end: end - start }));
  return anaphorStart > 0 ? [...before, { sentence: own, end: anaphorStart }] : before;
}

/** The first sentence that ends after `position`, by bisection, since one document may be a whole corpus. */
function sentenceFrom({ sentences }: Text, position: number): number {
  let [low, high] = [0, sentences.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sentences[middle].end > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

function oracleReach(text: Text, pieces: Span[]): Reach {
  const { sentences } = text;
  const touched = new Set<number>();
  for (const { start, end } of pieces) {
    for (let i = sentenceFrom(text, start); i < sentences.length && sentences[i].start < end; i++)
      touched.add(i);
  }
  return [...touched]
    .sort((a, b) => a - b)
    .map((sentence) => ({ sentence, end: sentences[sentence].end - sentences[sentence].start }));
}

export function instanceInText(text: Text, link: Link, setting: Setting): Instance {
  const name = { id: `${text.name}:${link.id}`, document: text.name, setting };
  const tokensOf = ({ start, end }: Span): string[] => text.tokens.slice(start, end);
  const { head } = link.anaphor;
  const own = sentenceFrom(text, head);
  const sentence = text.sentences.at(own);
  if (!sentence || head < sentence.start) {
    return unusableInstance({ ...name, previousSentenceRight: false }, OUTSIDE_TEXT);
  }

  const anaphor = {
    start: Math.max(link.anaphor.start, sentence.start) - sentence.start,
    end: Math.min(link.anaphor.end, sentence.end) - sentence.start,
    head: head - sentence.start,
  };
  const antecedents = link.antecedents.map((pieces) => pieces.flatMap(tokensOf));
  const previous = own > 0 ? withoutPunctuation(tokensOf(text.sentences[own - 1])) : [];
  const previousSentenceRight = antecedents.some((one) => withinOneWord(withoutPunctuation(one), previous));
  const known = { ...name, tokens: tokensOf(sentence), anaphor, antecedents, previousSentenceRight };

  const pieces = link.antecedents.flat();
  if (pieces.length === 0) return unusableInstance(known, "no antecedent is marked");
  if (pieces.some(({ start, end }) => start < 0 || end <= start || end > text.tokens.length)) {
    return unusableInstance(known, OUTSIDE_TEXT);
  }
  const reach = setting === "window" ? windowReach(text, own, anaphor.start) : oracleReach(text, pieces);
  // Every tree is asked for before any is judged, so that a list of sentences to parse is complete.
  const trees = reach.map(({ sentence }) => text.treeOf(sentence));
  const ownTree = text.treeOf(own);
  const context: ContextSentence[] = [];
  for (const [i, tree] of trees.entries()) {
    if (typeof tree === "string") return unusableInstance(known, tree);
    context.push({ tree, end: reach[i].end, distance: own - reach[i].sentence });
  }
  return { ...known, context, tree: typeof ownTree === "string" ? undefined : ownTree };
}
