import type { Lines } from "./lines.ts";

/** How many lines are looked at to tell how a text was typed. */
const SAMPLE = 3000;
/** Nobody wraps text as wide as this. */
const WIDEST_WRAP = 160;

const endsSentence = (line: string): boolean => /[.!?…—]["'”’»)*_]{0,3}$/.test(line.slice(-4));
const indentOf = (line: string): number => line.length - line.trimStart().length;

/**
 * Says whether a paragraph starts at a line that has no blank line before it. Most texts have none such.
 * Those from word processors and chats have a paragraph on each line, and some typed ones only indent.
 */
export function paragraphBreaks(lines: Lines): (i: number) => boolean {
  let [joins, midSentence, gaps] = [0, 0, 0];
  for (let i = 1; i < Math.min(lines.count, SAMPLE); i++) {
    const [before, line] = [lines.textOf(i - 1), lines.textOf(i)];
    if (before === "") continue;
    if (line === "") gaps++;
    else joins++;
    if (line !== "" && before.length > 30 && !endsSentence(before)) midSentence++;
  }
  const isWrapped = midSentence > joins / 3;

  return (i) => {
    const [before, line] = [lines.textOf(i - 1), lines.textOf(i)];
    if (!endsSentence(before) || /^\s*\p{Ll}/u.test(line)) return false;
    if (isWrapped) return joins > 20 * gaps && indentOf(line) > 0 && indentOf(line) >= indentOf(before);
    // Short lines may be the sentences of one speech, unless a speech starts or stops between them.
    return before.length > WIDEST_WRAP || /^\s*["'“‘«—]/.test(line) || /["'”’»]$/.test(before);
  };
}
