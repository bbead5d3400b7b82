import { parseJson, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import {
  type Backend,
  decodeSafetensors,
  encodeSafetensors,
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
  /** Of an exported folder: each file's SHA-256. This file's own is that of its other fields as compact JSON. */
  checksums: z.record(z.enum(Object.values(MODEL_FILES)), z.string()).optional(),
});

export type Manifest = Omit<z.infer<typeof manifestSchema>, "checksums"> & { config: Config };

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

const jsonBytes = (value: unknown, indent?: number): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(value, null, indent)}\n`);

async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function refuseAltered(bytes: Uint8Array, checksum: string | undefined, file: string): Promise<void> {
  // Browsers withhold hashing from pages served over plain HTTP. The checks of structure still run there.
  if (checksum === undefined || !globalThis.crypto?.subtle || (await sha256(bytes)) === checksum) return;
  const cause = "this file was cut short or altered after the model was exported";
  throw new ReferentError({ ...DAMAGED, file, cause });
}

/** `readFile` is asked only for the names in MODEL_FILES, so a folder cannot point outside itself. */
export async function decodeModel(
  name: string,
  readFile: (file: string) => Promise<Uint8Array>,
): Promise<StoredModel> {
  const placeOf = (part: string): { file: string } => ({ file: `${name}/${part}` });
  const json = (bytes: Uint8Array, part: string): unknown =>
    parseJson(new TextDecoder().decode(bytes), placeOf(part));

  const place = placeOf(MODEL_FILES.manifest);
  const stored = json(await readFile(MODEL_FILES.manifest), MODEL_FILES.manifest);
  refuseNewerFormat(stored, MODEL_FORMAT_VERSION, place);
  const { checksums, ...manifest } = validate(manifestSchema, stored, { ...DAMAGED, ...place });
  await refuseAltered(jsonBytes(manifest), checksums?.[MODEL_FILES.manifest], place.file);
  const config = parseConfig(manifest.config, { ...DAMAGED, ...place, errorClass: ReferentError });

  const [lists, weights] = await Promise.all(
    [MODEL_FILES.vocabularies, MODEL_FILES.weights].map(async (part) => {
      const bytes = await readFile(part);
      await refuseAltered(bytes, checksums?.[part], placeOf(part).file);
      return bytes;
    }),
  );
  const needed = z.record(z.enum(vocabularyNames(config)), vocabulariesSchema.valueType);
  const vocabularies = validate(needed, json(lists, MODEL_FILES.vocabularies), {
    ...DAMAGED,
    ...placeOf(MODEL_FILES.vocabularies),
  });
  const { tensors } = decodeSafetensors(weights, placeOf(MODEL_FILES.weights).file);
  return { ...manifest, name, config, vocabularies, tensors };
}

/** The files of a folder to ship, by name. It records their checksums. */
export async function encodeModel(
  { formatVersion, config, trainingData, vocabularies, tensors }: StoredModel,
  options: { quantise?: boolean } = {},
): Promise<Map<string, Uint8Array>> {
  const manifest = { formatVersion, config, trainingData };
  const files = new Map([
    [MODEL_FILES.manifest, jsonBytes(manifest)],
    [MODEL_FILES.vocabularies, jsonBytes(vocabularies)],
    [MODEL_FILES.weights, encodeSafetensors({ tensors, metadata: {} }, options)],
  ]);
  const checksums: Record<string, string> = {};
  for (const [part, bytes] of files) checksums[part] = await sha256(bytes);
  return files.set(MODEL_FILES.manifest, jsonBytes({ ...manifest, checksums }, 2));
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
