import {
  findAnnotator,
  linksByModel,
  runStages,
  scorersOf,
  tagsByRules,
  wholeNames,
} from "@referent/annotate";
import { ReferentError } from "@referent/common";
import type { ClozeExample, DocumentExample } from "@referent/corpus";
import { EXAMPLE_KINDS, readClozeExamples } from "@referent/corpus/node";
import { type Config, entryOf, type TaskEntry } from "@referent/models";
import { readProse } from "@referent/text";
import { stageContext } from "../calling/stage-context.ts";
import { hashOf, readTrainingDocuments } from "./training-documents.ts";

type Notify = (message: string) => void;
type Peers = NonNullable<TaskEntry["peers"]>;

interface Reading {
  onNotice?: Notify;
  linker?: string[];
}

/** A model only ever sees its own annotator's work, so examples by another, or by none, are annotated again. */
async function* annotatedBy(id: string, file: string, onNotice?: Notify): AsyncGenerator<ClozeExample> {
  let replaced = false;
  for await (const example of readClozeExamples(file)) {
    const { tokens, blank, annotation } = example;
    if (annotation?.annotator === id) {
      yield example;
      continue;
    }
    const annotator = await findAnnotator(id);
    if (!annotator) {
      throw new ReferentError({
        code: "ANNOTATOR_MISMATCH",
        file,
        cause: `example ${example.id} is annotated by ${annotation?.annotator ?? "nothing"}, and the model needs ${id}, which is not built in`,
        remedy: "Prepare this file with the tags that the training data had, for instance with --keep-tags.",
      });
    }
    if (annotation && !replaced)
      onNotice?.(
        `${file}: replacing annotations by ${annotation.annotator} with the config's annotator, ${id}.`,
      );
    replaced ||= annotation !== undefined;
    yield { ...example, annotation: annotator.annotate({ tokens, blank }) };
  }
}

/** Coreference models, each with the documents that it learnt. */
type Linkers = Map<string, Set<string>>;

/** One linker alone stands in for the pretrained model, with its own calibration and weight. */
const loneOf = (linkers: Linkers): string | undefined =>
  linkers.size === 1 ? [...linkers.keys()][0] : undefined;

/**
 * The linker to use in place of the pretrained model.
 * A model that has learnt a document's links by heart would teach too much trust in links.
 */
export function linkerFor(example: DocumentExample, linkers: Linkers): string | undefined {
  const unseen = [...linkers].filter(([, trainedOn]) => !trainedOn.has(hashOf(example)));
  return loneOf(linkers) ?? (unseen.length < linkers.size ? unseen[0]?.[0] : undefined);
}

/** A model learns from what the calls on text will give it, so the same stages and models prepare its examples. */
async function* withPeers(peers: Peers, file: string, folders: string[]): AsyncGenerator<unknown> {
  const contextOf = (coref?: string) => stageContext({ coref }, async () => {});
  const linkers: Linkers = new Map();
  for (const folder of folders) linkers.set(folder, new Set(await readTrainingDocuments(folder)));
  const scorers = await scorersOf(contextOf(loneOf(linkers)), peers);
  const layers = peers.includes("coref") ? (["names", "links"] as const) : (["names"] as const);
  for await (const example of EXAMPLE_KINDS.document.read(file)) {
    const context = contextOf(linkerFor(example, linkers));
    const annotated = await runStages(
      readProse(example.text),
      layers,
      [tagsByRules, wholeNames, linksByModel],
      context,
    );
    yield { ...example, annotated, scorers };
  }
}

/** Streams a file of examples, ready for a model with this config. */
export function readExamples(
  file: string,
  config: Config,
  { onNotice, linker = [] }: Reading = {},
): AsyncIterable<unknown> {
  const entry = entryOf(config);
  if (entry.peers) return withPeers(entry.peers, file, linker);
  const annotator = entry.annotator?.(config);
  return annotator === undefined
    ? EXAMPLE_KINDS[entry.examples].read(file)
    : annotatedBy(annotator, file, onNotice);
}
