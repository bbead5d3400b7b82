import { type Document, type Paragraph, type Quote, startsLine, type Token, type Turn } from "../document.ts";
import { isCapitalised, isPause, lower } from "../tokens/spelling.ts";
import { CONTINUING_VERBS, REPLIES } from "../word-lists.ts";
import { findDashSpeeches, findItemSpeeches } from "./dashes.ts";
import { isSpeech } from "./is-speech.ts";
import { isMark } from "./marks.ts";
import { type Pair, pairMarks } from "./pairs.ts";
import { hasSpeechVerbAt, leadsIntoSpeech, speechVerbFrom, startsSpeechTag } from "./speech-tags.ts";

/** In tokens. A speech tag this soon after an opening mark shows that the closing one is missing. */
const MISSING_MARK_REACH = 30;
/** How many paragraphs without marks, such as verses, may lie inside a quote, or between two dash speeches. */
const LONGEST_GAP = 12;
/** The same between two speeches that look like the items of a list. */
const LONGEST_ITEM_GAP = 2;

/** The last quote, while it has no closing mark and so may go on. */
interface Unclosed {
  quote: Quote;
  family: Pair["family"];
  paragraph: number;
  /** Its paragraph has said who speaks. */
  isTagged: boolean;
}

/** Drops the pairs inside others. A single mark without a partner is often an apostrophe, so it hides nothing. */
function outermost(tokens: readonly Token[], pairs: Pair[]): Pair[] {
  const kept: Pair[] = [];
  for (const [i, pair] of pairs.entries()) {
    const { start, end, family, opened, closed } = pair;
    if (start < (kept.at(-1)?.end ?? 0)) continue;
    const hidesAnother = pairs[i + 1]?.start < end;
    if (!opened && hidesAnother && (family === "single" || pairs[i + 1].end > end)) continue;
    if (family === "single" && !closed && !(start === 0 && tokens[start].form !== "'")) {
      const opensSpeech = isCapitalised(tokens[start + 1]) || leadsIntoSpeech(tokens, start);
      if (!opensSpeech || (hidesAnother && start > 0 && tokens[start].form === "'")) continue;
    }
    if (tokens.slice(start, end).some((token) => !isMark(token))) kept.push(pair);
  }
  return kept;
}

/** Where the closing mark would be in: “Shall we go? Tom asked. */
function missingMark(tokens: readonly Token[], { start, end }: Pair): number | undefined {
  if (end - start > 2 * MISSING_MARK_REACH) return undefined;
  for (let i = start + 2; i < Math.min(end, start + MISSING_MARK_REACH); i++) {
    if (isMark(tokens[i]) && !tokens[i].penn.startsWith("'")) break;
    const isAfterSpeech = isPause(tokens[i - 1]) && tokens[i - 1].form !== ".";
    if (isAfterSpeech && lower(tokens[i]) !== "i" && startsSpeechTag(tokens, i)) return i;
  }
  return undefined;
}

/** Whether a quote that could reopen the last one has a tag that gives it to someone else. */
function isNewTurn(tokens: readonly Token[], pair: Pair, last: Token, { isTagged }: Unclosed): boolean {
  const tag = pair.closed && tokens[pair.end - 2].form !== "." ? speechVerbFrom(tokens, pair.end) : undefined;
  if (tag === undefined || CONTINUING_VERBS.has(lower(tokens[tag]))) return false;
  return isTagged || last.form === "?" || REPLIES.has(lower(tokens[pair.start + 1]));
}

/**
 * Returns a function that is given each paragraph in turn, and adds its quotes to the Document. Marks pair
 * within a paragraph, so a stray one spoils no other. Only a quote that is left open goes on in a later one.
 * The paragraphs of a turn are one speech, whatever marks they hold.
 */
export function quoteFinder(
  document: Pick<Document, "text" | "tokens" | "quotes">,
): (passage: Paragraph, turn?: Turn) => void {
  const { text, quotes } = document;
  let unclosed: Unclosed | undefined;
  let lastTurn: Turn | undefined;
  let paragraph = 0;
  let lastDashes = Number.NEGATIVE_INFINITY;

  /** Whether this pair is more of the unclosed quote. `first` is the position of the paragraph's first token. */
  function goesOn(open: Unclosed, tokens: Token[], first: number, pair: Pair): boolean {
    if (pair.family !== open.family) return false;
    if (!pair.opened) return pair.start === 0 && paragraph - open.paragraph <= LONGEST_GAP;
    const { end } = open.quote;
    const reopens = end === first + pair.start && startsLine(document, end);
    return reopens && !isNewTurn(tokens, pair, document.tokens[end - 1], open);
  }

  function add(tokens: Token[], first: number, pair: Pair, isTagged: boolean): void {
    const continued = unclosed && goesOn(unclosed, tokens, first, pair) ? unclosed.quote : undefined;
    const cut = pair.closed || continued ? undefined : missingMark(tokens, pair);
    const end = first + (cut ?? pair.end);
    if (continued) {
      continued.end = end;
    } else {
      quotes.push({
        start: first + pair.start,
        end,
        speech: !pair.opened || !pair.closed || isSpeech(tokens, pair),
      });
    }
    const isOpen = !pair.closed && cut === undefined;
    unclosed = isOpen
      ? { quote: quotes[quotes.length - 1], family: pair.family, paragraph, isTagged }
      : undefined;
  }

  return ({ start: first, end, kind }, turn) => {
    paragraph++;
    const tokens = document.tokens.slice(first, end);
    const pairs = outermost(tokens, pairMarks(tokens));
    if (turn) {
      const { label, time } = turn;
      if (turn === lastTurn) quotes[quotes.length - 1].end = end;
      else quotes.push({ start: first, end, speech: true, ...(label && { label }), ...(time && { time }) });
      [unclosed, lastTurn] = [undefined, turn];
      return;
    }
    const hasSpeech = pairs.some(
      (pair) => pair.start <= 1 || !pair.opened || hasSpeechVerbAt(tokens, pair.end),
    );
    const findSpeeches = kind === "item" ? findItemSpeeches : findDashSpeeches;
    const inDialogue = paragraph - lastDashes <= (kind === "item" ? LONGEST_ITEM_GAP : LONGEST_GAP);
    const dashes = kind === "heading" || hasSpeech ? [] : findSpeeches(text, tokens, inDialogue);
    if (dashes.length > 0) {
      for (const span of dashes)
        quotes.push({ start: first + span.start, end: first + span.end, speech: true });
      [unclosed, lastDashes] = [undefined, paragraph];
      return;
    }
    if (kind === "heading") unclosed = undefined;
    for (const [i, pair] of pairs.entries()) {
      const isTagged =
        leadsIntoSpeech(tokens, pair.start) || (i > 0 && hasSpeechVerbAt(tokens, pairs[i - 1].end));
      add(tokens, first, pair, isTagged);
      if (kind === "heading") [quotes[quotes.length - 1].speech, unclosed] = [false, undefined];
    }
  };
}
