import { treesByModel } from "@referent/annotate";
import { finishWith } from "@referent/text";
import type { CharactersResult } from "@referent/views/characters";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { languageWarnings } from "./calling/language.ts";
import { type CastOptions, castOptionsSchema, findCast } from "./find-cast.ts";

export interface CharactersOptions extends CastOptions {
  /** Also list groups of people, and those who are mentioned once or only by pronouns. */
  all?: boolean;
}

/**
 * Everybody in a text: their names, where they appear, what they say, do, have and are, and their two networks.
 *
 * @example
 * const result = await characters("Ida lit her lamp. Then she sat down.");
 * result.characters[0].actions.map(({ word }) => word); // ["light", "sit down"]
 */
export const characters: Call<CharactersOptions, CharactersResult> = defineLinkingCall(
  castOptionsSchema.extend({ all: z.boolean().optional() }),
  async (document, options, pause) => {
    const { profilesOf } = await import("@referent/views/characters");
    const parsed = await findCast(document, options, pause, [treesByModel]);
    return { ...(await finishWith(profilesOf(parsed, options.all), pause)), ...languageWarnings(document) };
  },
);
