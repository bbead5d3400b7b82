// Which documents a model has learnt from, so that a score on them can be called out. Only hashes are kept.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { counted, excerpt, parseJson, refuseNewerFormat, validate } from "@referent/common";
import { fileSource, readText } from "@referent/common/node";
import { MODEL_FILES } from "@referent/models";
import { z } from "zod";
import { pretrainedFiles } from "../platform/pretrained.ts";

/** It lies beside a run's record, or an exported model's manifest. Folders from before it have none. */
export const DOCUMENTS_FILE = "documents.json";
const FORMAT_VERSION = 1;

const storedSchema = z.object({ formatVersion: z.literal(FORMAT_VERSION), hashes: z.array(z.string()) });

/** The name to show for each document, by its hash. */
export type Documents = Map<string, string>;

/** A whole text is known by its words, whatever it is called. */
export const hashOf = ({ document, text = "" }: { document?: string; text?: string }): string =>
  createHash("sha256")
    .update(document ?? text)
    .digest("hex")
    .slice(0, 12);

/** Passes examples on, and notes their documents. */
export async function* noting<Example>(
  examples: AsyncIterable<Example>,
  documents: Documents,
): AsyncGenerator<Example> {
  let last: string | undefined;
  for await (const example of examples) {
    const { id, document, text } = example as { id: string; document?: string; text?: string };
    const identity = document ?? text;
    if (identity !== undefined && identity !== last)
      documents.set(hashOf({ document: identity }), document ?? id);
    last = identity;
    yield example;
  }
}

export async function readTrainingDocuments(model: string): Promise<string[]> {
  const manifest = pretrainedFiles(model)?.[MODEL_FILES.manifest];
  const folder = manifest ?? (model.startsWith("file://") ? `${model}/` : undefined);
  const file = folder ? fileURLToPath(new URL(DOCUMENTS_FILE, folder)) : join(model, DOCUMENTS_FILE);
  if (!existsSync(file)) return [];
  const value = parseJson(await readText(fileSource(file)), { file });
  refuseNewerFormat(value, FORMAT_VERSION, { file });
  const remedy = "Restore the file, or delete it: the model works without.";
  return validate(storedSchema, value, { code: "RUN_DAMAGED", file, remedy }).hashes;
}

export const encodeTrainingDocuments = (hashes: Iterable<string>): string =>
  `${JSON.stringify({ formatVersion: FORMAT_VERSION, hashes: [...new Set(hashes)].sort() })}\n`;

export function describeShared(file: string, documents: Documents, trainedOn: string[]): string | undefined {
  const shared = trainedOn.flatMap((hash) => documents.get(hash) ?? []);
  if (shared.length === 0) return undefined;
  return `warning: ${file} shares ${counted(shared.length, "document")} of its ${documents.size.toLocaleString("en")} with the training data, such as ${excerpt(shared[0])}, so its score will be too high. \`referent split\` keeps documents apart.`;
}
