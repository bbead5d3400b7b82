import { type Document, opensParagraph } from "./document.ts";
import { findMarks } from "./marks.ts";
import { attribute, findQuotes, type Span } from "./quotes.ts";
import { isCapitalised, isCased, type Word, wordOf } from "./word.ts";
import { TITLES } from "./word-lists.ts";

/** `paper`: only names speak. `pronouns`: so do he, she, they, we and I, and names inside quotes do not. */
export type SpeakerRule = "paper" | "pronouns";

/** A quote with its marks, and its speaker's whole name. Both count tokens through the whole document. */
export interface Speech extends Span {
  speaker: Span | null;
}

/** Lower-case words that join two parts of one name. */
const PARTICLES = new Set("al bin da de del della der di du el ibn la le ten ter van von".split(" "));

/** The tokeniser saw the spaces around each mark, so its straight ' is known not to open a quote. */
const facing = (token: string): Word => wordOf(token === "'" ? "’" : token);

function paragraphsOf(document: Document): Span[] {
  const paragraphs: Span[] = [];
  let position = 0;
  for (const [i, { length }] of document.sentences.entries()) {
    if (opensParagraph(document, i)) paragraphs.push({ start: position, end: position });
    position += length;
    paragraphs[paragraphs.length - 1].end = position;
  }
  return paragraphs;
}

/** Marks pair within a paragraph, so a stray one spoils no other. A quote left open may go on in a later one. */
function quotesOf(words: Word[], paragraphs: Span[]): Span[] {
  const isClosed = ({ start, end }: Span): boolean =>
    end - start > 1 && words[end - 1].mark?.faces === "close";
  const quotes: Span[] = [];
  for (const paragraph of paragraphs) {
    const own = words.slice(paragraph.start, paragraph.end);
    for (const { start, end } of findQuotes(own, findMarks(own))) {
      const last = quotes.at(-1);
      const { mark } = own[start];
      const isOpen = last !== undefined && start === 0 && !isClosed(last);
      const reopens = isOpen && last.end === paragraph.start && mark?.kind === words[last.start].mark?.kind;
      if (reopens || (isOpen && mark === undefined)) last.end = paragraph.start + end;
      else quotes.push({ start: paragraph.start + start, end: paragraph.start + end });
    }
  }
  // An unclosed single mark before a small letter stands for a dropped one: 'alf a mile.
  const isApostrophe = (quote: Span): boolean =>
    !isClosed(quote) &&
    words[quote.start].mark?.kind === "single" &&
    words[quote.start + 1]?.shape !== "title";
  const hasWords = ({ start, end }: Span): boolean => words.slice(start, end).some(({ mark }) => !mark);
  return quotes.filter((quote) => hasWords(quote) && !isApostrophe(quote));
}

/** Finds the whole name, titles included, around one of its tokens. A pronoun stands alone. */
function nameFinder(
  document: Document,
  words: Word[],
  isPerson: readonly boolean[],
): (token: number) => Span {
  const cased = isCased(words);
  const opensSentence = document.sentences.flatMap((sentence) => sentence.map((_, i) => i === 0));
  const follows = (i: number): boolean => i < words.length && !opensSentence[i];
  const isTitle = (i: number): boolean => TITLES.has(words[i].form) && (!cased || isCapitalised(words[i]));
  const isInitial = (i: number): boolean => /^(\p{L}\.)+$/u.test(words[i].form) && isCapitalised(words[i]);
  const joins = (i: number): boolean =>
    isPerson[i] || ((PARTICLES.has(words[i].form) || isInitial(i)) && isPerson[i - 1] && isPerson[i + 1]);
  return (token) => {
    let [start, end] = [token, token + 1];
    if (!isPerson[token]) return { start, end };
    while (follows(end) && joins(end)) end++;
    while (follows(start) && (joins(start - 1) || isTitle(start - 1) || isInitial(start - 1))) start--;
    return { start, end };
  };
}

/** A document's outermost quotes and their speakers. `isPerson` has an entry for each of its tokens. */
export function findSpeech(document: Document, isPerson: readonly boolean[], rule: SpeakerRule): Speech[] {
  const words = document.sentences.flat().map(({ token }) => facing(token));
  const people = [...isPerson.keys()].filter((i) => isPerson[i]);
  const nameAround = nameFinder(document, words, isPerson);
  return attribute(words, quotesOf(words, paragraphsOf(document)), people).map((quote) => {
    const token = rule === "paper" ? quote.speaker : quote.pronounSpeaker;
    return { start: quote.start, end: quote.end, speaker: token === null ? null : nameAround(token) };
  });
}
