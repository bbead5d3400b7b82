import { readFileSync } from "node:fs";
import { pack } from "tar-stream";
import { readLines } from "./lines.ts";
import type { Source } from "./sources.ts";

/** "line 1\nline 2\nline 3\n", compressed by bzip2, for which Node has no encoder. */
export const BZIP2 = readFileSync(new URL("fixtures/three-lines.txt.bz2", import.meta.url));

/** A source that hands over `content` in chunks of `size` bytes. */
export function chunked(content: Uint8Array, size = content.length): Source {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < content.length; start += size) yield content.subarray(start, start + size);
  }
  return { file: "story.txt", name: "story.txt", bytes };
}

export async function linesOf(source: Source): Promise<string[]> {
  const texts: string[] = [];
  for await (const { text } of readLines(source)) texts.push(text);
  return texts;
}

/** A tar archive. A name that ends in `/` is a folder. */
export async function tar(members: Record<string, string | Buffer>): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(members)) {
    archive.entry({ name, type: name.endsWith("/") ? "directory" : "file" }, content);
  }
  archive.finalize();
  const chunks: Buffer[] = [];
  for await (const chunk of archive) chunks.push(chunk);
  return Buffer.concat(chunks);
}
