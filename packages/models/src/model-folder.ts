import { parseJson, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import {
  type Backend,
  decodeSafetensors,
  type Parameter,
  parameterStore,
  type StoredTensor,
  type WeightSource,
} from "@referent/engine";
import { z } from "zod";
import { type Config, parseConfig, taskOf, vocabularyNames } from "./registry.ts";
import type { Network, Prediction } from "./task.ts";
import { type Vocabularies, vocabulariesSchema } from "./vocabulary.ts";

export const MODEL_FORMAT_VERSION = 1;

export const MODEL_FILES = {
  manifest: "model.json",
  vocabularies: "vocabulary.json",
  weights: "model.safetensors",
};

const manifestSchema = z.object({
  formatVersion: z.literal(MODEL_FORMAT_VERSION),
  /** With every preprocessing setting, and the annotator's name and version. */
  config: z.unknown(),
  trainingData: z.object({ sha256: z.string(), examples: z.int() }),
});

export type Manifest = z.infer<typeof manifestSchema> & { config: Config };

/** A model folder's contents, checked but not yet on a back end. */
export interface StoredModel extends Manifest {
  /** The folder, for messages. */
  name: string;
  vocabularies: Vocabularies;
  tensors: Map<string, StoredTensor>;
}

export interface BuiltModel {
  network: Network<unknown, unknown, Prediction>;
  parameters: Parameter[];
}

const DAMAGED = { code: "MODEL_DAMAGED", remedy: "Copy the whole model folder again from its source." };

/** `readFile` is asked only for the names in MODEL_FILES, so a folder cannot point outside itself. */
export async function decodeModel(
  name: string,
  readFile: (file: string) => Promise<Uint8Array>,
): Promise<StoredModel> {
  const json = async (part: string): Promise<[value: unknown, place: { file: string }]> => {
    const place = { file: `${name}/${part}` };
    return [parseJson(new TextDecoder().decode(await readFile(part)), place), place];
  };
  const [stored, place] = await json(MODEL_FILES.manifest);
  refuseNewerFormat(stored, MODEL_FORMAT_VERSION, place);
  const manifest = validate(manifestSchema, stored, { ...DAMAGED, ...place });
  const config = parseConfig(manifest.config, { ...DAMAGED, ...place, errorClass: ReferentError });

  const [lists, listsPlace] = await json(MODEL_FILES.vocabularies);
  const needed = z.record(z.enum(vocabularyNames(config)), vocabulariesSchema.valueType);
  const vocabularies = validate(needed, lists, { ...DAMAGED, ...listsPlace });
  const { tensors } = decodeSafetensors(
    await readFile(MODEL_FILES.weights),
    `${name}/${MODEL_FILES.weights}`,
  );
  return { ...manifest, name, config, vocabularies, tensors };
}

/** Weights from a file. With a `fallback`, as for fine-tuning, parameters that it lacks start afresh. */
export function storedWeights(
  { name: file, tensors }: Pick<StoredModel, "name" | "tensors">,
  fallback?: WeightSource,
): WeightSource {
  return (spec) => {
    const found = tensors.get(spec.name);
    if (found?.rows === spec.rows && found.cols === spec.cols) return found.values;
    if (!found && fallback) return fallback(spec);
    throw new ReferentError({
      code: "MODEL_MISMATCH",
      file,
      cause: `the config needs "${spec.name}" of ${spec.rows}×${spec.cols}, and the weights have ${found ? `${found.rows}×${found.cols}` : "none"}`,
      remedy: "Use the sizes and features that these weights were trained with.",
    });
  };
}

export function buildModel(backend: Backend, model: StoredModel): BuiltModel {
  const store = parameterStore(backend, storedWeights(model));
  return {
    network: taskOf(model.config).build(store, model.config, model.vocabularies),
    parameters: store.all,
  };
}
