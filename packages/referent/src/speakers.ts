import {
  type Annotated,
  type Pause,
  runStages,
  type SpeakerRule,
  speakersByModel,
  tagsByModel,
  tagsByRules,
  wholeNames,
} from "@referent/annotate";
import { UsageError } from "@referent/common";
import type { Document } from "@referent/text";
import { z } from "zod";
import { type Call, defineCall } from "./call.ts";
import { type Model, type ModelSource, modelFor } from "./model.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./options.ts";
import { speakersByRule } from "./speakers/by-rule.ts";
import { type Corrections, correctionsSchema, guidanceOf } from "./speakers/corrections.ts";
import { type SpeakersResult, speakersResult } from "./speakers/result.ts";
import { stageContext } from "./stage-context.ts";
import { inTier, type TierOption, tierOption } from "./tier.ts";

export interface SpeakersOptions extends CallOptions, Corrections, TierOption {
  /**
   * A rule in place of the model. `paper`: the nearest name speaks. `pronouns`: so do he, she, they, we and I,
   * and quoted names do not.
   */
  rule?: SpeakerRule;
  /** A speaker model. Or a tagger to find names with, and then a rule chooses among them: `paper` by default. */
  model?: Model | ModelSource;
}

export const speakersOptionsSchema = callOptionsSchema.extend({
  rule: z.enum(["paper", "pronouns"]).optional(),
  model: modelOption,
  tier: tierOption,
  ...correctionsSchema.shape,
});

/** The Document with its speakers, by the model or the rule that the options ask for. */
export async function findSpeakers(
  document: Document,
  { rule, model, tier, cast, fixed }: SpeakersOptions,
  pause: Pause,
): Promise<Annotated<"speakers">> {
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
  const guidance = guidanceOf(document, { cast, fixed });
  // A quote that the user gives to somebody is speech, even if it looks like a title.
  const quotes = document.quotes.map((quote, i) =>
    typeof guidance.fixed?.get(i) === "number" ? { ...quote, speech: true } : quote,
  );
  const stages = [tagsByRules, wholeNames, speakersByModel(guidance)];
  return runStages(
    { ...document, quotes },
    ["speakers"],
    stages,
    stageContext({ speakers: model ?? inTier("speakers", tier) }, pause),
  );
}

/**
 * Finds the quotes of a text, who says each and to whom, and the cast.
 *
 * @example
 * const { quotes, characters } = await speakers('"Come in," said Mrs. Ann Lee.');
 * quotes[0].speaker; // "Mrs. Ann Lee"
 */
export const speakers: Call<SpeakersOptions, SpeakersResult> = defineCall(
  speakersOptionsSchema,
  async (document, options, pause) => speakersResult(await findSpeakers(document, options, pause), pause),
);
