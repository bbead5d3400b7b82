import { ReferentError } from "@referent/common";
import { BLANK, type ClozeExample } from "@referent/corpus";
import { type Document, spanIndexAt, type Token } from "@referent/text";

/** The line of an offset, from 1, for messages. */
const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n|\r|\n/).length;

export interface Blank {
  token: Token;
  sentence: number;
  /** Among all the document's tokens. */
  position: number;
  /** Nothing follows it but the end of a sentence, a quote or a bracket. */
  isLast: boolean;
  /** Those marks, if it is last. */
  closing: Token[];
  /** What comes next, unless that is the end of its sentence. */
  followedBy: ClozeExample["followedBy"];
}

/** What a reader is given: the text before the blank, as in LAMBADA, or that around it, as in CBT. */
export type Context = "before" | "around";

const CLOSING = /^([.?!]+|''?|-R[RSC]B-)$/;
const MOST_CLOSING = 4;
/** The length of a CBT passage. */
const SENTENCES_AROUND = 21;

export function findBlank({ text, tokens, sentences }: Document): Blank {
  const blanks = tokens.filter(({ penn }) => penn === BLANK);
  if (blanks.length === 0) {
    throw new ReferentError({
      code: "BLANK_MISSING",
      cause: tokens.length === 0 ? "the text is empty" : "the text has no blank",
      remedy: "Write three or more underscores for the missing word, as in: Ann saw Tom, and waved to ___.",
    });
  }
  if (blanks.length > 1) {
    throw new ReferentError({
      code: "BLANK_REPEATED",
      line: lineAt(text, blanks[1].start),
      cause: `the text has ${blanks.length} blanks, and a reader fills one`,
      remedy: "Leave one run of three or more underscores, and ask again for each of the others.",
    });
  }
  const [token] = blanks;
  const position = tokens.indexOf(token);
  const next = tokens[position + 1]?.penn ?? ".";
  const rest = tokens.slice(position + 1);
  const isLast = rest.every(({ penn }) => CLOSING.test(penn));
  return {
    token,
    position,
    sentence: spanIndexAt(sentences, position),
    isLast,
    closing: isLast ? rest.slice(0, MOST_CLOSING) : [],
    followedBy: CLOSING.test(next) ? undefined : next === "," ? "comma" : "word",
  };
}

/** Readers learn from passages that end at the blank's sentence, so later ones only make up a short start. */
export function passageFor({ tokens, sentences }: Document, blank: Blank, context: Context): Token[] {
  if (context === "before") return tokens.slice(0, blank.position);
  const end = Math.max(blank.sentence + 1, SENTENCES_AROUND);
  return tokens.slice(sentences[end - SENTENCES_AROUND].start, sentences[end - 1]?.end);
}
