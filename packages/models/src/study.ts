// What a task offers a study: it judges other systems' answers, and lays out any system's for reading.
import type { Span } from "@referent/text";
import type { PredictionRecord } from "./task.ts";

/** One thing that was asked of a system, and what it said. */
export interface Case {
  id: string;
  correct: boolean;
  gold: string;
  answer: string | null;
  /** The text that was asked about, and what stands around it. */
  context: { before: string; focus: string; after: string };
  /** The groups that it is counted in, such as `{ distance: "1 sentence" }`. */
  slices: Record<string, string>;
}

export interface Study<Example = unknown, P extends PredictionRecord = PredictionRecord> {
  /** The ids that an answers file must have for this example. None if it holds nothing for this task. */
  questionsOf(example: Example): string[];
  /** What `evaluate` would have written, had a model given these answers. Or else why one cannot be read. */
  judge(example: Example, answers: string[]): P | string;
  casesOf(example: Example, prediction: P): Case[];
}

/** Such as "10 to 19 words". `bounds` are where each band starts. */
export function bandOf(value: number, bounds: number[], unit: string): string {
  const at = bounds.findLastIndex((bound) => bound <= value);
  const [from, next] = [bounds[Math.max(at, 0)], bounds[at + 1]];
  if (next === undefined) return `${from} ${unit}s or more`;
  return next === from + 1 ? `${from} ${unit}${from === 1 ? "" : "s"}` : `${from} to ${next - 1} ${unit}s`;
}

export const countWords = (text: string): number => text.split(/\s+/).filter(Boolean).length;

/** In characters, on each side. */
const REACH = { before: 400, after: 150 };

export function contextIn(text: string, { start, end }: Span): Case["context"] {
  const [from, to] = [Math.max(0, start - REACH.before), end + REACH.after];
  return {
    before: text.slice(from, start).replace(/^\S*/, (cut) => (from > 0 ? "…" : cut)),
    focus: text.slice(start, end),
    after: to < text.length ? text.slice(end, to).replace(/\S{0,30}$/, "…") : text.slice(end),
  };
}
