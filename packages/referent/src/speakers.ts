import { findSpeech, type SpeakerRule } from "@referent/annotate";
import { z } from "zod";
import { type Call, defineCall } from "./call.ts";
import type { Model, ModelSource } from "./model.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./options.ts";
import { spanOf, type TextSpan } from "./span.ts";
import { tagByModel, tagByRules } from "./tags.ts";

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
  async (document, { rule, model }, checkpoint) => {
    const tags = await (model ? tagByModel(document, model, checkpoint) : tagByRules(document, checkpoint));
    const isPerson = tags.flatMap(({ person }) => person);
    const tokens = document.sentences.flat();
    const quotes = findSpeech(document, isPerson, rule).map((speech): Quote => {
      const mention = speech.speaker && spanOf(document.text, tokens, speech.speaker);
      // A name may be wrapped over two lines.
      const speaker = mention?.text.replace(/\s+/g, " ") ?? null;
      return { ...spanOf(document.text, tokens, speech), speaker, mention };
    });
    return { quotes };
  },
);
