// A user's own annotations, in the one shape that all their formats are read into.
import { excerpt, type Place, ReferentError } from "@referent/common";
import type { Span } from "@referent/text";

/** A marked stretch of text. Its offsets count UTF-16 units, as all of ours do. */
export interface Mark extends Span {
  /** In lower case. */
  label: string;
  /** A quotation's speaker, where it is given by name. */
  speaker?: string;
  place: Place;
}

export interface MarkLink {
  /** In lower case. */
  label: string;
  from: Mark;
  to: Mark;
}

export interface AnnotatedText {
  id: string;
  file: string;
  text: string;
  marks: Mark[];
  links: MarkLink[];
  /** The user's own, such as a genre, which the examples keep for `referent errors`. */
  fields: Record<string, string | number | boolean>;
}

export const invalidAnnotation = (place: Place, cause: string, remedy: string): ReferentError =>
  new ReferentError({ ...place, code: "ANNOTATION_INVALID", cause, remedy });

/** A span as an annotation tool has it: its offsets count code points, and it may repeat the words that it covers. */
export interface GivenSpan extends Span {
  text?: string;
}

const squeezed = (words: string): string => words.replace(/\s+/g, " ").trim();

/** Gives the span in our offsets and without space at its ends. `name` says which it is, if it does not fit. */
export function spanFitter(text: string): (given: GivenSpan, name: string, place: Place) => Span {
  const offsets = [0];
  for (const character of text) offsets.push(offsets[offsets.length - 1] + character.length);
  return (given, name, place) => {
    const refuse = (fault: string): ReferentError =>
      invalidAnnotation(
        place,
        `${name}, from ${given.start} to ${given.end}, ${fault}`,
        "Offsets count characters from 0, and end after the last. Check that the text and its line ends are as they were when it was annotated.",
      );
    if (given.end >= offsets.length) throw refuse(`leaves the text's ${offsets.length - 1} characters`);
    const covered = text.slice(offsets[given.start] ?? text.length, offsets[given.end]);
    if (covered.trim() === "") throw refuse("covers no word");
    if (given.text !== undefined && squeezed(given.text) !== squeezed(covered))
      throw refuse(`covers ${excerpt(covered)}, and is said to be ${excerpt(given.text)}`);
    const start = offsets[given.start] + covered.length - covered.trimStart().length;
    return { start, end: start + covered.trim().length };
  };
}

export const scalarFields = (record: object, ...except: string[]): AnnotatedText["fields"] =>
  Object.fromEntries(
    Object.entries(record).filter(
      ([key, value]) => !except.includes(key) && value !== null && typeof value !== "object",
    ),
  );

export const isQuotation = ({ label }: Mark): boolean => /^(quot|speech|dialog)/.test(label);
