import { rm } from "node:fs/promises";
import { join } from "node:path";
import { parseJson, ReferentError, validate } from "@referent/common";
import { refuseExisting, writeAtomic } from "@referent/common/node";
import { z } from "zod";
import { exampleLines } from "./example-kind.ts";
import { EXAMPLE_KINDS, kindIn } from "./example-kinds.ts";
import { dealDocuments, type SplitPlan } from "./split.ts";

export interface SplitSummary {
  examples: number;
  documents: number;
  /** Examples that name no document. Each was taken for a document of its own. */
  withoutDocument: number;
  files: { name: string; file: string; examples: number; documents: number }[];
}

const namesSchema = z.object({ id: z.string(), document: z.string().optional() });

/** A first pass: the document of each example, and how many examples each document has. */
async function readDocuments(
  file: string,
): Promise<{ ofExample: { name: string }[]; sizes: Map<string, number>; unnamed: number }> {
  const documents = new Map<string, { name: string; size: number }>();
  const ofExample = [];
  let unnamed = 0;
  for await (const { text, line } of exampleLines(file)) {
    const value = parseJson(text, { file, line });
    const invalid = { code: "EXAMPLE_INVALID", file, line };
    const kind = kindIn(value, { file, line });
    const example = validate(namesSchema, value, { ...invalid, remedy: "An id and a document are strings." });
    const document = EXAMPLE_KINDS[kind].documentOf(example);
    if (document === undefined) unnamed++;
    const name = document ?? `\0${example.id}`;
    const entry = documents.get(name) ?? { name, size: 0 };
    documents.set(name, entry);
    entry.size++;
    ofExample.push(entry);
  }
  return { ofExample, sizes: new Map([...documents].map(([name, { size }]) => [name, size])), unnamed };
}

async function* linesWhere(file: string, keep: (index: number) => boolean): AsyncGenerator<string> {
  let chunk = "";
  let index = 0;
  for await (const { text } of exampleLines(file)) {
    if (keep(index++)) chunk += `${text}\n`;
    if (chunk.length < 1 << 20) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Copies the lines of a file of any kind into `folder`, keeping their order. Writes every file or none. */
export async function splitFile(
  file: string,
  folder: string,
  plan: SplitPlan,
  seed: number,
  onFile: (file: string) => void = () => {},
): Promise<SplitSummary> {
  const outputs = plan.outputs.map((output) => ({ ...output, target: join(folder, `${output.name}.jsonl`) }));
  for (const { target } of outputs) refuseExisting(target);
  const { ofExample, sizes, unnamed } = await readDocuments(file);
  if (sizes.size < plan.shares.length) {
    throw new ReferentError({
      code: "SPLIT_TOO_FEW_DOCUMENTS",
      file,
      cause: `${sizes.size} document(s) cannot fill ${plan.shares.length} parts`,
      remedy: "Ask for fewer parts, or make the examples from more documents.",
    });
  }
  const partOf = dealDocuments(sizes, plan.shares, seed);

  const files: SplitSummary["files"] = [];
  try {
    for (const { name, parts, target } of outputs) {
      const chosen = new Set(
        [...partOf].filter(([, part]) => parts.includes(part)).map(([document]) => document),
      );
      onFile(target);
      await writeAtomic(
        target,
        linesWhere(file, (index) => chosen.has(ofExample[index]?.name)),
      );
      const examples = [...chosen].reduce((sum, document) => sum + (sizes.get(document) ?? 0), 0);
      files.push({ name, file: target, examples, documents: chosen.size });
    }
  } catch (error) {
    await Promise.all(files.map((written) => rm(written.file, { force: true })));
    throw error;
  }
  return { examples: ofExample.length, documents: sizes.size, withoutDocument: unnamed, files };
}
