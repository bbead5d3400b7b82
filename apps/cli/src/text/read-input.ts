import { ReferentError } from "@referent/common";
import { readBytes, readText, type Source, sources } from "@referent/common/node";
import { declaredEncoding, type Format, formatOfBytes, formatOfName } from "@referent/text";
import type { Input } from "referent";

/** What the user says of the files, which overrules what they say of themselves. */
export interface Reading {
  format?: Format;
  encoding?: string;
}

/** People try the text itself as the argument, where a file's name is needed. */
function suggestPipe(error: unknown): never {
  const isNoFile = error instanceof ReferentError && /^FILE_(NOT_FOUND|NAME_TOO_LONG)$/.test(error.code);
  const remedy = "Check the path. To give the text itself, pipe it in: echo 'TEXT' | referent COMMAND";
  throw isNoFile ? new ReferentError({ ...error.fault, remedy }) : error;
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
export async function readInput(source: Source, chosen: Reading): Promise<{ input: Input; format: Format }> {
  const bytes = await readBytes(source).catch(suggestPipe);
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
