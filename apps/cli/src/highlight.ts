import type { TextSpan } from "referent";
import { OWN_ESCAPE } from "./output.ts";

const CODES = {
  bold: 1,
  dim: 2,
  underline: 4,
  inverse: 7,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};

export type Style = keyof typeof CODES;

/** Colour is for terminals, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return process.stdout.isTTY === true && TERM !== "dumb";
}

export function paint(text: string, ...styles: Style[]): string {
  if (!usesColour() || styles.length === 0) return text;
  return `${OWN_ESCAPE}[${styles.map((style) => CODES[style]).join(";")}m${text}${OWN_ESCAPE}[0m`;
}

/** Users' text on one line. Printing cleans it of escape codes. */
export const inert = (text: string): string => text.replace(/\s+/g, " ");

/** Stands out in colour, and in brackets without it. */
export const marked = (text: string, ...styles: Style[]): string =>
  usesColour() ? paint(inert(text), ...styles) : `[${inert(text)}]`;

/** About `reach` characters before a span and after it, cut at spaces. */
export function surroundings(text: string, span: TextSpan, reach: number): { before: string; after: string } {
  const before = text.slice(Math.max(0, span.start - reach), span.start);
  const after = text.slice(span.end, span.end + reach);
  return {
    before: inert(span.start > reach ? `…${before.replace(/^\S*\s/, "")}` : before).trimStart(),
    after: inert(span.end + reach < text.length ? `${after.replace(/\s\S*$/, "")}…` : after).trimEnd(),
  };
}

const BAR_WIDTH = 10;

/** A probability as a figure and a bar, always of the same width. */
export function gauge(probability: number): string {
  const bar = "█".repeat(Math.round(BAR_WIDTH * probability)).padEnd(BAR_WIDTH, "░");
  return `${(100 * probability).toFixed(1).padStart(5)}% ${paint(bar, "dim")}`;
}
