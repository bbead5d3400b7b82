import {
  type Annotated,
  runStages,
  type SpeakerRule,
  type Stage,
  type StageContext,
  speechByRule,
  wholeNames,
} from "@referent/annotate";
import { cleanTextOf, type Document } from "@referent/text";

/** A rule knows nothing of aliases, so each name or pronoun as it is written is a character. */
export async function speakersByRule(
  document: Document,
  rule: SpeakerRule,
  tags: Stage,
  context: StageContext,
): Promise<Annotated<"speakers">> {
  const { speech } = await runStages(document, ["speech"], [tags, wholeNames, speechByRule(rule)], context);
  const indices = new Map<string, number>();
  const quotes = speech.map(({ speaker: mention }) => {
    const name = mention && cleanTextOf(document, mention);
    if (name !== null && !indices.has(name)) indices.set(name, indices.size);
    return {
      character: name === null ? null : (indices.get(name) ?? null),
      score: null,
      addressees: [],
      mention,
    };
  });
  const cast = [...indices.keys()].map((name) => ({ name, aliases: [name], kind: "named" as const }));
  return { ...document, speakers: { cast, quotes } };
}
