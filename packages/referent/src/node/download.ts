import { stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { checkOptions } from "./check-options.ts";
import type { EncoderFolder, FetchOptions } from "./hub/encoder-folder.ts";

/** The one encoder that all pretrained base models share. */
const BASE_ENCODER = "FacebookAI/roberta-base";

export interface DownloadOptions extends Pick<FetchOptions, "onDownload" | "signal"> {
  /** Encoders' names on the Hugging Face hub. By default, all that the base tier needs. */
  models?: readonly string[];
}

export interface Downloaded {
  /** `bytes` is the size of an encoder's weights. */
  encoders: (EncoderFolder & { name: string; bytes: number })[];
}

/** Finds an encoder's files. The hub's client is loaded only now, so the small tier never pays for it. */
export async function findEncoder(name: string, options?: FetchOptions): Promise<EncoderFolder> {
  return (await import("./hub/encoder-folder.ts")).encoderFolder(name, options);
}

/** Fetches encoders into the Hugging Face cache, for use offline. It checks and mends those that are there. */
export async function download(options: DownloadOptions = {}): Promise<Downloaded> {
  checkOptions(options, { models: z.array(z.string().min(1)).optional() });
  const { models = [], onDownload, signal } = options;
  const encoders: Downloaded["encoders"] = [];
  for (const name of new Set(models.length > 0 ? models : [BASE_ENCODER])) {
    const found = await findEncoder(name, { refresh: true, onDownload, signal });
    encoders.push({ name, ...found, bytes: (await stat(join(found.folder, "model.safetensors"))).size });
  }
  return { encoders };
}
