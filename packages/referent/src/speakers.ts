import { type Annotated, type Pause, type SpeakerRule, tagsByModel, tagsByRules } from "@referent/annotate";
import { UsageError } from "@referent/common";
import { type Document, finishWith } from "@referent/text";
import { type SpeakersResult, speakersOf } from "@referent/views";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { modelOption } from "./calling/options.ts";
import { stageContext } from "./calling/stage-context.ts";
import { type CastOptions, castOptionsSchema, findCast, withModel } from "./find-cast.ts";
import { type Model, type ModelSource, modelFor } from "./loading/model.ts";
import { speakersByRule } from "./speakers-by-rule.ts";

export interface SpeakersOptions extends CastOptions {
  /**
   * A rule in place of the model. `paper`: the nearest name speaks. `pronouns`: so do he, she, they, we and I,
   * and quoted names do not.
   */
  rule?: SpeakerRule;
  /** A speaker model. Or a tagger to find names with, and then a rule chooses among them: `paper` by default. */
  model?: Model | ModelSource;
}

export const speakersOptionsSchema = castOptionsSchema.extend({
  rule: z.enum(["paper", "pronouns"]).optional(),
  model: modelOption,
});

/** The Document with its cast, by the model or the rule that the options ask for. */
export async function findSpeakers(
  document: Document,
  options: SpeakersOptions,
  pause: Pause,
): Promise<Annotated<"cast">> {
  const { rule, model, cast, fixed } = options;
  if (rule || (model && (await modelFor(model)).config.task === "tagger")) {
    if (cast || fixed) {
      throw new UsageError({
        code: "OPTION_INVALID",
        cause: "a rule takes no cast and no fixed quotes",
        remedy: "Leave out the rule and the tagger, so that the speaker model answers.",
      });
    }
    const context = stageContext({ tagger: model }, pause);
    return speakersByRule(document, rule ?? "paper", model ? tagsByModel : tagsByRules, context);
  }
  return findCast(document, withModel("speakers", options), pause);
}

/**
 * Finds the quotes of a text, who says each and to whom, and the cast.
 *
 * @example
 * const { quotes, characters } = await speakers('"Come in," said Mrs. Ann Lee.');
 * quotes[0].speaker; // "Mrs. Ann Lee"
 */
export const speakers: Call<SpeakersOptions, SpeakersResult> = defineLinkingCall(
  speakersOptionsSchema,
  async (document, options, pause) =>
    finishWith(speakersOf(await findSpeakers(document, options, pause)), pause),
);
