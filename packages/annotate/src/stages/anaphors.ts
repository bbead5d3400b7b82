import { linksFrom, linksIn, reachOfLinks } from "@referent/cast";
import { EARLIER_SENTENCES, WINDOW_SENTENCES } from "@referent/corpus";
import {
  mayHoldAnaphor,
  mayPointToClause,
  type Pointing,
  pointingOf,
  withLinkedClauses,
} from "@referent/models";
import { excerptOf, pennTokensOf, type Span, spanIndexAt } from "@referent/text";
import { bySentence, IN_REACH, type Scored, withOtherCuts } from "./antecedent-scores.ts";
import { batchesOf, inBatches } from "./in-batches.ts";
import type { Layers } from "./layers.ts";
import { linksOfSome } from "./links.ts";
import { parsedSentences, type Suspect } from "./parsed-sentences.ts";
import { listing, shared } from "./share-out.ts";
import type { Annotated, Job, LoadedModel, Stage } from "./stage.ts";
import { PARSER_BATCH, PARSER_PART } from "./trees.ts";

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

/** Words with more chance than this of pointing to a clause are given to the ranker. */
const LEAST_CLAUSE_CHANCE = 0.2;
/** With this threshold the small tier answers over a third of GUM's anaphors, and over 70% of those rightly. */
export const LIKELY_ANTECEDENT = 0.25;

/** An antecedent seldom gets more than this of its anaphor's chance, so a doubtful anaphor need not be ranked. */
const BEST_SHARE = 0.8;

export function kindOf({ clause, noun, none }: Pointing["chances"]): Anaphor["kind"] {
  if (clause > LEAST_CLAUSE_CHANCE) return "clause";
  return noun > none ? "noun" : "none";
}

/** The furthest that an anaphor's noun stands from its "this". */
const LONGEST_ANAPHOR = 8;

/** Only the links that `anaphorsByRanker` asks for, which saves time. */
export const linksOfAnaphors = ({ anaphor }: Pick<AnaphorOptions, "anaphor">): Stage<"links", never> =>
  linksOfSome(({ tokens }) => {
    if (anaphor)
      return Uint8Array.from(tokens, ({ start, end }) => Number(start < anaphor.end && anaphor.start < end));
    let reach = -1;
    return Uint8Array.from(tokens, ({ penn }, i) => {
      if (/^(this|that|these)$/i.test(penn)) reach = i + LONGEST_ANAPHOR;
      return Number(i <= reach || /^it$/i.test(penn));
    });
  });

const SENTENCES_BACK = Math.max(EARLIER_SENTENCES, WINDOW_SENTENCES);

/** A run of a text. Its anaphors are those from the token `start` on, and the sentences before are for their sake. */
interface Part {
  document: Annotated<"links">;
  start: number;
  options: AnaphorOptions;
  config: Pick<LoadedModel<"coref">["config"], "clauseOdds" | "clauseShare" | "linkWeight">;
}

