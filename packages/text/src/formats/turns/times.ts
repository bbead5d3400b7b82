import type { Time, Turn } from "../../document.ts";

const CLOCK = String.raw`\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?(?: ?[AaPp]\.?[Mm]\b\.?)?`;
/** A time or a range of times, perhaps in brackets, which Markdown may escape. It captures nothing. */
export const STAMP = String.raw`(?:\\?[[(])?${CLOCK}(?: {0,3}(?:-->|[-–]) {0,3}${CLOCK})?(?:\\?[\])])?`;

const CLOCKS = new RegExp(CLOCK, "g");
const ONLY_STAMP = new RegExp(`^[*_]{0,3}${STAMP}[*_]{0,3}$`);

/** `1:02` is 62 seconds, and `1:02 pm` is counted from midnight. */
function secondsOf(clock: string): number {
  const [, whole, fraction = "0", half] = /^([\d:]+)(?:[.,](\d+))? ?([ap])?/i.exec(clock) as RegExpExecArray;
  const parts = whole.split(":").map(Number);
  if (half) parts.splice(0, 3, (parts[0] % 12) + (/p/i.test(half) ? 12 : 0), parts[1], parts[2] ?? 0);
  return Number(`${parts.reduce((sum, part) => sum * 60 + part)}.${fraction}`);
}

/** The first time or range in a text. A single time ends where it starts. */
export function timeIn(text: string): Time | undefined {
  const [start, end = start] = (text.match(CLOCKS) ?? []).map(secondsOf);
  return start === undefined ? undefined : { start, end: Math.max(start, end) };
}

/** The time of a line that holds nothing else. */
export const timeOf = (line: string): Time | undefined => (ONLY_STAMP.test(line) ? timeIn(line) : undefined);

/** A turn whose end the file does not give lasts until the next one starts. */
export function closeTimes(turns: Turn[]): void {
  for (const [i, { time }] of turns.entries())
    if (time && time.end === time.start) time.end = Math.max(time.start, turns[i + 1]?.time?.start ?? 0);
}
