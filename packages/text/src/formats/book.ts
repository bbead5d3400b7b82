import type { Steps } from "../steps.ts";
import { readDocx } from "./docx.ts";
import type { Draft } from "./draft.ts";
import { CONTAINER, readEpub } from "./epub.ts";
import { damagedBook, emptyBook, formatOfBytes, unsupportedFormat } from "./format.ts";
import type { LayoutOptions } from "./layout.ts";
import { openZip } from "./zip.ts";

/** A zip archive, as the EPUB or the Word file that its list of files shows it to be. */
export function* readBook(bytes: Uint8Array, { format, encoding, file }: LayoutOptions): Steps<Draft> {
  if (bytes.length === 0) throw emptyBook(file, "the file is empty");
  if ((formatOfBytes(bytes, file) ?? "pdf") === "pdf")
    throw damagedBook(
      file,
      `this is not ${format === "docx" ? "a Word file" : "an EPUB"}, which is a zip archive`,
    );
  const zip = yield* openZip(bytes, file);
  if (zip.find(CONTAINER)) return yield* readEpub({ zip, encoding, file });
  if (zip.find("[Content_Types].xml") || zip.find("word/document.xml")) return yield* readDocx({ zip, file });
  if (zip.find("content.xml")) throw unsupportedFormat("an OpenDocument file", file);
  if (zip.find("mimetype")) throw damagedBook(file, `the book lacks its file ${CONTAINER}`);
  const remedy = "Unpack it, and name the files or their folder.";
  throw unsupportedFormat("a zip archive that is not an EPUB or a Word file", file, remedy);
}
