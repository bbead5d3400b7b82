import { memoize } from "@referent/common";
import type { Token } from "../document.ts";
import { ELISIONS } from "../word-lists.ts";
import { ownsFullStop } from "./abbreviations.ts";
import { type Prose, sourceOf } from "./prose.ts";
import { pennSpelling, withoutLigatures } from "./spelling.ts";

// Every repetition has a bound, so no token is very long and no input makes the pattern slow.
const LETTERS = String.raw`[\p{L}\p{N}\p{M}]{1,200}`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}]{0,8}`;

/** What may stand between the letters of one word. */
const JOINER = [
  String.raw`[-‐‑'’/_]|\u200c|\u200d`,
  // A hyphen at a line's end, unless it is left hanging, as in "pre- and post-war".
  String.raw`(?<=\p{L}\p{M}?)[-‐][ \t]{0,80}(?:\r\n?|\n)[ \t]{0,80}(?=\p{L})(?!(?:and|or|to)\s)`,
  "(?<=[A-Z])&(?=[A-Z])",
  String.raw`(?<=\d)[.,:](?=\d)`,
  // my_file.txt and example.org, but not a missing space before a sentence.
  String.raw`\.(?=\p{Ll})`,
].join("|");

/** Space, and then a piece. The first kind that matches wins. */
const PIECE = new RegExp(
  String.raw`([\s\p{Cc}\p{Cf}]{1,1000})|${[
    // Most words, taken without trying the rest.
    "[A-Za-z]{1,200}(?=[ ,])",
    String.raw`(?:https?://|www\.)[^\s<>"“”]{0,2000}[\p{L}\p{N}/]`,
    String.raw`\w[\w.+-]{0,63}@\w[\w-]{0,63}(?:\.[\w-]{1,63}){1,8}`,
    String.raw`(?:[A-Za-z]\.){2,8}(?![\p{L}\p{N}])|Ph\.D\.`,
    String.raw`(?:(?<!\S)\.(?=[\p{Ll}\d]))?${LETTERS}(?:(?:${JOINER})${LETTERS}){0,20}`,
    "-[LR][RSC]B-",
    String.raw`\.(?: \.){2,200}|\.{2,200}|-{2,200}|[—―]{1,200}|[?!]{1,200}|\*{1,200}|_+|\x60{2,200}|''(?!')`,
    String.raw`\p{Regional_Indicator}{2}|${PICTURE}(?:\u200d${PICTURE}){0,8}`,
    String.raw`.\p{M}{0,200}`,
  ].join("|")}`,
  "suy",
);

const CLITIC = /(?<=.)(?:n['’]t|['’](?:s|m|d|ll|re|ve))$/is;
const FUSED = /^(?:can(?=not$)|gon(?=na$)|wan(?=na$)|got(?=ta$)|lem(?=me$)|gim(?=me$))/i;
/** How many characters after a piece can change how it is read. */
const LOOK_AHEAD = 24;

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

/** The letters that belong to an apostrophe before them, as in 'em, '90s, 't|was and the 's of "Jr.'s". */
function elided(apostrophe: string, after: string, isAttached: boolean): string {
  const word = /^[\p{L}\p{N}]*/u.exec(after)?.[0] ?? "";
  if (/^(s|m|d|ll|re|ve)$/.test(isAttached ? word.toLowerCase() : word)) {
    // Not the letter in: the 's' is silent.
    return /^.['’]/.test(after) && !isAttached ? "" : word;
  }
  if (/^n['’]/i.test(after)) return after.slice(0, 2);
  if (/^t(is|was)$/i.test(word) || /^t\s\p{Ll}/iu.test(after)) return word[0];
  if (/^(\d0s|tw(ill|ould|ere))$/i.test(word) || (ELISIONS.has(word) && !/^.['’](?!\p{L})/u.test(after)))
    return word;
  return apostrophe === "’" && !isAttached && /^[\p{Ll}\d]/u.test(word) ? word : "";
}

/** The tokens of one word share its strings, which saves a third of their memory. */
const spellingOf = memoize((part) => {
  const form = withoutLigatures(part.normalize());
  return { form, penn: pennSpelling(form) };
});

/** The prose's tokens. Quotation marks and words hyphenated at a line's end still have their own spelling. */
export function* scan(prose: Prose): Generator<Token> {
  const { text } = prose;
  const list = { next: 1 };
  let previous: Token | undefined;
  let spaceBefore = true;

  function partsAt(position: number, piece: string): string[] {
    const end = position + piece.length;
    if (/^['’‘]$/.test(piece)) {
      const isAttached = !spaceBefore && /[\p{L}._)]$/u.test(previous?.form ?? "");
      return [piece + elided(piece, text.slice(end, end + LOOK_AHEAD), isAttached)];
    }
    const hasStop = text[end] === "." && text[end + 1] !== ".";
    if (hasStop && ownsFullStop(piece, previous, text.slice(end + 1, end + LOOK_AHEAD), list))
      return [`${piece}.`];
    return divide(piece);
  }

  for (let position = 0; position < text.length; ) {
    PIECE.lastIndex = position;
    const [piece, space] = PIECE.exec(text) as RegExpExecArray;
    // One or two underscores are an emphasis mark that has lost its partner.
    if (space !== undefined || piece === "_" || piece === "__") {
      spaceBefore ||= space !== undefined;
      position += piece.length;
      continue;
    }
    for (const part of partsAt(position, piece)) {
      const { start, end } = sourceOf(prose, position, position + part.length);
      const { form, penn } = spellingOf(part);
      previous = { form, penn, start, end, spaceBefore };
      yield previous;
      position += part.length;
      spaceBefore = false;
    }
  }
}
