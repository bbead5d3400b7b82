import { findSentences } from "./sentences.ts";
import { pennSpelling, wordOf } from "./word.ts";
import { ABBREVIATIONS, ELISIONS } from "./word-lists.ts";

/** A token in Penn's spelling, and where its own spelling is: `text.slice(start, end)`. */
export interface OffsetToken {
  token: string;
  start: number;
  end: number;
}

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}]*`;

/** The first that matches wins. Whatever else is not space is a token of one character. */
const PIECE = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^\s<>"“”]*[\p{L}\p{N}/]`,
    String.raw`\w[\w.+-]{0,63}@\w[\w-]*(?:\.[\w-]+)+`,
    String.raw`(?:[A-Za-z]\.){2,}(?!${LETTER})`,
    String.raw`Ph\.D\.`,
    String.raw`\d+(?:[.,:/]\d+)+${LETTER}*`,
    String.raw`${LETTER}+(?:(?:[-‐'’/\u00ad\u200c\u200d]|(?<=[A-Z])&(?=[A-Z]))${LETTER}+)*`,
    String.raw`\.(?: \.){2,}|\.{2,}|-{2,}|—+|[?!]+|\*+|_+|${"``"}|''(?!')`,
    String.raw`\p{Regional_Indicator}{2}|${PICTURE}(?:\u200d${PICTURE})*`,
    String.raw`[^\s\p{Cc}\p{Cf}]\p{M}*`,
  ].join("|"),
  "gu",
);

const PARAGRAPH_BREAK = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|\u2029/;
const CLITIC = /(?<=.)(?:n['’]t|['’](?:s|m|d|ll|re|ve))$/i;
const FUSED = /^(?:can(?=not$)|gon(?=na$)|wan(?=na$)|got(?=ta$)|lem(?=me$)|gim(?=me$))/i;
const LONGEST_ELISION = 8;
/** A longer run of letters is several tokens, since millions would overflow the pattern's stack. */
const REACH = 100_000;

function nextPiece(text: string, position: number): RegExpExecArray | undefined {
  for (let from = position; from < text.length; ) {
    PIECE.lastIndex = from;
    const match = PIECE.exec(text.slice(0, from + REACH));
    if (match && match.index - from < REACH / 2) return match;
    from = match?.index ?? from + REACH;
  }
  return undefined;
}

/** Where a word divides: did|n't, should|n't|'ve, can|not. */
function divide(word: string): string[] {
  const fused = FUSED.exec(word)?.[0];
  if (fused) return [fused, word.slice(fused.length)];
  const clitics: string[] = [];
  let stem = word;
  for (let match = CLITIC.exec(stem); match && clitics.length < 3; match = CLITIC.exec(stem)) {
    clitics.unshift(match[0]);
    stem = stem.slice(0, match.index);
  }
  return [stem, ...clitics];
}

function ownsFullStop(word: string, rest: string): boolean {
  if (!/^\.(?!\.)/.test(rest)) return false;
  if (/^no$/i.test(word)) return /^\.\s?\d/.test(rest);
  return /^[A-HJ-Z]$/.test(word) || ABBREVIATIONS.has(word.toLowerCase());
}

/** The token that an apostrophe begins, as in 'em, '90s, 't|was and the 's of "Jr.'s". */
function elision(before: string, after: string): string | undefined {
  const word = /^[\p{L}\p{N}]*/u.exec(after)?.[0] ?? "";
  if (/^(s|m|d|ll|re|ve)$/i.test(word) && /[\p{L}._)]/u.test(before)) return word;
  if (/^n['’]/i.test(after)) return after.slice(0, 2);
  if (/^t(is|was)?$/i.test(word)) return word[0];
  // With a capital, these are more often the first word of a quote: 'Till tomorrow.'
  if (/^(Till|Cause|N)$/.test(word)) return undefined;
  return ELISIONS.has(word.toLowerCase()) || /^\d0s$/.test(word) ? word : undefined;
}

/** Whether a straight mark opens a quote, from the characters on both sides of it. */
function opens(before: string, after: string, previous: string | undefined, inQuote: boolean): boolean {
  if (!/^\S/.test(after)) return previous === undefined;
  if (!/\S/.test(before) || /[([{]/.test(before) || previous === "``" || previous === "`") return true;
  if (/[-—–:,;_]/.test(before)) return /^(?:[\p{L}\p{N}_]|['‘]\p{L})/u.test(after) && !inQuote;
  return false;
}

function spell(piece: string): string {
  if (/^\.[. ]+$/.test(piece)) return "...";
  if (/^(-{2,}|—+)$/.test(piece)) return "--";
  return /^_+$/.test(piece) ? "___" : pennSpelling(piece);
}

function* paragraphs(text: string): Generator<OffsetToken[]> {
  let tokens: OffsetToken[] = [];
  let inQuote = { double: false, single: false };
  let position = 0;
  const add = (token: string, length: number): void => {
    tokens.push({ token, start: position, end: position + length });
    position += length;
  };

  for (let match = nextPiece(text, 0); match; match = nextPiece(text, position)) {
    if (match.index - position > 0 && PARAGRAPH_BREAK.test(text.slice(position, match.index))) {
      yield tokens;
      tokens = [];
      inQuote = { double: false, single: false };
    }
    const piece = match[0];
    position = match.index;
    const before = text.charAt(position - 1);
    const after = text.slice(position + piece.length, position + piece.length + LONGEST_ELISION);
    const { mark } = wordOf(piece);
    const elided = mark?.kind === "single" ? elision(before, after) : undefined;
    if (elided !== undefined) {
      add(`'${pennSpelling(elided)}`, 1 + elided.length);
    } else if (mark) {
      const open =
        mark.faces === "either"
          ? opens(before, after, tokens.at(-1)?.token, inQuote[mark.kind])
          : mark.faces === "open";
      inQuote[mark.kind] = open;
      add((open ? "`" : "'").repeat(mark.kind === "double" ? 2 : 1), piece.length);
    } else if (piece === "_" || piece === "__") {
      // Plain-text books mark _emphasis_ so.
      position += piece.length;
    } else if (ownsFullStop(piece, after)) {
      add(`${piece}.`, piece.length + 1);
    } else {
      for (const part of divide(piece)) add(spell(part), part.length);
    }
  }
  yield tokens;
}

/** Cased plain text to sentences of Penn-style tokens. No sentence crosses a blank line. */
export function tokenizeWithOffsets(text: string): OffsetToken[][] {
  const sentences: OffsetToken[][] = [];
  for (const tokens of paragraphs(text)) {
    const starts = findSentences(
      tokens.map(({ token }) => wordOf(token)),
      true,
    );
    for (const [i, start] of starts.entries()) sentences.push(tokens.slice(start, starts[i + 1]));
  }
  return sentences;
}

/** The same tokens, as strings. */
export function tokenize(text: string): string[][] {
  return tokenizeWithOffsets(text).map((sentence) => sentence.map(({ token }) => token));
}
