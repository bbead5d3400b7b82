import { findAnnotator, type LayerName, runStages, tagsByRules, wholeNames } from "@referent/annotate";
import { ReferentError } from "@referent/common";
import type { ClozeExample } from "@referent/corpus";
import { EXAMPLE_KINDS, readClozeExamples } from "@referent/corpus/node";
import { type Config, entryOf } from "@referent/models";
import { readDocument } from "@referent/text";
import { stageContext } from "../stage-context.ts";

type Notify = (message: string) => void;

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

/** A model learns from the layers that the calls on text will give it, so the same stages add them. */
async function* withLayers(layers: readonly LayerName[], file: string): AsyncGenerator<unknown> {
  const context = stageContext({}, async () => {});
  for await (const example of EXAMPLE_KINDS.document.read(file)) {
    const annotated = await runStages(readDocument(example.text), layers, [tagsByRules, wholeNames], context);
    yield { ...example, annotated };
  }
}

/** Streams a file of examples, ready for a model with this config. */
export function readExamples(file: string, config: Config, onNotice?: Notify): AsyncIterable<unknown> {
  const entry = entryOf(config);
  if (entry.layers) return withLayers(entry.layers, file);
  const annotator = entry.annotator?.(config);
  return annotator === undefined
    ? EXAMPLE_KINDS[entry.examples].read(file)
    : annotatedBy(annotator, file, onNotice);
}
