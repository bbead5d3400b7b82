import type { OffsetToken } from "@referent/annotate";
import type { Span } from "@referent/corpus";

/** A piece of the caller's string: `text` is `input.slice(start, end)`. */
export interface TextSpan {
  text: string;
  start: number;
  end: number;
}

/** The text of a run of tokens, by default all of them. */
export function spanOf(text: string, tokens: readonly OffsetToken[], run?: Span): TextSpan {
  const { start } = tokens[run?.start ?? 0];
  const { end } = tokens[(run?.end ?? tokens.length) - 1];
  return { text: text.slice(start, end), start, end };
}

/** Tokens as the models read them. */
export const spellings = (tokens: readonly OffsetToken[]): string[] => tokens.map(({ token }) => token);

export const isWord = (token: string): boolean =>
  /[\p{L}\p{N}]/u.test(token) && !/^-[LR][RSC]B-$/.test(token);

/** The line of an offset, from 1, for messages. */
export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n|\r|\n/).length;
