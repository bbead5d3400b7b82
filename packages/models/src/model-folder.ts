import { parseJson, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import {
  type Backend,
  decodeSafetensors,
  encodeSafetensors,
  type Parameter,
  type ParameterSpec,
  parameterStore,
  type StoredTensor,
  type WeightSource,
} from "@referent/engine";
import { z } from "zod";
import { encodeSealed, refuseAltered, refuseBrokenSeal, sha256 } from "./checksums.ts";
import { type PretrainedEncoder, refuseWrongEncoder } from "./encoder/pretrained.ts";
import { type Config, parseConfig, taskOf, vocabularyNames } from "./registry.ts";
import type { Network, Partner, Prediction } from "./task.ts";
import { type Vocabularies, vocabulariesSchema } from "./vocabulary.ts";

export const MODEL_FORMAT_VERSION = 1;

/** The config keys that each version brought. A folder takes the lowest that it can, so that more releases open it. */
const KEYS_BY_VERSION = [
  [],
  ["encoder", "warmup", "weightDecay", "learningRates", "accumulation", "batchTokens"],
  ["spacing"],
];

function versionFor(config: Record<string, unknown>): number {
  const newest = KEYS_BY_VERSION.findLastIndex((keys) => keys.some((key) => config[key] !== undefined));
  return Math.max(MODEL_FORMAT_VERSION, newest + 1);
}

export const MODEL_FILES = {
  manifest: "model.json",
  vocabularies: "vocabulary.json",
  weights: "model.safetensors",
};

/** In place of the checksum of weights that carry their own. */
const SEALED = "sealed";

const manifestSchema = z.strictObject({
  formatVersion: z.int().min(MODEL_FORMAT_VERSION).max(KEYS_BY_VERSION.length),
  /** With every preprocessing setting, and the annotator's name and version. */
  config: z.unknown(),
  trainingData: z.object({ sha256: z.string(), examples: z.int() }),
  /** Each file's SHA-256. This file's own is that of its other fields as compact JSON. */
  checksums: z.record(z.enum(Object.values(MODEL_FILES)), z.string()).optional(),
});

export type Manifest = Omit<z.infer<typeof manifestSchema>, "checksums"> & { config: Config };

/** A model folder's contents, checked but not yet on a back end. */
export interface StoredModel extends Manifest {
  /** The folder, for messages. */
  name: string;
  vocabularies: Vocabularies;
  tensors: Map<string, StoredTensor>;
  /** The one that the config names. It is no part of the folder, and must be added before the model is built. */
  encoder?: PretrainedEncoder;
  /** Likewise, the trained model that it builds on. */
  partner?: StoredModel;
}

export interface BuiltModel {
  network: Network<unknown, unknown, Prediction>;
  parameters: Parameter[];
}

const DAMAGED = { code: "MODEL_DAMAGED", remedy: "Copy the whole model folder again from its source." };

const jsonBytes = (value: unknown, indent?: number): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(value, null, indent)}\n`);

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
  refuseNewerFormat(stored, KEYS_BY_VERSION.length, place);
  const { checksums, ...manifest } = validate(manifestSchema, stored, { ...DAMAGED, ...place });
  await refuseAltered(jsonBytes(manifest), checksums?.[MODEL_FILES.manifest], { ...DAMAGED, ...place });
  const config = parseConfig(manifest.config, { ...DAMAGED, ...place, errorClass: ReferentError });

  const [lists, weights] = await Promise.all(
    [MODEL_FILES.vocabularies, MODEL_FILES.weights].map(async (part) => {
      const bytes = await readFile(part);
      const [checksum, damage] = [checksums?.[part], { ...DAMAGED, ...placeOf(part) }];
      await (checksum === SEALED ? refuseBrokenSeal(bytes, damage) : refuseAltered(bytes, checksum, damage));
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

type Contents = Omit<StoredModel, "name">;

/** The manifest comes last, so a folder that is written in this order is whole once it has one. */
async function filesOf(
  model: Contents,
  weights: Uint8Array,
  weightsChecksum: string,
): Promise<Map<string, Uint8Array>> {
  const { config, trainingData } = model;
  const formatVersion = versionFor(config);
  const [manifest, lists] = [{ formatVersion, config, trainingData }, jsonBytes(model.vocabularies)];
  const checksums = {
    [MODEL_FILES.manifest]: await sha256(jsonBytes(manifest)),
    [MODEL_FILES.vocabularies]: await sha256(lists),
    [MODEL_FILES.weights]: weightsChecksum,
  };
  return new Map([
    [MODEL_FILES.weights, weights],
    [MODEL_FILES.vocabularies, lists],
    [MODEL_FILES.manifest, jsonBytes({ ...manifest, checksums }, 2)],
  ]);
}

/** The files of a folder to ship, by name. It records their checksums. */
export async function encodeModel(
  model: Contents,
  options: { quantise?: boolean } = {},
): Promise<Map<string, Uint8Array>> {
  const weights = encodeSafetensors({ tensors: model.tensors, metadata: {} }, options);
  return filesOf(model, weights, await sha256(weights));
}

/** The files of a run's best model. Only the weights differ from one to the next, so the folder is always whole. */
export async function encodeRunModel(model: Contents): Promise<Map<string, Uint8Array>> {
  return filesOf(model, await encodeSealed({ tensors: model.tensors, metadata: {} }), SEALED);
}

type Weights = Pick<StoredModel, "name" | "tensors">;

/** The values of a stored tensor, which must be there and have this shape. */
export function storedValues(
  { name: file, tensors }: Weights,
  wanted: Pick<ParameterSpec, "name" | "rows" | "cols">,
): Float32Array {
  const found = tensors.get(wanted.name);
  if (found?.rows === wanted.rows && found.cols === wanted.cols) return found.values;
  throw new ReferentError({
    code: "MODEL_MISMATCH",
    file,
    cause: `the config needs "${wanted.name}" of ${wanted.rows}×${wanted.cols}, and the weights have ${found ? `${found.rows}×${found.cols}` : "none"}`,
    remedy:
      "Use the sizes and features that these weights were trained with. `referent presets MODEL` prints them.",
  });
}

/** Weights from a file. With a `fallback`, as for fine-tuning, parameters that it lacks start afresh. */
export function storedWeights(weights: Weights, fallback?: WeightSource): WeightSource {
  return (spec) =>
    fallback && !weights.tensors.has(spec.name) ? fallback(spec) : storedValues(weights, spec);
}

export function buildPartner(backend: Backend, model?: StoredModel): Partner | undefined {
  return (
    model && {
      config: model.config,
      vocabularies: model.vocabularies,
      network: buildModel(backend, model).network,
    }
  );
}

export function buildModel(backend: Backend, model: StoredModel): BuiltModel {
  refuseWrongEncoder(model.config.encoder, model.encoder, model.name);
  const store = parameterStore(backend, storedWeights(model));
  return {
    network: taskOf(model.config).build(
      store,
      model.config,
      model.vocabularies,
      undefined,
      model.encoder,
      buildPartner(backend, model.partner),
    ),
    parameters: store.all,
  };
}
