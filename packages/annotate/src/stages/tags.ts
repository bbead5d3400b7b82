import type { Tagging } from "@referent/models";
import { pennTokensOf, type Span } from "@referent/text";
import { annotatorFor } from "../rules/annotator.ts";
import { inBatches } from "./in-batches.ts";
import type { Pause, Stage } from "./stage.ts";

/** The rules carry a name from one use to the next, so they do better on long runs of text. */
const RULE_BATCH = 10_000;
const TAGGER_BATCH = 1000;

/** Joins what `tag` gives for each batch of sentences. */
async function tagAll(
  sentences: readonly Span[],
  size: number,
  pause: Pause,
  tag: (batch: Span[]) => Tagging[],
): Promise<Tagging> {
  const all: Tagging = { pos: [], person: [] };
  await inBatches(sentences, size, pause, (batch) => {
    for (const { pos, person } of tag(batch)) {
      all.pos.push(...pos);
      all.person.push(...person);
    }
    return [];
  });
  return all;
}

/** Tags from a trained tagger. */
export const tagsByModel: Stage<"tags", never> = {
  adds: "tags",
  needs: [],
  async run(document, { load, pause }) {
    const { backend, network } = await load("tagger");
    const spell = (sentence: Span): string[] => pennTokensOf(document, sentence);
    return tagAll(document.sentences, TAGGER_BATCH, pause, (batch) => network.tag(backend, batch.map(spell)));
  },
};

/** Tags from `rules-lambada@1`, which is faster and needs no back end. */
export const tagsByRules: Stage<"tags", never> = {
  adds: "tags",
  needs: [],
  cost: 0.2,
  async run(document, { pause }) {
    const annotator = await annotatorFor("lambada");
    await pause();
    return tagAll(document.sentences, RULE_BATCH, pause, (batch) => {
      const tokens = pennTokensOf(document, { start: batch[0].start, end: batch[batch.length - 1].end });
      const { pos, entities } = annotator.annotate({ tokens, blank: null });
      return [{ pos, person: pos.map((_, i) => entities[i] === "PERSON") }];
    });
  },
};
