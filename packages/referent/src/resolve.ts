import {
  type Annotated,
  anaphorsByRanker,
  inBatches,
  LIKELY_ANTECEDENT,
  linksOfAnaphors,
  type Pause,
  runStages,
} from "@referent/annotate";
import { spanOf, type TextSpan } from "@referent/views";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { languageWarnings } from "./calling/language.ts";
import { type CallOptions, callOptionsSchema, limitOption, modelOption } from "./calling/options.ts";
import { RESULT_BATCH } from "./calling/pause.ts";
import { stageContext } from "./calling/stage-context.ts";
import { inTier, type TierOption, tierOption } from "./calling/tier.ts";
import type { Model, ModelSource } from "./loading/model.ts";

export interface ResolveOptions extends CallOptions, TierOption {
  /** Resolve just this span of the text, in place of the anaphors that would be found. */
  anaphor?: { start: number; end: number };
  /** Leave out antecedents whose score is under this, from 0 to 1. By default 0.25; 0 gives every guess. */
  threshold?: number;
  /** The most antecedents for each anaphor. By default 4. */
  limit?: number;
  /** Also list each bare "this" that points to a noun phrase or to nothing, to find the vague ones. */
  all?: boolean;
  /** With `sentence`, each antecedent is a whole sentence. By default `phrase`. */
  unit?: "phrase" | "sentence";
  /** A coreference model, by default the pretrained one. */
  coref?: Model | ModelSource;
  /** A ranker, by default the pretrained one. */
  model?: Model | ModelSource;
  /** A parser, by default the pretrained one. */
  parser?: Model | ModelSource;
  /** A detector, which finds the anaphors. By default the pretrained one. */
  detector?: Model | ModelSource;
}

export interface Antecedent extends TextSpan {
  /** The chance that it is right: that the anaphor has an antecedent, which shares most of its words with this. */
  score: number;
}

export interface Anaphor extends TextSpan {
  /** What it points to. Only `all` and `anaphor` give other kinds than `clause`. */
  kind?: "clause" | "noun" | "none";
  /** The chance that it has no antecedent in the text. */
  none?: number;
  /** Best first. */
  antecedents: Antecedent[];
}

export interface ResolveResult {
  anaphors: Anaphor[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

export const ANTECEDENTS = { threshold: LIKELY_ANTECEDENT, limit: 4 };

const offset = z.int().nonnegative();
const optionsSchema = callOptionsSchema.extend({
  anaphor: z.object({ start: offset, end: offset }).optional(),
  threshold: z.number().min(0).max(1).default(ANTECEDENTS.threshold),
  limit: limitOption.default(ANTECEDENTS.limit),
  all: z.boolean().optional(),
  unit: z.enum(["phrase", "sentence"]).optional(),
  tier: tierOption,
  coref: modelOption,
  model: modelOption,
  parser: modelOption,
  detector: modelOption,
});

export const listAnaphors = (document: Annotated<"anaphors">, pause: Pause): Promise<Anaphor[]> =>
  inBatches(document.anaphors, RESULT_BATCH, pause, (batch) =>
    batch.map((anaphor) => ({
      ...spanOf(document, anaphor),
      kind: anaphor.kind,
      none: anaphor.none,
      antecedents: anaphor.antecedents.map((one) => ({ ...spanOf(document, one), score: one.score })),
    })),
  );

/**
 * Finds each "this", "that", "it" or "this decision" that points back to a clause, and ranks its antecedents.
 *
 * @example
 * const { anaphors } = await resolve("The council closed the library. This angered parents.");
 * anaphors[0].antecedents[0].text; // "The council closed the library"
 */
export const resolve: Call<ResolveOptions, ResolveResult> = defineLinkingCall(
  optionsSchema,
  async (document, options, pause) => {
    const { model: ranker, parser, detector, coref = inTier("coref", options.tier) } = options;
    const context = stageContext({ ranker, parser, detector, coref }, pause);
    const resolved = await runStages(
      document,
      ["anaphors"],
      [linksOfAnaphors(options), anaphorsByRanker(options)],
      context,
    );
    return { anaphors: await listAnaphors(resolved, pause), ...languageWarnings(document) };
  },
);
