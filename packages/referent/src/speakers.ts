import {
  inBatches,
  runStages,
  type SpeakerRule,
  speechByRule,
  tagsByModel,
  tagsByRules,
  wholeNames,
} from "@referent/annotate";
import { cleanTextOf } from "@referent/text";
import { z } from "zod";
import { type Call, defineCall } from "./call.ts";
import type { Model, ModelSource } from "./model.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./options.ts";
import { RESULT_BATCH, spanOf, type TextSpan } from "./span.ts";
import { stageContext } from "./stage-context.ts";

export interface SpeakersOptions extends CallOptions {
  /** `paper`, the default: only names speak. `pronouns`: so do he, she, they, we and I, and quoted names do not. */
  rule?: SpeakerRule;
  /** A tagger to find names with, in place of the built-in rules. */
  model?: Model | ModelSource;
}

/** An outermost quote, with its marks. */
export interface Quote extends TextSpan {
  /** The whole name, such as "Mrs. Ann Lee", or null when it is unknown. */
  speaker: string | null;
  /** Where that name stands in the text. */
  mention: TextSpan | null;
  /** False for a nickname, a title or a scare quote, which has no speaker. */
  speech: boolean;
}

export interface SpeakersResult {
  quotes: Quote[];
}

const optionsSchema = callOptionsSchema.extend({
  rule: z.enum(["paper", "pronouns"]).default("paper"),
  model: modelOption,
});

/**
 * Finds the quotes of a text, and who says each.
 *
 * @example
 * const { quotes } = await speakers('"Come in," said Mrs. Ann Lee.');
 * quotes[0].speaker; // "Mrs. Ann Lee"
 */
export const speakers: Call<SpeakersOptions, SpeakersResult> = defineCall(
  optionsSchema,
  async (document, { rule, model }, pause) => {
    const stages = [model ? tagsByModel : tagsByRules, wholeNames, speechByRule(rule)];
    const { speech } = await runStages(document, ["speech"], stages, stageContext({ tagger: model }, pause));
    const quotes = await inBatches(document.quotes, RESULT_BATCH, pause, (batch, first) =>
      batch.map((quote, i): Quote => {
        const { speaker } = speech[first + i];
        return {
          ...spanOf(document, quote),
          speaker: speaker && cleanTextOf(document, speaker),
          mention: speaker && spanOf(document, speaker),
          speech: quote.speech,
        };
      }),
    );
    return { quotes };
  },
);
