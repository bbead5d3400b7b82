import type { Line } from "@referent/common/node";

export const GUTENBERG_START = /^\W*(start of (the|this) project gutenberg|end\W+the small print)/i;
export const GUTENBERG_END = /^\W*end of (the |this )?project gutenberg/i;

const NUMBER = String.raw`(\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif)ty(-\w+)?|the \w+(st|nd|rd|th))`;
const NUMBERED_TITLE = new RegExp(`^(chapter|book|part|volume|stave) ${NUMBER}( ?($|[.:—–]|--)| - )`, "i");
const LONGEST_TITLE = 100;
const MAJOR_LOWER_CASE_WORD = /^\p{Ll}| (?!(?:an?|and|at|by|for|from|in|of|on|or|the|to|with) )\p{Ll}/u;
const EDITOR_NOTE = /\[(Illustration|Footnote|Sidenote|Picture|Transcriber)[^\]]{0,2000}\]/gi;
const EMPHASIS = /(?<!_)_(?!_)/g;

export const isNumberedTitle = (text: string): boolean =>
  text.length <= LONGEST_TITLE && NUMBERED_TITLE.test(text);

/** A numbered title, a row of stars, or a short paragraph in capitals or title case that is not speech. */
export function isTitle(paragraph: string): boolean {
  if (paragraph.length > LONGEST_TITLE || /^["'“‘`]/.test(paragraph)) return false;
  if (isNumberedTitle(paragraph) || /^#+ /.test(paragraph)) return true;
  if (!/\p{Ll}/u.test(paragraph)) return !/[!?]$/.test(paragraph);
  return /[\p{L}\p{N}]$/u.test(paragraph) && !MAJOR_LOWER_CASE_WORD.test(paragraph);
}

/** Text with a paragraph on each line has long lines, and often no blank ones. */
export function isHardWrapped(lines: Line[]): boolean {
  const written = lines.filter(({ text }) => text !== "");
  return written.filter(({ text }) => text.length > 160).length <= written.length / 20;
}

/** Wrapped text whose line ends were doubled: no line touches another, yet many begin mid-sentence. */
function isDoubleSpaced(texts: string[]): boolean {
  if (texts.some((text, i) => text !== "" && texts[i + 1])) return false;
  const written = texts.filter(Boolean);
  return written.filter((text) => /^\p{Ll}/u.test(text)).length > written.length / 4;
}

/** Paragraphs, each on one line, without emphasis marks and editors' notes. */
export function paragraphsOf(lines: Line[], hardWrapped: boolean): string[] {
  const texts = lines.map(({ text }) => text.normalize().trim());
  const joined = texts.join(hardWrapped ? "\n" : "\n\n");
  return (
    (hardWrapped && isDoubleSpaced(texts) ? joined.replaceAll("\n\n", "\n") : joined)
      .replace(EDITOR_NOTE, "")
      .replace(EMPHASIS, "")
      // A sentence goes on across a page break, or a picture.
      .replace(/(?<=[\p{L},;])\n+(?=\p{Ll})/gu, " ")
      .split(/\n{2,}/)
      .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
      .filter(Boolean)
  );
}
