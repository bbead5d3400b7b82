// Which commit of an encoder to fetch, given that its `main` may move after a model was trained on it.
import { ReferentError } from "@referent/common";
import type { HubClient, RemoteFile } from "./client.ts";
import { otherWeights } from "./faults.ts";

export const WEIGHTS = "model.safetensors";

/** The commits that the pretrained models and the presets were made with. */
export const PINNED = new Map([["FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"]]);

async function* revisionsOf(hub: HubClient, encoder: string, isExact: boolean): AsyncGenerator<string> {
  const pinned = PINNED.get(encoder);
  if (pinned) yield pinned;
  yield "main";
  if (isExact) yield* await hub.history(encoder);
}

/**
 * The weights at the pinned commit, or at `main` where there is none or a mirror lacks it.
 * If those are not the ones with `sha256`, the newest commit that has them.
 */
export async function findWeights(
  hub: HubClient,
  encoder: string,
  sha256?: string,
): Promise<{ weights: RemoteFile; isLatest: boolean }> {
  let atMain: ReferentError | undefined;
  for await (const revision of revisionsOf(hub, encoder, sha256 !== undefined)) {
    const isLatest = revision === "main";
    try {
      const weights = await hub.describe(encoder, WEIGHTS, revision);
      // A small file has only git's hash, and is checked once it has come.
      if (!sha256 || weights.hash === sha256 || weights.hash.length < 64) return { weights, isLatest };
      if (isLatest) atMain = otherWeights(weights.label, weights.hash, sha256);
    } catch (error) {
      if (!(error instanceof ReferentError) || error.code === "DOWNLOAD_OFFLINE") throw error;
      if (isLatest) atMain = error;
    }
  }
  throw atMain;
}
