import { namedEncoding, readBytes, type Source, sources } from "@referent/common/node";
import type { Content } from "./formats/file-content.ts";
import type { LayoutOptions } from "./formats/layout.ts";
import { openContent } from "./formats/open-layout.ts";

/** What the user says of the files, which overrules what they say of themselves. */
export type Reading = Omit<LayoutOptions, "file">;

/** An archive stands for the one file that it holds. */
async function nameOf({ name, file }: Source): Promise<string> {
  if (!/\.(tar|tgz|tbz2?)$/i.test(name)) return name;
  for await (const member of sources([file])) return member.name;
  return name;
}

/** A file as the library takes it: the bytes of an EPUB, a Word file or a PDF, and the text of anything else. */
export async function readInput(source: Source, { format, encoding }: Reading): Promise<Content> {
  const bytes = await readBytes(source);
  const name = await nameOf(source);
  return openContent(bytes, { format, encoding: encoding ?? namedEncoding(source), file: source.file, name });
}
