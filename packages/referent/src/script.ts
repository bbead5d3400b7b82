import { finishWith } from "@referent/text";
import { audiobookOf, type ScriptResult, type VoiceOptions } from "@referent/views";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { findSpeakers, type SpeakersOptions, speakersOptionsSchema } from "./speakers.ts";

export interface ScriptOptions extends SpeakersOptions, Pick<VoiceOptions, "voices"> {}

/**
 * The whole text in order, as narration and speeches by chapter, with a cast sheet, voices and the lines to check.
 * It takes the options of `speakers`.
 *
 * @example
 * const { chapters } = await script('"Come in," said Ann.');
 * chapters[0].parts.map(({ speaker, prose }) => [speaker, prose]); // [["Ann", '"Come in,"'], [null, "said Ann."]]
 */
export const script: Call<ScriptOptions, ScriptResult> = defineLinkingCall(
  speakersOptionsSchema.extend({ voices: z.int().min(1).max(100).optional() }),
  async (document, options, pause) =>
    finishWith(audiobookOf(await findSpeakers(document, options, pause), options), pause),
);
