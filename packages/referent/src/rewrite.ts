import { anaphorsByRanker } from "@referent/annotate";
import { applied, type Edit, replaceClausal, replacePronouns } from "@referent/views";
import { z } from "zod";
import { type Call, defineCall } from "./call.ts";
import type { EntitiesOptions } from "./entities.ts";
import { castOptionsSchema, findCast, withModel } from "./find-cast.ts";
import { languageWarnings } from "./language.ts";
import { modelOption } from "./options.ts";
import { withPauses } from "./pause.ts";

export interface RewriteOptions extends EntitiesOptions {
  /** Leave a pronoun alone when its score is under this, from 0 to 1. By default 0.5. */
  threshold?: number;
  /** Also spell out each "this", "that" or "it" that points back to a clause. */
  clauses?: boolean;
}

export interface RewriteResult {
  text: string;
  /** In order. Everything between them is as it was. */
  edits: Edit[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

export const LEAST_SCORE = 0.5;

const optionsSchema = castOptionsSchema.extend({
  model: modelOption,
  threshold: z.number().min(0).max(1).default(LEAST_SCORE),
  clauses: z.boolean().default(false),
});

/**
 * Replaces pronouns by what they refer to, so that each sentence can be read alone.
 *
 * @example
 * const { text } = await rewrite("Ida lit the lamp. Then she sat down.");
 * text; // "Ida lit the lamp. Then Ida sat down."
 */
export const rewrite: Call<RewriteOptions, RewriteResult> = defineCall(
  optionsSchema,
  async (document, { threshold, clauses, ...options }, pause) => {
    const more = clauses ? [anaphorsByRanker({ threshold: 0, limit: Number.POSITIVE_INFINITY })] : [];
    const found = await findCast(document, withModel("coref", options), pause, more);
    const replacements = [
      ...(await withPauses(replacePronouns(found, threshold), pause)),
      ...(clauses ? replaceClausal(found, found.anaphors, threshold) : []),
    ];
    return { ...applied(document, replacements), ...languageWarnings(document) };
  },
);
