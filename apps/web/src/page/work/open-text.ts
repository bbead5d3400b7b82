import { enforceLimit, ReferentError } from "@referent/common";
import { declaredEncoding, type Format, formatOfBytes, formatOfName } from "@referent/text";
import { type CallOptions, type TextResult, text } from "referent";

export interface Opened extends TextResult {
  format: Format;
  /** An HTML file's markup. */
  markup?: string;
}

declare const FileReaderSync: new () => { readAsText(file: File, encoding?: string): string };

/** The text and chapters of a file, or of what was typed or pasted. */
export async function openText(
  { content, format = "text", encoding }: { content: File | string; format?: Format; encoding?: string },
  options: CallOptions,
): Promise<Opened> {
  if (typeof content === "string") return { format, ...(await text(content, { ...options, format })) };
  enforceLimit("wholeFile", content.size, "this file has", {});
  const bytes = new Uint8Array(await content.arrayBuffer());
  const found = formatOfBytes(bytes) ?? formatOfName(content.name) ?? "text";
  if (found === "epub") return { format: found, ...(await text(bytes, options)) };
  const decoded = new FileReaderSync().readAsText(
    content,
    encoding ?? (found === "html" ? declaredEncoding(bytes) : undefined),
  );
  if (decoded.includes("\0")) {
    throw new ReferentError({
      code: "FILE_NOT_TEXT",
      cause: "this file is not text",
      remedy: "Save it as UTF-8 text, HTML or EPUB.",
    });
  }
  if (encoding === undefined && decoded.includes("\ufffd")) {
    const remedy = "Older files from Windows are usually in Windows-1252. Otherwise, save it again as UTF-8.";
    throw new ReferentError({
      code: "FILE_UNDECODABLE",
      cause: "some of this file's characters are not UTF-8",
      remedy,
    });
  }
  const markup = found === "html" ? decoded : undefined;
  return { format: found, markup, ...(await text(decoded, { ...options, format: found })) };
}
