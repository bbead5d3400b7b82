import { EARLIER_SENTENCES } from "@referent/corpus";
import { anaphorCandidates, type Cues, type Verdict } from "@referent/models";
import { type Document, inPieces, pennTokensOf, type Span, type Tree } from "@referent/text";
import { type FoundAnaphor, rankAntecedents, windowOf } from "./antecedents.ts";
import { headOf, tokensAt } from "./named-anaphor.ts";
import type { StageContext } from "./stage.ts";

/** Words that have the form of an anaphor. */
export type Suspect = FoundAnaphor & Cues;

/** For named words that the detector does not know as a mention: about one in eight of those that it does is one. */
const UNJUDGED: Verdict = { isDetected: false, isRuledIn: false, logOdds: -2 };

/** A document's sentences, parsed only when they are needed. */
export interface ParsedSentences {
  sentences: Span[];
  /** The suspects in some of those, by their indices. */
  suspectsIn(sentences: number[]): Promise<Suspect[]>;
  /** The suspect at these characters, whatever its form. */
  suspectAt(characters: Span): Promise<Suspect>;
  /** Each one's possible antecedents, best first, in the document's tokens. */
  rank(anaphors: FoundAnaphor[]): Promise<(Span & { score: number })[][]>;
}

/** Every phrase of the window is read whole, so a longer sentence counts as several to bound time and memory. */
const LONGEST_SENTENCE = 200;

export async function parsedSentences(
  document: Document,
  { load, pause }: StageContext,
): Promise<ParsedSentences> {
  const sentences = document.sentences.flatMap((one) => inPieces(document, one, LONGEST_SENTENCE));
  const [ranker, parser, detector] = [await load("ranker"), await load("parser"), await load("detector")];
  const trees: Tree[] = [];
  const spell = (sentence: number): string[] => pennTokensOf(document, sentences[sentence]);

  async function parse(wanted: number[]): Promise<void> {
    const missing = [...new Set(wanted)].filter((i) => trees[i] === undefined);
    const parsed = parser.network.parse(parser.backend, missing.map(spell));
    for (const [k, tree] of parsed.entries()) trees[missing[k]] = tree;
    await pause();
  }

  function toSuspect(found: FoundAnaphor, { isDetected, isRuledIn, logOdds }: Verdict): Suspect {
    const [first, second] = trees[found.sentence].tokens.slice(found.start, found.end);
    const isBareThis = second === undefined && /^this$/i.test(first);
    return { ...found, isDetected, logOdds, isBareThis, isTextbook: isRuledIn && !/^these$/i.test(first) };
  }

  function suspectsOf(sentence: number): Suspect[] {
    const first = Math.max(0, sentence - EARLIER_SENTENCES);
    const earlier = Array.from({ length: sentence - first }, (_, i) => spell(first + i));
    const candidates = anaphorCandidates(trees[sentence], earlier);
    const verdicts = detector.network.judge(detector.backend, candidates);
    return candidates.map(({ span }, i) => toSuspect({ ...span, sentence }, verdicts[i]));
  }

  return {
    sentences,
    async suspectsIn(some) {
      await parse(some);
      return some.flatMap(suspectsOf);
    },
    async suspectAt(characters) {
      const named = tokensAt({ ...document, sentences }, characters);
      await parse([named.sentence]);
      const found = { ...named, head: headOf(trees[named.sentence], named) };
      const known = suspectsOf(named.sentence).find(({ start }) => start === named.start);
      return known ? { ...known, ...found } : toSuspect(found, UNJUDGED);
    },
    async rank(anaphors) {
      await parse(anaphors.flatMap(windowOf));
      const lists = [];
      for (const { start, end, head, sentence: own } of anaphors) {
        const ranked = rankAntecedents(
          ranker,
          { start, end, head, sentence: own },
          spell(own),
          (i) => trees[i],
        );
        lists.push(
          ranked.map(({ sentence, start, end, score }) => ({
            start: sentences[sentence].start + start,
            end: sentences[sentence].start + end,
            score,
          })),
        );
        await pause();
      }
      return lists;
    },
  };
}
