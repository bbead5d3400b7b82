import { type Pointing, pointingOf, withLinkedClauses } from "@referent/models";
import { type Document, type Span, spanIndexAt } from "@referent/text";
import { inBatches } from "./in-batches.ts";
import type { Layers } from "./layers.ts";
import { linksOfSome } from "./links.ts";
import { parsedSentences, type Suspect } from "./parsed-sentences.ts";
import type { Stage } from "./stage.ts";
import { PARSER_BATCH } from "./trees.ts";

export interface AnaphorOptions {
  /** Resolve just these characters of the text, in place of the anaphors that would be found. */
  anaphor?: Span;
  /** The lowest score of an antecedent that is kept. */
  threshold: number;
  /** The most antecedents for each anaphor. */
  limit: number;
  /** Also list each bare "this" that points to a noun phrase or to nothing. */
  all?: boolean;
  /** With `sentence`, antecedents are whole sentences. */
  unit?: "phrase" | "sentence";
}

type Anaphor = Layers["anaphors"][number];

interface Judged extends Pointing {
  suspect: Suspect;
  /** In the document's tokens. */
  span: Span;
  /** Whether the caller wants it listed whatever it points to. */
  isWanted: boolean;
}

type Antecedent = Anaphor["antecedents"][number];

/** Words with more chance than this of pointing to a clause are given to the ranker. */
const LEAST_CLAUSE_CHANCE = 0.2;
/** F1 is best when a pair is reported only if its chance of being right is over half of that F1. */
const LEAST_PAIR_CHANCE = 0.15;

function kindOf({ clause, noun, none }: Pointing["chances"]): Anaphor["kind"] {
  if (clause > LEAST_CLAUSE_CHANCE) return "clause";
  return noun > none ? "noun" : "none";
}

/** Each sentence takes the scores of the phrases in it. The anaphor's own ends before the anaphor. */
function bySentence({ sentences }: Document, anaphor: Span, phrases: Antecedent[]): Antecedent[] {
  const scores = new Map<Span, number>();
  for (const { start, score } of phrases) {
    const sentence = sentences[spanIndexAt(sentences, start)];
    scores.set(sentence, (scores.get(sentence) ?? 0) + score);
  }
  return [...scores]
    .map(([{ start, end }, score]) => ({
      start,
      end: start < anaphor.start ? Math.min(end, anaphor.start) : end,
      score,
    }))
    .sort((a, b) => b.score - a.score);
}

/** The furthest that an anaphor's noun stands from its "this". */
const LONGEST_ANAPHOR = 8;

/** Only the links that `anaphorsByRanker` asks for, which saves time and most of the memory. */
export const linksOfAnaphors = ({ anaphor }: Pick<AnaphorOptions, "anaphor">): Stage<"links", never> =>
  linksOfSome(({ tokens }) => {
    if (anaphor) return tokens.map(({ start, end }) => start < anaphor.end && anaphor.start < end);
    let reach = -1;
    return tokens.map(({ penn }, i) => {
      if (/^(this|that|these)$/i.test(penn)) reach = i + LONGEST_ANAPHOR;
      return i <= reach || /^it$/i.test(penn);
    });
  });

/** Coreference and the detector say which words point to a clause, and the ranker says to which. */
export function anaphorsByRanker({
  anaphor,
  threshold,
  limit,
  all,
  unit,
}: AnaphorOptions): Stage<"anaphors", "links"> {
  return {
    adds: "anaphors",
    needs: ["links"],
    cost: 3,
    async run(document, context) {
      const { config } = await context.load("coref");
      const parsed = await parsedSentences(document, context);
      const linksAt = new Map([...document.links].map(([{ head }, links]) => [head, links]));

      function judge(suspect: Suspect): Judged {
        const offset = parsed.sentences[suspect.sentence].start;
        const span = { start: offset + suspect.start, end: offset + suspect.end };
        const isBareThis =
          span.end - span.start === 1 && document.tokens[span.start].penn.toLowerCase() === "this";
        const pointing = pointingOf(
          [...(linksAt.get(offset + suspect.head) ?? [])],
          { isDetected: suspect.isDetected, isBareThis },
          config,
        );
        return {
          ...pointing,
          suspect,
          span,
          isWanted: anaphor !== undefined || (all === true && isBareThis),
        };
      }

      function answer({ span, chances, isWanted }: Judged, phrases: Antecedent[]): Anaphor[] {
        if (!isWanted && chances.clause * (phrases[0]?.score ?? 0) <= LEAST_PAIR_CHANCE) return [];
        const kind = kindOf(chances);
        if (phrases.length === 0)
          return [
            { ...span, kind: "none", none: kind === "none" && !anaphor ? chances.none : 1, antecedents: [] },
          ];
        const antecedents = (unit === "sentence" ? bySentence(document, span, phrases) : phrases)
          .filter(({ score }, rank) => score >= threshold && rank < limit)
          .map((one) => ({ ...one, score: Math.min(one.score, 1) }));
        return [{ ...span, kind, none: chances.none, antecedents }];
      }

      async function resolve(suspects: Suspect[]): Promise<Anaphor[]> {
        const isRanked = ({ chances }: Judged): boolean =>
          anaphor !== undefined || kindOf(chances) === "clause";
        const judged = suspects.map(judge).filter((one) => one.isWanted || isRanked(one));
        const ranked = await parsed.rank(judged.filter(isRanked).map(({ suspect }) => suspect));
        return judged.flatMap((one) => {
          if (isRanked(one))
            return answer(one, withLinkedClauses(ranked.shift() ?? [], one, config.clauseShare));
          return answer(one, kindOf(one.chances) === "noun" ? one.nouns : []);
        });
      }

      if (anaphor) return resolve([await parsed.suspectAt(anaphor)]);
      return inBatches(parsed.sentences, PARSER_BATCH, context.pause, async (batch, start) =>
        resolve(await parsed.suspectsIn({ start, end: start + batch.length })),
      );
    },
  };
}
