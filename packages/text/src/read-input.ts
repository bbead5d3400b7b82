import { readBytes, readText, type Source, sources } from "@referent/common/node";
import { declaredEncoding } from "./formats/encoding.ts";
import { type Format, formatOfBytes, formatOfName } from "./formats/format.ts";

/** What the user says of the files, which overrules what they say of themselves. */
export interface Reading {
  format?: Format;
  encoding?: string;
}

/** An archive stands for the one file that it holds. */
async function nameOf({ name, file }: Source): Promise<string> {
  if (!/\.(tar|tgz|tbz2?)$/i.test(name)) return name;
  for await (const member of sources([file])) return member.name;
  return name;
}

/** A page may come through a pipe, or be saved without an extension. */
const unnamedFormat = (bytes: Buffer): Format =>
  /^\s*<(!doctype html|html)\b/i.test(bytes.toString("utf8", 0, 200)) ? "html" : "text";

/** A file as the library takes it: the bytes of an EPUB, and the text of anything else. */
export async function readInput(
  source: Source,
  chosen: Reading,
): Promise<{ input: string | Uint8Array; format: Format }> {
  const bytes = await readBytes(source);
  const shown = formatOfBytes(bytes, source.file);
  const format = chosen.format ?? shown ?? formatOfName(await nameOf(source)) ?? unnamedFormat(bytes);
  if (format === "epub") return { input: bytes, format };
  const input = await readText({
    ...source,
    encoding: chosen.encoding ?? (format === "html" ? declaredEncoding(bytes) : undefined),
    async *bytes() {
      yield bytes;
    },
  });
  return { input, format };
}