/** Coreference and the detector say which words point to a clause, and the ranker says to which. */
export const resolveJob: Job<Part, Anaphor[]> = {
  name: "resolve",
  tasks: ["parser", "detector", "ranker"],
  async run({ document, start, options: { anaphor, threshold, limit, all, unit }, config }, context) {
    const parsed = await parsedSentences(document, context);

    function judge(suspect: Suspect): Judged {
      const offset = parsed.sentences[suspect.sentence].start;
      const span = { start: offset + suspect.start, end: offset + suspect.end };
      const pointing = pointingOf(linksFrom(document.links, offset + suspect.head), suspect, config);
      const isWanted = anaphor !== undefined || (all === true && suspect.isBareThis);
      return { ...pointing, suspect, span, isWanted };
    }

    /** The scores of `phrases` sum to 1, and `chance` is that of any of them being right. */
    function answer({ span, chances, isWanted }: Judged, phrases: Scored[], chance: number): Anaphor[] {
      const shares = unit === "sentence" ? bySentence(document, span, phrases) : withOtherCuts(phrases);
      const scored = shares.slice(0, limit).map((one) => ({ ...one, score: chance * one.score }));
      // A stricter threshold than the usual one takes antecedents away, and leaves their anaphors.
      const isListed = scored.length > 0 && scored[0].score >= Math.min(threshold, LIKELY_ANTECEDENT);
      if (!isWanted && !isListed) return [];
      const kind = kindOf(chances);
      if (phrases.length === 0)
        return [
          { ...span, kind: "none", none: kind === "none" && !anaphor ? chances.none : 1, antecedents: [] },
        ];
      const antecedents = scored.filter(({ score }) => score >= threshold);
      return [{ ...span, kind, none: chances.none, antecedents }];
    }

    async function resolve(suspects: Suspect[]): Promise<Anaphor[]> {
      const isRanked = ({ chances }: Judged): boolean =>
        anaphor !== undefined || kindOf(chances) === "clause";
      const mayBeListed = (one: Judged): boolean =>
        isRanked(one) && one.chances.clause * BEST_SHARE >= Math.min(threshold, LIKELY_ANTECEDENT);
      const judged = suspects.map(judge).filter((one) => one.isWanted || mayBeListed(one));
      const ranked = await parsed.rank(judged.filter(isRanked).map(({ suspect }) => suspect));
      return judged.flatMap((one) => {
        const { chances, nouns } = one;
        if (!isRanked(one)) return answer(one, kindOf(chances) === "noun" ? nouns : [], chances.noun);
        const clauses = withLinkedClauses(ranked.shift() ?? [], one, config.clauseShare);
        return answer(one, clauses, IN_REACH * chances.clause);
      });
    }

    if (anaphor) return resolve([await parsed.suspectAt(anaphor)]);
    const wantsEvery = all || threshold < LIKELY_ANTECEDENT;
    const isWorthParsing = (sentence: Span): boolean =>
      wantsEvery ? mayHoldAnaphor(pennTokensOf(document, sentence)) : mayPointToClause(document, sentence);
    const skipped = spanIndexAt(parsed.sentences, start);
    const likely = parsed.sentences.flatMap((sentence, index) =>
      index >= skipped && isWorthParsing(sentence) ? { ...sentence, index } : [],
    );
    return inBatches(likely, PARSER_BATCH, context.pause, async (batch) =>
      resolve(await parsed.suspectsIn(batch.map(({ index }) => index))),
    );
  },
};

const moved = <S extends Span>(span: S, by: number): S => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

/** Each part of a text, from as far back as its anaphors look and its links lead. */
function runsOf({ sentences, links }: Annotated<"links">): (Span & { from: number })[] {
  return batchesOf(sentences, PARSER_PART).map((own) => {
    const run = { start: own[0].start, end: own[own.length - 1].end };
    const back = spanIndexAt(sentences, run.start) - SENTENCES_BACK;
    const linked = spanIndexAt(sentences, reachOfLinks(links, run));
    return { ...run, from: sentences[Math.max(0, Math.min(back, linked))].start };
  });
}

export const anaphorsByRanker = ({
  anaphor,
  threshold,
  limit,
  all,
  unit,
}: AnaphorOptions): Stage<"anaphors", "links"> => ({
  adds: "anaphors",
  needs: ["links"],
  cost: 1.5,
  ...shared(resolveJob, async (document: Annotated<"links">, { load }) => {
    const { clauseOdds, clauseShare, linkWeight } = (await load("coref")).config;
    const settings = {
      options: { anaphor, threshold, limit, all, unit },
      config: { clauseOdds, clauseShare, linkWeight },
    };
    if (anaphor)
      return {
        parts: [() => ({ document, start: 0, ...settings })],
        ...listing((found: Anaphor[]) => found),
      };
    const runs = runsOf(document);
    return {
      parts: runs.map(({ from, start, end }) => () => {
        const run = { start: from, end };
        const excerpt = { ...excerptOf(document, run), links: linksIn(document.links, run) };
        return { document: excerpt, start: start - from, ...settings };
      }),
      ...listing((found: Anaphor[], i) =>
        found.map((one) => ({
          ...moved(one, runs[i].from),
          antecedents: one.antecedents.map((antecedent) => moved(antecedent, runs[i].from)),
        })),
      ),
    };
  }),
});
