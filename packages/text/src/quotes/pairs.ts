import type { Token } from "../document.ts";
import type { Span } from "../span.ts";
import { isLowerCase, isPause, isTerminal, isWord } from "../tokens/spelling.ts";
import { type Family, findMarks, type Mark, SURENESS } from "./marks.ts";
import { hasSpeechVerbAt, isSpeechVerb, leadsIntoSpeech, startsSpeechTag } from "./speech-tags.ts";

/** The part of a quote that lies in one paragraph. It may lack the mark at either end. */
export interface Pair extends Span {
  family: Family;
  opened: boolean;
  closed: boolean;
}

/** What the later marks of a family say about one of them. */
interface Outlook {
  next: Mark | undefined;
  /** Of the surest closing mark before the next opening one. */
  surest: number;
  /** How many quotes the later marks could close, beyond those that they open. */
  surplus: number;
}

/** In tokens. What looks like an apostrophe closes only a quote this short: the 'hills' of Surrey. */
const LONGEST_PHRASE = { inSentence: 8, whereSpeechOpens: 3 };
const SHORTEST_TALE = 60;

function outlooks(marks: readonly Mark[]): Outlook[] {
  const result: Outlook[] = [];
  let later: Outlook = { next: undefined, surest: -1, surplus: 0 };
  for (const mark of marks.toReversed()) {
    result.push(later);
    const closes = mark.side === "close" && mark.sureness > SURENESS.apostrophe;
    later = {
      next: mark,
      surest: mark.side === "close" ? Math.max(later.surest, mark.sureness) : -1,
      surplus: Math.max(0, later.surplus + (closes ? 1 : mark.side === "open" ? -1 : 0)),
    };
  }
  return result.reverse();
}

function opens(tokens: readonly Token[], mark: Mark, { next }: Outlook, inside: boolean): boolean {
  const { position, side, sureness } = mark;
  const endsSpeech = inside && isPause(tokens[position - 1]) && startsSpeechTag(tokens, position + 1);
  // A mark that faces the wrong way, or has its space on the wrong side: "Go, "said Tom.
  if (side === "open") return !endsSpeech || (next?.side === "close" && !isSpeechVerb(tokens[position + 1]));
  const surelyCloses = (one: Mark | undefined): boolean =>
    one?.side === "close" && one.sureness === SURENESS.certain;
  // Two closing marks in a row, outside a quote: said Tom," go home."
  if (side === "close") {
    return !inside && surelyCloses(mark) && surelyCloses(next) && !hasSpeechVerbAt(tokens, position + 1);
  }
  if (!inside) return sureness >= SURENESS.afterWord;
  return surelyCloses(next) && sureness === SURENESS.certain;
}

/** Whether an opening mark starts a quote within the one from `start`. */
function nests(
  tokens: readonly Token[],
  mark: Mark,
  { surplus }: Outlook,
  start: number,
  depth: number,
): boolean {
  if (surplus > depth) return true;
  // A long speech may go on in the next paragraph, and so have no closing mark to spare.
  const inTale = mark.position - start > SHORTEST_TALE && !isTerminal(tokens[mark.position - 1]);
  return inTale && surplus > 0 && mark.family !== "single";
}

/** Inside a quote, the mark of 'ouse or 'long wi' her. */
const isElision = (tokens: readonly Token[], { family, position }: Mark): boolean =>
  family === "single" && isLowerCase(tokens[position + 1]) && !leadsIntoSpeech(tokens, position);

/** Whether a closing mark ends the quote from `start`, or is an apostrophe or an inch mark inside it. */
function closes(
  tokens: readonly Token[],
  { position, sureness, family }: Mark,
  { surest }: Outlook,
  start: number,
  depth: number,
): boolean {
  if (depth > 1 && sureness >= SURENESS.afterWord) return true;
  if (sureness < surest) return false;
  const longest = isWord(tokens[start - 1]) ? LONGEST_PHRASE.inSentence : LONGEST_PHRASE.whereSpeechOpens;
  return sureness > SURENESS.apostrophe || family === "double" || position - start <= longest;
}

/** Where a quote starts that has only its closing mark: with the paragraph, or a sentence after the last quote. */
function unopenedStart(
  tokens: readonly Token[],
  { position, family }: Mark,
  from: number,
): number | undefined {
  if (!isPause(tokens[position - 1])) return undefined;
  const endsSpeech = position === tokens.length - 1 || startsSpeechTag(tokens, position + 1);
  if (family === "single" && !endsSpeech) return undefined;
  if (from === 0) return 0;
  for (let i = from; i < position - 1; i++) if (isTerminal(tokens[i])) return i + 1;
  return undefined;
}

/** The outermost pairs of one family. It gives each of the marks its Penn spelling. */
function pairFamily(tokens: Token[], marks: readonly Mark[]): Pair[] {
  const { family } = marks[0];
  const [opening, closing] = family === "single" || family === "singleAngle" ? ["`", "'"] : ["``", "''"];
  const pairs: Pair[] = [];
  const later = outlooks(marks);
  let [start, depth, settled] = [0, 0, 0];

  for (const [i, mark] of marks.entries()) {
    const { position } = mark;
    const isOpening = opens(tokens, mark, later[i], depth > 0);
    tokens[position].penn = isOpening ? opening : closing;
    if (isOpening && depth === 0) {
      [start, depth] = [position, 1];
    } else if (isOpening && nests(tokens, mark, later[i], start, depth)) {
      depth++;
    } else if (isOpening && isElision(tokens, mark)) {
      tokens[position].penn = closing;
    } else if (isOpening) {
      // The quote so far lacks its closing mark.
      pairs.push({ start, end: position, family, opened: true, closed: false });
      [start, depth] = [position, 1];
    } else if (depth === 0) {
      const first = unopenedStart(tokens, mark, settled);
      if (first !== undefined)
        pairs.push({ start: first, end: position + 1, family, opened: false, closed: true });
      if (isPause(tokens[position - 1])) settled = position + 1;
    } else if (closes(tokens, mark, later[i], start, depth) && --depth === 0) {
      // Backticks on both sides enclose code.
      if (!tokens[position].form.startsWith("`"))
        pairs.push({ start, end: position + 1, family, opened: true, closed: true });
      settled = position + 1;
    }
  }
  if (depth > 0) pairs.push({ start, end: tokens.length, family, opened: true, closed: false });
  return pairs;
}

/** The pairs of each family of marks in a paragraph, in order of their starts. They may overlap. */
export function pairMarks(tokens: Token[]): Pair[] {
  const marks = findMarks(tokens);
  const families = new Set(marks.map(({ family }) => family));
  return [...families]
    .flatMap((family) =>
      pairFamily(
        tokens,
        marks.filter((mark) => mark.family === family),
      ),
    )
    .sort((a, b) => a.start - b.start || b.end - a.end);
}
