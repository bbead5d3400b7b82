import { enforceLimit, ReferentError } from "@referent/common";
import { finish, type Steps } from "../steps.ts";
import { findChapters } from "./chapters.ts";
import type { Draft } from "./draft.ts";
import { withoutEditorial } from "./editorial.ts";
import { decodeDeclared } from "./encoding.ts";
import { readEpub } from "./epub.ts";
import { type Format, formatOfBytes, refuseOtherDocuments } from "./format.ts";
import { readHtml } from "./html.ts";
import type { Layout } from "./layout.ts";
import { readMarkdown } from "./markdown.ts";
import { readPlainText } from "./plain-text.ts";

export interface LayoutOptions {
  /** By default `text` for a string, and `epub` for bytes. */
  format?: Format;
  /** Names the input in errors. */
  file?: string;
}

function textOf(input: string | Uint8Array, file?: string): string {
  if (typeof input === "string") return input;
  enforceLimit("wholeFile", input.length, "the file has", { file });
  const text = formatOfBytes(input, file) ? undefined : decodeDeclared(input);
  if (text !== undefined) return text;
  throw new ReferentError({
    code: "FILE_NOT_TEXT",
    file,
    cause: "these bytes are not text in UTF-8, or in an encoding that they declare",
    remedy: "Decode them yourself, and pass the string. For an EPUB, leave the format out.",
  });
}

function readDraft(input: string | Uint8Array, { format, file }: LayoutOptions): Steps<Draft> {
  if (typeof input !== "string" && (format ?? "epub") === "epub") return readEpub(input, file);
  const text = textOf(input, file);
  refuseOtherDocuments(text.slice(0, 256), file);
  if (format === "epub" || text.startsWith("PK\x03\x04")) {
    const [cause, remedy] = [
      "an EPUB cannot be read from a string",
      "Pass its bytes, as a Uint8Array or a Buffer.",
    ];
    throw new ReferentError({ code: "TEXT_INVALID", file, cause, remedy });
  }
  if (format === "html") return readHtml(text, file);
  enforceLimit("text", text.length, "the text has", { file });
  return format === "markdown" ? readMarkdown(text, file) : readPlainText(text, file);
}

/** The layout of a text, or of an EPUB's bytes, in steps of a few milliseconds. */
export function* layoutSteps(input: string | Uint8Array, options: LayoutOptions = {}): Steps<Layout> {
  const draft = yield* readDraft(input, options);
  const { blocks, chapters } = yield* findChapters({ ...draft, blocks: yield* withoutEditorial(draft) });
  return {
    text: draft.text,
    chapters,
    blocks: blocks.map(({ kind, start, end }) => ({ kind, start, end })),
    markup: blocks.flatMap(({ markup }) => markup),
  };
}

/** The same, without a pause. */
export function readLayout(input: string | Uint8Array, options: LayoutOptions = {}): Layout {
  return finish(layoutSteps(input, options));
}
