import { type Annotated, entitiesByLinks, linksByModel, type Pause, runStages } from "@referent/annotate";
import type { EntityType } from "@referent/corpus";
import type { Gender } from "@referent/models";
import { cleanTextOf } from "@referent/text";
import { type Call, defineCall } from "./call.ts";
import { languageWarnings } from "./language.ts";
import type { Model, ModelSource } from "./model.ts";
import { type CallOptions, callOptionsSchema, modelOption } from "./options.ts";
import { spanOf, type TextSpan } from "./span.ts";
import { stageContext } from "./stage-context.ts";
import { inTier, type TierOption, tierOption } from "./tier.ts";

export type { EntityType };

export interface EntitiesOptions extends CallOptions, TierOption {
  /** A coreference model, by default the pretrained one. */
  model?: Model | ModelSource;
}

export interface Mention extends TextSpan {
  /** The chance that it refers to the same thing as the entity's last name or noun before it. */
  score: number;
}

export interface Entity {
  /** Its place in the list, from 0. */
  id: number;
  /** Its commonest name, or else a description such as "the lamp". */
  name: string;
  type: EntityType;
  /** Where a pronoun or a title shows it. */
  gender?: Gender;
  /** In order. */
  mentions: Mention[];
}

export interface EntitiesResult {
  /** In the order of their first mentions. */
  entities: Entity[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

const ENTITIES_A_STEP = 500;

export async function listEntities(document: Annotated<"entities">, pause: Pause): Promise<Entity[]> {
  const listed: Entity[] = [];
  for (const { name, type, gender, mentions } of document.entities) {
    listed.push({
      id: listed.length,
      name: cleanTextOf(document, name),
      type,
      ...(gender && { gender }),
      mentions: mentions.map((mention) => ({ ...spanOf(document, mention), score: mention.score })),
    });
    if (listed.length % ENTITIES_A_STEP === 0) await pause();
  }
  return listed;
}

/**
 * Finds the people, places and things that a text refers to, and every mention of each.
 *
 * @example
 * const result = await entities("Ida lit the lamp. Then she sat down.");
 * result.entities[0].mentions.map(({ text }) => text); // ["Ida", "she"]
 */
export const entities: Call<EntitiesOptions, EntitiesResult> = defineCall(
  callOptionsSchema.extend({ model: modelOption, tier: tierOption }),
  async (document, { model, tier }, pause) => {
    const context = stageContext({ coref: model ?? inTier("coref", tier) }, pause);
    const resolved = await runStages(document, ["entities"], [linksByModel, entitiesByLinks], context);
    return { entities: await listEntities(resolved, pause), ...languageWarnings(document) };
  },
);
