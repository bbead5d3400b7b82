import { type Entity as CastEntity, type Gender, isPronoun } from "@referent/cast";
import { flatMapInSteps, type Steps } from "@referent/text";
import { type CastDocument, spanOf, type TextSpan } from "./span.ts";

export interface Mention extends TextSpan {
  /** A clause that is referred to counts as a noun. */
  form: "name" | "noun" | "pronoun";
  /** The chance that it belongs to this entity. */
  score: number;
}

export interface Entity {
  /** Its place in the list, from 0. */
  id: number;
  /** Its usual name, or else a description such as "the lamp". */
  name: string;
  type: CastEntity["type"];
  /** Where the text shows it. */
  gender?: Gender;
  /** In order. */
  mentions: Mention[];
}

export function entitiesOf(document: CastDocument): Steps<Entity[]> {
  return flatMapInSteps(document.cast.entities.entries(), ([id, { name, type, gender, mentions }]) => [
    {
      id,
      name,
      type,
      ...(gender && { gender }),
      mentions: mentions.map((mention): Mention => {
        const { text, start, end } = spanOf(document, mention);
        const form = isPronoun(mention) ? "pronoun" : mention.kind === "name" ? "name" : "noun";
        return { text, start, end, form, score: mention.score };
      }),
    },
  ]);
}
