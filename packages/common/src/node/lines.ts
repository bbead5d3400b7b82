import type { CodePages } from "../decode.ts";
import { enforceLimit } from "../limits.ts";
import { type Source, wholeBytes } from "./sources.ts";
import { textPieces } from "./text-pieces.ts";

export interface Line {
  /** Without its line end, a byte-order mark, or trailing spaces and tabs. May be empty. */
  text: string;
  file: string;
  line: number;
}

const LINE_END = /\r\n|\n|\r/;

function trimLine(text: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === " " || text[end - 1] === "\t")) end--;
  return text.slice(text[0] === "\ufeff" ? 1 : 0, end);
}

/** Streams lines, many at a time, which is several times faster than awaiting each. */
export async function* readLineChunks(source: Source, codePages?: CodePages): AsyncGenerator<Line[]> {
  const { file } = source;
  let line = 0;
  let open = "";
  let afterReturn = false;
  const close = (text: string): Line => {
    const closed = { text: trimLine(text), file, line: ++line };
    enforceLimit("line", text.length, "the line has", closed);
    return closed;
  };
  for await (const piece of textPieces(source, codePages, () => line + 1)) {
    if (piece === "") continue;
    const parts = (afterReturn && piece[0] === "\n" ? piece.slice(1) : piece).split(LINE_END);
    afterReturn = piece.endsWith("\r");
    parts[0] = open + parts[0];
    open = parts.pop() ?? "";
    if (parts.length > 0) yield parts.map(close);
    enforceLimit("line", open.length, "the line has", { file, line: line + 1 });
  }
  if (open !== "") yield [close(open)];
}

/** Streams every line, blank ones too, whatever the encoding and line ends. */
export async function* readLines(source: Source, codePages?: CodePages): AsyncGenerator<Line> {
  for await (const chunk of readLineChunks(source, codePages)) yield* chunk;
}

/** Every line at once, for a format that cannot stream. */
export async function readAllLines(source: Source): Promise<Line[]> {
  const chunks: Line[][] = [];
  for await (const chunk of readLineChunks({ ...source, bytes: () => wholeBytes(source) }))
    chunks.push(chunk);
  return chunks.flat();
}

/** The whole text as it stands, line ends included, less a byte-order mark. */
export async function readText(source: Source, codePages?: CodePages, limit?: "config"): Promise<string> {
  let text = "";
  const whole = { ...source, bytes: () => wholeBytes(source, limit) };
  for await (const piece of textPieces(whole, codePages, () => text.split(LINE_END).length)) text += piece;
  return text.replace(/^\ufeff/, "");
}
