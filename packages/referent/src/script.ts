import { type Character, type ScriptChapter, scriptOf, speakersOf } from "@referent/views";
import { type Call, defineCall } from "./call.ts";
import { withPauses } from "./pause.ts";
import { findSpeakers, type SpeakersOptions, speakersOptionsSchema } from "./speakers.ts";

export interface ScriptResult {
  /** Their parts' `text`, joined in order, is the whole text. */
  chapters: ScriptChapter[];
  characters: Character[];
}

/**
 * The whole text in order, as narration and speeches by chapter. It takes the options of `speakers`.
 *
 * @example
 * const { chapters } = await script('"Come in," said Ann.');
 * chapters[0].parts.map(({ speaker, prose }) => [speaker, prose]); // [["Ann", '"Come in,"'], [null, "said Ann."]]
 */
export const script: Call<SpeakersOptions, ScriptResult> = defineCall(
  speakersOptionsSchema,
  async (document, options, pause) => {
    const annotated = await findSpeakers(document, options, pause);
    const { quotes, characters } = await withPauses(speakersOf(annotated), pause);
    return { chapters: await withPauses(scriptOf(annotated, quotes), pause), characters };
  },
);
