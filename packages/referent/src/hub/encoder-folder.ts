import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parseJson, ReferentError } from "@referent/common";
import { explained, fingerprint } from "@referent/common/node";
import { parseArchitecture } from "@referent/models";
import { type ModelCache, modelCache } from "./cache.ts";
import type { HubClient, RemoteFile } from "./client.ts";
import { isOffline } from "./environment.ts";
import { offline, otherWeights } from "./faults.ts";
import { type DownloadProgress, type DownloadRetry, progressDisplay } from "./progress.ts";
import { findWeights, PINNED, WEIGHTS } from "./revisions.ts";

const CONFIG = "config.json";
const TOKENISER = "tokenizer.json";
const FILES = [CONFIG, TOKENISER, WEIGHTS];
const HUB_NAME = /^(\w[\w.-]*\/)?\w[\w.-]*$/;

export interface EncoderFolder {
  /** Holds config.json, tokenizer.json and model.safetensors. */
  folder: string;
  /** That of model.safetensors. */
  sha256: string;
}

export interface FetchOptions {
  /** The SHA-256 that model.safetensors must have. */
  sha256?: string;
  /** Ask the hub even if the cache has the encoder, and replace files that are damaged or out of date. */
  refresh?: boolean;
  /** Takes the place of the message and the bar on standard error. */
  onDownload?(progress: DownloadProgress): void;
  /** Told of each failed request that will be made again. */
  onRetry?(retry: DownloadRetry): void;
  signal?: AbortSignal;
}

const missingFrom = (folder: string): string[] => FILES.filter((name) => !existsSync(join(folder, name)));

async function refuseUnsupported(encoder: string, folder: string): Promise<void> {
  const file = join(folder, CONFIG);
  parseArchitecture(parseJson(await explained(readFile(file, "utf8"), file), { file }), encoder);
}

/** The cache names a large file by its SHA-256, which saves reading it. */
async function weightsHash(folder: string): Promise<string> {
  const file = await realpath(join(folder, WEIGHTS));
  const isNamed = basename(dirname(file)) === "blobs" && /^[0-9a-f]{64}$/.test(basename(file));
  return isNamed ? basename(file) : fingerprint(file);
}

/** Fetches the files that the cache lacks, and returns their folder. */
async function fetchInto(
  cache: ModelCache,
  hub: HubClient,
  encoder: string,
  options: FetchOptions,
): Promise<string> {
  const { weights, isLatest } = await findWeights(hub, encoder, options.sha256);
  const { commit } = weights;
  // The config comes first, so that nothing large is fetched for a model that cannot run.
  const config = await hub.describe(encoder, CONFIG, commit);
  if (!(await cache.reuse(config))) await cache.store(config, (from) => hub.read(config, from));
  await refuseUnsupported(encoder, cache.snapshot(commit));

  const lacking: RemoteFile[] = [];
  for (const name of [TOKENISER, WEIGHTS]) {
    const file = await hub.describe(encoder, name, commit);
    if (!(await cache.reuse(file))) lacking.push(file);
  }

  const bytes = lacking.reduce((sum, { size }) => sum + size, 0);
  let before = 0;
  async function* reported(file: RemoteFile, from: number): AsyncGenerator<Uint8Array> {
    let received = before + from;
    for await (const chunk of hub.read(file, from)) {
      received += chunk.length;
      yield chunk;
      options.onDownload?.({ encoder, received, bytes });
    }
  }
  if (bytes > 0) options.onDownload?.({ encoder, received: 0, bytes });
  for (const file of lacking) {
    await cache.store(file, (from) => reported(file, from));
    before += file.size;
  }
  if (isLatest || (await cache.latest()) === undefined) await cache.setLatest(commit);
  return cache.snapshot(commit);
}

async function hubFolder(encoder: string, options: FetchOptions): Promise<string> {
  const cache = modelCache(encoder);
  if (!options.refresh || isOffline()) {
    const others = options.sha256 === undefined ? [] : await cache.commits();
    for (const commit of new Set([PINNED.get(encoder), await cache.latest(), ...others])) {
      if (commit === undefined) continue;
      const folder = cache.snapshot(commit);
      if (missingFrom(folder).length > 0) continue;
      if (options.sha256 === undefined || options.sha256 === (await weightsHash(folder))) return folder;
    }
  }
  if (isOffline()) throw offline(encoder, "this is not in the cache, and HF_HUB_OFFLINE forbids downloads");
  // It takes a fifth of a second to load, which an encoder in the cache need not wait for.
  const { hubClient } = await import("./client.ts");
  const display = progressDisplay();
  const hub = await hubClient(
    options.signal,
    options.onRetry ?? (options.onDownload ? undefined : display.retry),
  );
  try {
    return await fetchInto(cache, hub, encoder, {
      ...options,
      onDownload: options.onDownload ?? display.update,
    });
  } finally {
    display.stop();
    await hub.close();
  }
}

function ownFolder(folder: string): string {
  const missing = missingFrom(folder);
  if (missing.length === 0) return folder;
  throw new ReferentError({
    code: "ENCODER_NOT_FOUND",
    file: folder,
    cause: existsSync(folder) ? `this folder lacks ${missing.join(", ")}` : "there is no such folder",
    remedy: `Give a name on the Hugging Face hub, such as FacebookAI/roberta-base, or a folder with ${FILES.join(", ")}.`,
  });
}

/** Finds a pretrained encoder's files, given their folder or a name on the hub. It downloads what the cache lacks. */
export async function encoderFolder(encoder: string, options: FetchOptions = {}): Promise<EncoderFolder> {
  const isOwn = existsSync(encoder) || !HUB_NAME.test(encoder);
  const folder = isOwn ? ownFolder(encoder) : await hubFolder(encoder, options);
  await refuseUnsupported(encoder, folder);
  const sha256 = await weightsHash(folder);
  if (options.sha256 && sha256 !== options.sha256)
    throw otherWeights(`${encoder}/${WEIGHTS}`, sha256, options.sha256);
  return { folder, sha256 };
}
