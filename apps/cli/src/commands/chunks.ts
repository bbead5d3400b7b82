import type { Chunk } from "referent";
import { positiveInteger } from "../command.ts";
import { inert, paint } from "../highlight.ts";
import { withEditingOptions, withEditsPainted } from "../text/editing-options.ts";
import { withCorrections } from "../text/speaker-options.ts";
import { toFolder } from "../text/to-folder.ts";
import { textCommand } from "../text-command.ts";

function describe(chunk: Chunk, i: number): string[] {
  const { start, end, heading, chapter, entities } = chunk;
  const label = [`Chunk ${i + 1}, ${start}-${end}`, heading || chapter, entities.join(", ")]
    .filter(Boolean)
    .join(" | ");
  return [...(i > 0 ? [""] : []), paint(`--- ${inert(label)}`, "dim"), withEditsPainted(chunk)];
}

export const chunks = withEditingOptions(
  textCommand({
    name: "chunks",
    description: "cut a text into passages that can be read alone",
    examples: ["chunks article.md --size 800 --json", "chunks library/ --style note --out chunks/"],
    divert: toFolder("chunks", "Cut"),
    prepare: async (flags, several) => ({ options: await withCorrections(flags, several) }),
    describe: (result) => result.chunks.flatMap(describe),
    rows: (result) => result.chunks,
    columns: ["heading", "entities", "text"],
  }).option(
    "--size <characters>",
    "the most in a chunk, once it is rewritten (default: 1000)",
    positiveInteger,
  ),
);
