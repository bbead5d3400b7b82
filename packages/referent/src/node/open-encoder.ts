import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type Config,
  type EncoderSettings,
  entryOf,
  type PretrainedEncoder,
  type StoredModel,
} from "@referent/models";
import { readEncoder } from "@referent/models/node";
import { readModel } from "./read-model.ts";

/** The encoder that a config names, from its folder or the hub. */
export async function openEncoder(
  { name, sha256 }: EncoderSettings,
  signal?: AbortSignal,
): Promise<PretrainedEncoder> {
  const { findEncoder } = await import("../hub/download.ts");
  const found = await findEncoder(name, { sha256, signal });
  // A folder goes by its full path, so that a model finds it from anywhere.
  return readEncoder(found.folder, { sha256: found.sha256, name: found.folder === name ? undefined : name });
}

/** The trained model that a config builds on, if it names one. */
export async function openPartner(config: Config): Promise<StoredModel | undefined> {
  const source = entryOf(config).partner?.(config);
  return source === undefined ? undefined : readModel(source);
}

/** A stored model with the encoder that it needs, if it needs one, and with its partner. A copy of the encoder in its `encoder` folder comes first. */
export async function withEncoder(model: StoredModel): Promise<StoredModel> {
  const settings = model.config.encoder;
  if (!settings) return model;
  const copy = join(model.name, "encoder");
  const partner = await openPartner(model.config);
  return {
    ...model,
    partner,
    encoder: await openEncoder(existsSync(copy) ? { ...settings, name: copy } : settings),
  };
}
