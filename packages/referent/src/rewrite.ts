import {
  anaphorsByRanker,
  entitiesByLinks,
  linksByModel,
  type Replacement,
  replaceClausal,
  replacePronouns,
  runStages,
  tagsByModel,
} from "@referent/annotate";
import type { Document } from "@referent/text";
import { z } from "zod";
import { type Call, defineCall } from "./call.ts";
import type { EntitiesOptions } from "./entities.ts";
import { languageWarnings } from "./language.ts";
import { callOptionsSchema, modelOption } from "./options.ts";
import { withPauses } from "./pause.ts";
import { spanOf, type TextSpan } from "./span.ts";
import { stageContext } from "./stage-context.ts";
import { inTier, tierOption } from "./tier.ts";

export interface RewriteOptions extends EntitiesOptions {
  /** Leave a pronoun alone when its score is under this, from 0 to 1. By default 0.5. */
  threshold?: number;
  /** Also spell out each "this", "that" or "it" that points back to a clause. */
  clauses?: boolean;
}

/** `text`, `start` and `end` are those of the words that were replaced. */
export interface Edit extends TextSpan {
  replacement: string;
  /** Where the replacement stands in the rewritten text. */
  outputStart: number;
  outputEnd: number;
  score: number;
}

export interface RewriteResult {
  text: string;
  /** In order. Everything between them is as it was. */
  edits: Edit[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

export const LEAST_SCORE = 0.5;

const optionsSchema = callOptionsSchema.extend({
  model: modelOption,
  tier: tierOption,
  threshold: z.number().min(0).max(1).default(LEAST_SCORE),
  clauses: z.boolean().default(false),
});

/** Of two replacements that start together, the surer is made. */
export function applied(document: Document, replacements: Replacement[]): RewriteResult {
  const edits: Edit[] = [];
  let [text, copied] = ["", 0];
  for (const { replacement, score, ...run } of replacements.sort(
    (a, b) => a.start - b.start || b.score - a.score,
  )) {
    const span = spanOf(document, run);
    if (span.start < copied) continue;
    text += document.text.slice(copied, span.start) + replacement;
    edits.push({
      ...span,
      replacement,
      outputStart: text.length - replacement.length,
      outputEnd: text.length,
      score,
    });
    copied = span.end;
  }
  return { text: text + document.text.slice(copied), edits };
}

/**
 * Replaces pronouns by what they refer to, so that each sentence can be read alone.
 *
 * @example
 * const { text } = await rewrite("Ida lit the lamp. Then she sat down.");
 * text; // "Ida lit the lamp. Then Ida sat down."
 */
export const rewrite: Call<RewriteOptions, RewriteResult> = defineCall(
  optionsSchema,
  async (document, { model, tier, threshold, clauses }, pause) => {
    const context = stageContext({ coref: model ?? inTier("coref", tier) }, pause);
    const stages = [
      linksByModel,
      entitiesByLinks,
      tagsByModel,
      anaphorsByRanker({ threshold: 0, limit: Number.POSITIVE_INFINITY }),
    ];
    const layers = clauses ? (["entities", "tags", "anaphors"] as const) : (["entities", "tags"] as const);
    const read = await runStages(document, layers, stages, context);
    const replacements = [
      ...(await withPauses(replacePronouns(read, read.entities, threshold), pause)),
      ...(clauses ? replaceClausal(read, read.anaphors, threshold) : []),
    ];
    return { ...applied(document, replacements), ...languageWarnings(document) };
  },
);
