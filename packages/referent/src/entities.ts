import type { EntityType } from "@referent/corpus";
import { finishWith } from "@referent/text";
import { type Entity, entitiesOf } from "@referent/views";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { languageWarnings } from "./calling/language.ts";
import { modelOption } from "./calling/options.ts";
import { type CastOptions, castOptionsSchema, findCast, withModel } from "./find-cast.ts";
import type { Model, ModelSource } from "./loading/model.ts";

export type { EntityType };

export interface EntitiesOptions extends CastOptions {
  /** A coreference model, by default the pretrained one. */
  model?: Model | ModelSource;
}

export interface EntitiesResult {
  /** In the order of their first mentions. */
  entities: Entity[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

/**
 * Finds the people, places and things that a text refers to, and every mention of each.
 *
 * @example
 * const result = await entities("Ida lit the lamp. Then she sat down.");
 * result.entities[0].mentions.map(({ text }) => text); // ["Ida", "she"]
 */
export const entities: Call<EntitiesOptions, EntitiesResult> = defineLinkingCall(
  castOptionsSchema.extend({ model: modelOption }),
  async (document, options, pause) => {
    const found = await findCast(document, withModel("coref", options), pause);
    return { entities: await finishWith(entitiesOf(found), pause), ...languageWarnings(document) };
  },
);
