import type { Token } from "../document.ts";
import { isClosingBracket, isOpeningBracket, isPause, isWord, lower } from "../tokens/spelling.ts";
import { CLIPPED } from "../word-lists.ts";
import { hasSpeechVerbAt, leadsIntoSpeech, startsSpeechTag } from "./speech-tags.ts";

/** Marks pair only within a family. */
export type Family = "double" | "single" | "angle" | "singleAngle" | "corner";
type Side = "open" | "close" | "either";

/** A token that may be a quotation mark. */
export interface Mark {
  position: number;
  family: Family;
  /** As far as its shape and its neighbours tell. */
  side: Side;
  /** How surely it would close a quote, and not be an apostrophe or an inch mark. */
  sureness: number;
}

export const SURENESS = { apostrophe: 0, beforePunctuation: 1, afterWord: 2, beforeTag: 3, certain: 4 };

const shapes = (forms: string, family: Family, side: Side): [string, { family: Family; side: Side }][] =>
  forms.split(" ").map((form) => [form, { family, side }]);

/** The side that each mark has in English or French. Spacing overrules it: German has »these« and „these“. */
const SHAPES = new Map([
  ...shapes("`` “ „ ‟", "double", "open"),
  ...shapes("'' ”", "double", "close"),
  ...shapes('" ＂', "double", "either"),
  ...shapes("` ‘ ‚", "single", "open"),
  ...shapes("’", "single", "close"),
  ...shapes("'", "single", "either"),
  ...shapes("«", "angle", "open"),
  ...shapes("»", "angle", "close"),
  ...shapes("‹", "singleAngle", "open"),
  ...shapes("›", "singleAngle", "close"),
  ...shapes("「", "corner", "open"),
  ...shapes("」", "corner", "close"),
]);

export const isMark = (token: Token | undefined): boolean => SHAPES.has(token?.form ?? "");

/** Punctuation that hangs on the token before it. */
const isTrailing = (token: Token | undefined): boolean =>
  /^[,;:.?!]$/.test(lower(token)) || isClosingBracket(token);

/** The side of a straight mark with a space on both sides, as text that was tokenised before has them. */
function sideByWords(tokens: readonly Token[], i: number): Side {
  const { form } = tokens[i];
  if (i === 0 || tokens[i - 1].form === form || tokens[i - 1].form === ":") return "open";
  if (i === tokens.length - 1 || tokens[i + 1].form === form || isTrailing(tokens[i + 1])) return "close";
  if (isPause(tokens[i - 1]) && tokens[i - 1].form !== "." && startsSpeechTag(tokens, i + 1)) return "close";
  return leadsIntoSpeech(tokens, i) ? "open" : "either";
}

function sideOf(tokens: readonly Token[], i: number, shape: Side, previous: Mark | undefined): Side {
  const [before, { form, spaceBefore }, after] = [tokens[i - 1], tokens[i], tokens.at(i + 1)];
  if (/^[„‚「」]$/.test(form)) return shape;
  // Just inside an opening mark, ’ can only be an apostrophe: ‘’Ere it is.’
  if (form === "’" && before?.form === "‘") return "close";
  const followsOpening =
    isOpeningBracket(before) ||
    (previous?.position === i - 1 && previous.side === "open" && before.form !== form);
  const isFreeBefore = i === 0 || spaceBefore || followsOpening;
  const isFreeAfter = after === undefined || after.spaceBefore || isTrailing(after);
  if (isFreeBefore !== isFreeAfter) return isFreeBefore ? "open" : "close";
  if (isFreeBefore) return shape === "either" ? sideByWords(tokens, i) : shape;
  // No space on either side: said:"Go or wait"—but.
  if (!/^(--?|[,;:])$/.test(lower(before)) && !isWord(after)) return "close";
  return shape;
}

function surenessOf(tokens: readonly Token[], i: number, family: Family): number {
  const [before, after] = [tokens[i - 1], tokens.at(i + 1)];
  if (tokens[i].form === "’" && before?.form === "‘") return SURENESS.apostrophe;
  const mayBeUnit = /[\d½¼¾]$/.test(lower(before));
  if (
    !isWord(before) ||
    before.form.endsWith(".") ||
    !(family === "single" || (family === "double" && mayBeUnit))
  ) {
    return SURENESS.certain;
  }
  if (
    hasSpeechVerbAt(tokens, after?.form === "," ? i + 2 : i + 1) &&
    (after?.form === "," || startsSpeechTag(tokens, i + 1))
  ) {
    return SURENESS.beforeTag;
  }
  if (!mayBeUnit && !/(s|in)$/.test(lower(before)) && !CLIPPED.has(lower(before))) return SURENESS.afterWord;
  return isWord(after) ? SURENESS.apostrophe : SURENESS.beforePunctuation;
}

/** Gives a closing mark of the wrong kind the family of the quote that it ends: “Was it cold?’ */
function mendMismatch(tokens: readonly Token[], marks: Mark[]): void {
  for (const [i, mark] of marks.entries()) {
    const [opening, next] = [marks[i - 1], marks.at(i + 1)];
    const { position, side, family } = mark;
    if (opening?.side !== "open" || side !== "close" || opening.family === family || next?.side === "close")
      continue;
    const isOutermost = (i < 2 || marks[i - 2].side === "close") && !isPause(tokens[opening.position + 1]);
    // ' may be an elision, and an opening mark of either kind may start a quote inside one that goes on.
    const isSure =
      opening.family !== "single" || tokens[opening.position].form === "‘" || opening.position === 0;
    const endsSpeech = position === tokens.length - 1 || startsSpeechTag(tokens, position + 1);
    const hasPartner = (): boolean =>
      marks.slice(Math.max(0, i - 20), i).findLast((one) => one.family === family)?.side === "open";
    if (isOutermost && isSure && endsSpeech && isPause(tokens[position - 1]) && !hasPartner())
      mark.family = opening.family;
  }
}

export function findMarks(tokens: readonly Token[]): Mark[] {
  const marks: Mark[] = [];
  for (let position = 0; position < tokens.length; position++) {
    const { form } = tokens[position];
    const shape = form.length <= 2 && SHAPES.get(form);
    if (!shape) continue;
    const side = sideOf(tokens, position, shape.side, marks.at(-1));
    marks.push({
      position,
      family: shape.family,
      side,
      sureness: surenessOf(tokens, position, shape.family),
    });
  }
  mendMismatch(tokens, marks);
  return marks;
}
