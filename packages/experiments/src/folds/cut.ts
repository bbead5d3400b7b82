import { existsSync } from "node:fs";
import { writeAtomic } from "@referent/common/node";
import type { JobType } from "../jobs/planned-job.ts";
import { linesByDocument } from "./documents.ts";

export interface Cut {
  source: string;
  target: string;
  documents: string[];
  /** Whether to copy only those documents, or all the others. */
  only: boolean;
}

const CHUNK_CHARACTERS = 1 << 20;

async function* chosenLines({ source, documents, only }: Cut, signal?: AbortSignal): AsyncGenerator<string> {
  const listed = new Set(documents);
  let chunk = "";
  for await (const { document, text } of linesByDocument(source)) {
    signal?.throwIfAborted();
    if (listed.has(document) === only) chunk += `${text}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Copies one fold's part of a file of examples, keeping their order. */
const cutting: JobType<Cut> = {
  module: import.meta.url,
  async run(cut, { signal }) {
    if (!existsSync(cut.target)) await writeAtomic(cut.target, chosenLines(cut, signal));
  },
};

export default cutting;
