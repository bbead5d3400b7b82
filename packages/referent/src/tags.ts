import { annotatorFor, type Document } from "@referent/annotate";
import type { Tagging } from "@referent/models";
import type { Checkpoint } from "./call.ts";
import { inBatches } from "./in-batches.ts";
import { type Model, type ModelSource, running } from "./model.ts";
import { spellings } from "./span.ts";

/** The rules carry a name from one use to the next, so they do better on long runs of text. */
const RULE_BATCH = 10_000;
const TAGGER_BATCH = 2000;

export async function tagByRules({ sentences }: Document, checkpoint: Checkpoint): Promise<Tagging[]> {
  const annotator = await annotatorFor("lambada");
  return inBatches(sentences, RULE_BATCH, checkpoint, (batch) => {
    const { pos, entities } = annotator.annotate({ tokens: spellings(batch.flat()), blank: null });
    const person = pos.map((_, i) => entities[i] === "PERSON");
    let end = 0;
    return batch.map(({ length }) => {
      end += length;
      return { pos: pos.slice(end - length, end), person: person.slice(end - length, end) };
    });
  });
}

export async function tagByModel(
  { sentences }: Document,
  model: Model | ModelSource,
  checkpoint: Checkpoint,
): Promise<Tagging[]> {
  const { backend, network } = await running("tagger", model);
  return inBatches(sentences, TAGGER_BATCH, checkpoint, (batch) =>
    network.tag(backend, batch.map(spellings)),
  );
}
