import { ReferentError } from "@referent/common";
import { finish, type Steps } from "../steps.ts";
import { readBook } from "./book.ts";
import type { Draft } from "./draft.ts";
import { contentOf } from "./file-content.ts";
import { formatOfText } from "./format.ts";
import { readHtml } from "./html.ts";
import type { Layout, LayoutOptions } from "./layout.ts";
import { layoutOf } from "./layout-of.ts";
import { readMarkdown } from "./markdown.ts";
import { readPlainText } from "./plain-text.ts";
import { readFountain } from "./turns/fountain.ts";
import { readSubtitles } from "./turns/subtitles.ts";

const READERS = {
  text: readPlainText,
  transcript: readPlainText,
  markdown: readMarkdown,
  html: readHtml,
  srt: readSubtitles,
  vtt: readSubtitles,
  fountain: readFountain,
};

function readDraft(given: string | Uint8Array, options: LayoutOptions): Steps<Draft> {
  const { file } = options;
  const { input, format } =
    typeof given === "string" ? { ...options, input: given } : contentOf(given, options);
  if (typeof input === "string") return READERS[formatOfText(input, format, file)](input, file);
  if (format !== "pdf") return readBook(input, { ...options, format });
  const [cause, remedy] = [
    "a PDF cannot be read synchronously",
    "Await `openLayout`, and give that to `buildDocument`.",
  ];
  throw new ReferentError({ code: "FORMAT_UNSUPPORTED", file, cause, remedy });
}

/**
 * The layout of a text or of a file's bytes, in steps of a few milliseconds. It awaits nothing, so a PDF, and
 * text that is not UTF-8 and declares no encoding, need `openLayout`.
 */
export function* layoutSteps(input: string | Uint8Array, options: LayoutOptions = {}): Steps<Layout> {
  return yield* layoutOf(yield* readDraft(input, options), options);
}

/** The same, without a pause. */
export function readLayout(input: string | Uint8Array, options: LayoutOptions = {}): Layout {
  return finish(layoutSteps(input, options));
}
