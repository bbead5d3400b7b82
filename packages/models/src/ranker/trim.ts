import { type AnaphoraExample, candidateTokens, withinOneWord, withoutPunctuation } from "@referent/corpus";
import type { Span } from "@referent/text";
import { groupBy } from "../batching.ts";
import { contextOf, type Source } from "./cues/context.ts";
import { conjuncts, isAdverbial, type Phrase, roleOf, VERB } from "./cues/syntax.ts";
import type { Anaphoric, Choice } from "./encode.ts";

// An antecedent often leaves out what hangs on either end of its clause, and is then no constituent:
// "After the storm, [the bridge was shut], although it was sound."

/** On each side of a phrase, so that a list of clauses cannot give a number of spans that is its square. */
const MOST_CUTS = 6;
const PAUSE = /^[,;:—–(-]+$/;

/** A place to start or end, and what sort of thing that drops. The phrase's own edge drops "". */
type Cut = [at: number, drops: string];

function starts(phrase: Phrase): Cut[] {
  const { tag, head, children } = phrase;
  const later = conjuncts(phrase).slice(1, -1);
  if (later.length > 0) return later.map(({ start }) => [start, "conjunct"]);
  if (tag !== "S" || head?.tag !== "VP") return [];
  const subject = children.findLastIndex((one) => /^(NP|S|SBAR)$/.test(one.tag) && one.end <= head.start);
  return subject > 0 ? [[children[subject].start, children[subject - 1].tag]] : [];
}

/** Before each conjunction, adverbial clause or pause that follows the verb, down the phrase's right edge. */
function ends(phrase: Phrase, verb: Phrase, source: Source): Cut[] {
  const cuts: Cut[] = [];
  for (let edge: Phrase | undefined = phrase; edge && cuts.length < MOST_CUTS; edge = edge.children.at(-1)) {
    if (!/^(S|VP)$/.test(edge.tag)) continue;
    for (const [i, part] of edge.children.entries()) {
      const kept = edge.children[i - 1];
      if (!kept || part.start < verb.end || /^(CC|IN|TO|MD)/.test(kept.tag)) continue;
      const paused = PAUSE.test(source.words[part.start - 1]);
      // After a verb, a pause mostly leads to its complement: "said, …".
      const detached = (paused && !VERB.test(kept.tag)) || part.tag === "CC" || isAdverbial(part, source);
      if (!detached) continue;
      const kind = /^(S|SBAR|VP)$/.test(part.tag) ? roleOf(part, source) : part.tag;
      cuts.push([kept.end, paused ? `, ${kind}` : kind]);
    }
  }
  return cuts;
}

/** `given` are the sentence's candidates, and `length` is how much of it they may take. */
function* trimmingsOf(
  source: Source,
  given: Span[],
  length: number,
): Generator<Span & Pick<Choice, "tag" | "trim">> {
  const wordsOf = ({ start, end }: Span): string =>
    `${source.count("words", 0, start)} ${source.count("words", 0, end)}`;
  const seen = new Set([...given, ...source.phrases].map(wordsOf));
  for (const phrase of source.phrases) {
    const { tag, verb } = phrase;
    if (!verb || !/^(S|VP|SINV|SQ)$/.test(tag)) continue;
    const lefts: Cut[] = [[phrase.start, ""], ...starts(phrase).slice(0, MOST_CUTS)];
    const rights: Cut[] = [[phrase.end, ""], ...ends(phrase, verb, source).slice(0, MOST_CUTS)];
    for (const [start, left] of lefts) {
      for (const [end, right] of rights) {
        const key = wordsOf({ start, end });
        const dropped = source.count("words", phrase.start, start) + source.count("words", end, phrase.end);
        // With one word less it would be right whenever the whole phrase is.
        if (end > length || dropped < 2 || source.count("words", start, end) === 0 || seen.has(key)) continue;
        seen.add(key);
        yield { tag, start, end, trim: { whole: { start: phrase.start, end: phrase.end }, left, right } };
      }
    }
  }
}

/** The clauses and verb phrases of the candidates' sentences, less what may hang on their ends. */
export function trimmings(anaphoric: Anaphoric): Choice[] {
  const bySentence = groupBy(anaphoric.candidates, ({ sentence }) => sentence);
  return contextOf(anaphoric).sources.flatMap((source, sentence) => {
    const given = bySentence.get(sentence);
    if (!given) return [];
    const spans = trimmingsOf(source, given, anaphoric.context[sentence].length);
    return Array.from(spans, (span) => ({ ...span, sentence, distance: source.distance, depth: 0 }));
  });
}

/** An antecedent's words as the context has them, since whoever wrote "didn't" meant its "did n't". */
function wordsIn(context: string[][], antecedent: string): string[] {
  const words = withoutPunctuation(antecedent.split(/\s/));
  const letters = words.join("");
  for (const sentence of context.map(withoutPunctuation)) {
    for (let start = 0; start < sentence.length; start++) {
      let [end, matched] = [start, 0];
      while (end < sentence.length && letters.startsWith(sentence[end], matched))
        matched += sentence[end++].length;
      if (matched === letters.length) return sentence.slice(start, end);
    }
  }
  return words;
}

/** The example with its trimmings among its candidates. They are marked only once they have been chosen. */
export function withTrimmings(example: AnaphoraExample): AnaphoraExample {
  if (example.unusable !== undefined) return example;
  const answers = example.antecedents.map((text) => wordsIn(example.context, text));
  const marked = trimmings(example).map((choice) => {
    const words = withoutPunctuation(candidateTokens(example, choice));
    return { ...choice, positive: answers.some((answer) => withinOneWord(words, answer)) };
  });
  return { ...example, candidates: [...example.candidates, ...marked] };
}
