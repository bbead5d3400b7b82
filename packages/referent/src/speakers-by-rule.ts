import {
  type Annotated,
  runStages,
  type SpeakerRule,
  type Stage,
  type StageContext,
  speechByRule,
  wholeNames,
} from "@referent/annotate";
import type { Entity } from "@referent/cast";
import { cleanTextOf, type Document } from "@referent/text";

/** A rule knows nothing of aliases, so each name or pronoun as it is written is a character. */
export async function speakersByRule(
  document: Document,
  rule: SpeakerRule,
  tags: Stage,
  context: StageContext,
): Promise<Annotated<"cast">> {
  const { speech } = await runStages(document, ["speech"], [tags, wholeNames, speechByRule(rule)], context);
  const indices = new Map<string, number>();
  const quotes = speech.map(({ speaker }, i) => {
    const { label } = document.quotes[i];
    const mention = label === undefined ? speaker : null;
    const name = label ?? (mention && cleanTextOf(document, mention));
    if (name !== null && !indices.has(name)) indices.set(name, indices.size);
    return {
      speaker: name === null ? null : (indices.get(name) ?? null),
      score: null,
      addressees: [],
      mention,
      speech: document.quotes[i].speech,
    };
  });
  const entities = [...indices.keys()].map(
    (name): Entity => ({ name, aliases: [], kind: "named", type: "person", isGiven: false, mentions: [] }),
  );
  return { ...document, cast: { entities, quotes } };
}
