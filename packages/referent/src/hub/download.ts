import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { MODEL_FILES } from "@referent/models";
import { RUN_FILES } from "@referent/training";
import { z } from "zod";
import { readModel } from "../node/read-model.ts";
import { isBaseModel, PRETRAINED_NAMES } from "../platform/pretrained.ts";
import { checkOptions } from "../research/check-options.ts";
import type { EncoderFolder, FetchOptions } from "./encoder-folder.ts";

export interface DownloadOptions extends Pick<FetchOptions, "onDownload" | "onRetry" | "signal"> {
  /** False trusts what the cache has, and asks the hub only for what it lacks. */
  check?: boolean;
  /** Pretrained names, model folders, or encoders' names on the Hugging Face hub. By default, all that the base tier needs. */
  models?: readonly string[];
}

export interface Downloaded {
  /** `bytes` is the size of an encoder's weights. */
  encoders: (EncoderFolder & { name: string; bytes: number })[];
}

/** Finds an encoder's files. The hub's client is loaded only now, so the small tier never pays for it. */
export async function findEncoder(name: string, options?: FetchOptions): Promise<EncoderFolder> {
  return (await import("./encoder-folder.ts")).encoderFolder(name, options);
}

/** The encoder that a name stands for. A small model needs none. */
async function encoderOf(name: string): Promise<{ name: string; sha256?: string } | undefined> {
  const isModel =
    PRETRAINED_NAMES.some((one) => one === name) ||
    [MODEL_FILES.manifest, RUN_FILES.record].some((file) => existsSync(join(name, file)));
  return isModel ? (await readModel(name)).config.encoder : { name };
}

/** Fetches encoders into the Hugging Face cache, for use offline. It checks and mends those that are there. */
export async function download(options: DownloadOptions = {}): Promise<Downloaded> {
  checkOptions(options, { models: z.array(z.string().min(1)).optional(), check: z.boolean().optional() });
  const { models = [], check = true, onDownload, onRetry, signal } = options;
  const encoders: Downloaded["encoders"] = [];
  for (const model of models.length > 0 ? models : PRETRAINED_NAMES.filter(isBaseModel)) {
    const encoder = await encoderOf(model);
    if (!encoder || encoders.some(({ name }) => name === encoder.name)) continue;
    const { name, sha256 } = encoder;
    const found = await findEncoder(name, { sha256, refresh: check, onDownload, onRetry, signal });
    encoders.push({ name, ...found, bytes: (await stat(join(found.folder, "model.safetensors"))).size });
  }
  return { encoders };
}
