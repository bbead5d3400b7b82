import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseJson, ReferentError } from "@referent/common";
import { explained, explainSystemError, fileSource, fingerprint, readText } from "@referent/common/node";
import { type ByteSource, openSafetensors } from "@referent/engine";
import { DAMAGED, parseArchitecture } from "./architecture.ts";
import type { PretrainedEncoder } from "./pretrained.ts";
import { parseTokeniser } from "./tokeniser.ts";
import { findWeights } from "./weights.ts";

const ENCODER_FILES = {
  config: "config.json",
  tokeniser: "tokenizer.json",
  weights: "model.safetensors",
};

type Contents = Omit<PretrainedEncoder, "name">;

const closer = new FinalizationRegistry(closeSync);

/** The file stays open while anything can still read it, so replacing it on disk changes nothing here. */
function bytesInFile(file: string, length: number): ByteSource {
  const descriptor = openSync(file, "r");
  const source: ByteSource = {
    length,
    readInto(target, position) {
      if (readSync(descriptor, target, 0, target.length, position) === target.length) return;
      throw new ReferentError({ ...DAMAGED, file, cause: "the file was cut short while it was in use" });
    },
  };
  closer.register(source, descriptor);
  return source;
}

async function json(file: string): Promise<unknown> {
  const value = parseJson(await readText(fileSource(file)), { file });
  // A tokeniser takes long to parse, and as long again to build.
  await setImmediate();
  return value;
}

async function readContents(folder: string, sha256?: string): Promise<Contents> {
  const [config, tokeniser, weights] = Object.values(ENCODER_FILES).map((name) => join(folder, name));
  try {
    const architecture = parseArchitecture(await json(config), config);
    const reader = openSafetensors(bytesInFile(weights, (await stat(weights)).size), weights);
    return {
      architecture,
      weights: findWeights(reader, architecture, weights),
      tokeniser: parseTokeniser(await json(tokeniser), architecture.vocabulary, tokeniser),
      sha256: sha256 ?? (await fingerprint(weights)),
    };
  } catch (error) {
    throw explainSystemError(error);
  }
}

/** What tells one state of a folder's files from another. */
async function stampOf(folder: string): Promise<string> {
  const stamps = [];
  for (const name of Object.values(ENCODER_FILES)) {
    const file = join(folder, name);
    const found = existsSync(file) ? await explained(stat(file), file) : undefined;
    if (!found?.isFile()) {
      throw new ReferentError({
        code: "ENCODER_NOT_FOUND",
        file: folder,
        cause: `there is no ${name} here`,
        remedy: `An encoder's folder holds ${Object.values(ENCODER_FILES).join(", ")}, as save_pretrained writes them.`,
      });
    }
    stamps.push(found.ino, found.size, found.ctimeMs);
  }
  return stamps.join();
}

const opened = new Map<string, { stamp: string; contents: Promise<Contents> }>();

/**
 * Opens an encoder's folder. While its files stay the same, every call gives the same weights, so models share them.
 * `known.sha256` is for a caller that has just hashed the weights.
 */
export async function readEncoder(
  folder: string,
  known: { name?: string; sha256?: string } = {},
): Promise<PretrainedEncoder> {
  const stamp = await stampOf(folder);
  const path = await realpath(folder);
  let entry = opened.get(path);
  if (entry?.stamp !== stamp) {
    entry = { stamp, contents: readContents(folder, known.sha256) };
    opened.set(path, entry);
    entry.contents.catch(() => opened.delete(path));
  }
  return { name: known.name ?? path, ...(await entry.contents) };
}
