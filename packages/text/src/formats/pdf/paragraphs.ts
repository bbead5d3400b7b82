import type { Steps } from "../../steps.ts";
import { withoutLigatures } from "../../tokens/spelling.ts";
import type { Converted } from "../converted.ts";
import { STEP } from "../draft.ts";
import { LONGEST_HEADING } from "../headings.ts";
import { closesSpeech, endsSentence, isBetweenSpeeches, isNewSpeech, startsSmall } from "../line-breaks.ts";
import { type HyphenTest, halvesOf, hyphenTest } from "./broken-words.ts";
import { isInSameColumn, type Measured, type Measures, measure } from "./measures.ts";
import type { Line } from "./page-lines.ts";

/** With the place of its first line. */
export type PdfParagraph = Converted & Pick<Line, "page" | "y">;

const BULLET = /^[•◦▪‣●■\uf0b7]\s*/;
/** In ems. A line that starts further in is centred, or is a screenplay's dialogue. */
const DEEPEST_INDENT = 4.5;

const isIndented = ({ indent }: Measured): boolean => indent > 0.6 && indent < DEEPEST_INDENT;

/** Whether the first word of `line` would have fitted after `before`, with room to spare. */
function endsEarly(before: Measured, line: Measured): boolean {
  const word = ((line.text.search(/\s|$/) + 1) * line.width) / line.text.length;
  return before.slack > (1.15 * word) / line.size + 0.3;
}

/** Gives, for a line and the one before it, whether a paragraph starts there. */
function paragraphStarts({ lines, leading }: Measures): (before: Measured, line: Measured) => boolean {
  const isSpaced = (before: Measured, line: Measured): boolean =>
    isInSameColumn(before, line) &&
    line.y - before.y > (leading * 1.12 + 0.05) * Math.max(line.size, before.size);
  const ends = lines.flatMap((line, i) => {
    const before = lines[i - 1];
    const isEnd =
      before && isInSameColumn(before, line) && endsSentence(before.text) && endsEarly(before, line);
    return isEnd ? { isSpaced: isSpaced(before, line), isIndented: isIndented(line) } : [];
  });
  const spaces = ends.filter((end) => end.isSpaced).length > ends.length / 2;
  const indents = ends.filter((end) => end.isIndented).length > ends.length / 2;

  return (before, line) => {
    const isEarly = endsEarly(before, line);
    const isWhole = endsSentence(before.text) || /[:;]$/.test(before.text);
    if (Math.abs(line.size - before.size) > 0.1 * line.size || BULLET.test(line.text)) return true;
    if (isSpaced(before, line)) return isEarly || !startsSmall(line.text) || isWhole;
    if (startsSmall(line.text) || (closesSpeech(line.text) && !isIndented(line))) return false;
    const shift = line.indent - before.indent;
    if (isIndented(line) && shift > 0.6) return isWhole || isEarly;
    const isSetIn = line.indent > DEEPEST_INDENT && Math.abs(shift) < 0.3;
    if ((spaces || isSetIn) && isInSameColumn(before, line)) return false;
    if (indents)
      return isEarly
        ? isIndented(line) || isWhole || before.indent > DEEPEST_INDENT
        : isIndented(line) && isBetweenSpeeches(before.text, line.text);
    return isEarly ? isWhole || before.slack > 8 : isNewSpeech(before.text, line.text);
  };
}

/** The lines of a paragraph as its text. A break that the author made stays, and a hyphen that the printer made goes. */
function joined(lines: Measured[], isOwnHyphen: HyphenTest): string {
  const parts = lines.map((line, i) => {
    const { text } = line;
    const next = lines.at(i + 1);
    if (!next) return text;
    const halves = halvesOf(text, next.text);
    if (halves) return !text.endsWith("\u00ad") && isOwnHyphen(...halves) ? text : text.slice(0, -1);
    const mayBeLabel = endsSentence(text) && /^[\p{Lu}[(\d][^:]{0,40}:/u.test(next.text);
    if (mayBeLabel || (endsEarly(line, next) && line.slack > 4)) return `${text}\n`;
    return (/\S(—|--)$/.test(text.slice(-3)) && !/^["“‘]/.test(next.text)) || /^(—|--)\S/.test(next.text)
      ? text
      : `${text} `;
  });
  return parts.join("");
}

/** Joins lines into paragraphs, across columns and pages. A footnote follows the paragraph that it interrupts. */
export function* paragraphsOf(pages: Line[][]): Steps<PdfParagraph[]> {
  const measures = yield* measure(pages);
  const startsAt = paragraphStarts(measures);
  const groups: Measured[][] = [];
  let body: Measured[] = [];
  for (const [i, line] of measures.lines.entries()) {
    if (i % STEP === 0) yield;
    line.text = withoutLigatures(line.text).replace(/\p{Cc}/gu, " ");
    const before = body.at(-1);
    if (line.isNote && measures.lines[i - 1].isNote && !line.isMarked) groups[groups.length - 1].push(line);
    else if (line.isNote) groups.push([line]);
    else if (before && !startsAt(before, line)) body.push(line);
    else {
      body = [line];
      groups.push(body);
    }
  }

  const isHeading = (lines: Measured[]): boolean =>
    lines[0].size > 1.15 * measures.size &&
    lines.length <= 4 &&
    lines.every(({ text }) => text.length <= LONGEST_HEADING);
  const sizes = [...new Set(groups.filter(isHeading).map(([{ size }]) => Math.round(size)))].sort(
    (a, b) => b - a,
  );
  const isOwnHyphen = yield* hyphenTest(measures.lines.map(({ text }) => text));
  const paragraphs: PdfParagraph[] = [];
  for (const lines of groups) {
    const [{ page, y, size, isNote }] = lines;
    const whole = joined(lines, isOwnHyphen).trim();
    const text = whole.replace(BULLET, "");
    const level = isHeading(lines) ? Math.min(6, sizes.indexOf(Math.round(size)) + 1) : undefined;
    const kind = level ? "heading" : text === whole ? "paragraph" : "item";
    // A line of a table of contents has a row of dots.
    const notProse = isNote
      ? "aside"
      : /( ?\.){6} ?\w{1,5}$/.test(text.slice(-30))
        ? "front matter"
        : undefined;
    if (text !== "" && paragraphs.push({ text, kind, level, notProse, page, y }) % STEP === 0) yield;
  }
  return paragraphs;
}
