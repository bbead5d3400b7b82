// What the models say of each suspect in a text, before any of it is weighed.
import { linksOfAnaphors, runStages } from "../../packages/annotate/src/index.ts";
import type { Scored } from "../../packages/annotate/src/stages/antecedent-scores.ts";
import { parsedSentences, type Suspect } from "../../packages/annotate/src/stages/parsed-sentences.ts";
import { type Candidate, type Link, linksFrom } from "../../packages/cast/src/index.ts";
import { stageContext } from "../../packages/referent/src/calling/stage-context.ts";
import { readDocument, type Span } from "../../packages/text/src/index.ts";

export interface Evidence {
  /** The character at which it starts. */
  start: number;
  suspect: Suspect;
  links: Link<Candidate>[];
  ranked: Scored[];
}

export interface Reading {
  /** In characters. */
  tokens: Span[];
  suspects: Evidence[];
}

export async function readEvidence(
  text: string,
  models: Parameters<typeof stageContext>[0],
): Promise<Reading> {
  const context = stageContext(models, async () => {});
  const document = await runStages(readDocument(text), ["links"], [linksOfAnaphors({})], context);
  const parsed = await parsedSentences(document, context);
  const suspects = await parsed.suspectsIn([...parsed.sentences.keys()]);
  const ranked = await parsed.rank(suspects);
  return {
    tokens: document.tokens.map(({ start, end }) => ({ start, end })),
    suspects: suspects.map((suspect, i) => {
      const offset = parsed.sentences[suspect.sentence].start;
      const { start } = document.tokens[offset + suspect.start];
      return { start, suspect, links: linksFrom(document.links, offset + suspect.head), ranked: ranked[i] };
    }),
  };
}
