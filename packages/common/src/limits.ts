import { type Place, ReferentError } from "./errors.ts";

interface Limit {
  code: string;
  most: number;
  /** Follows the number in a message. */
  unit: string;
  remedy: string;
}

/** Every bound on input. Each lies well above real use, and below where time or memory would run out. */
export const LIMITS = {
  line: {
    code: "LINE_TOO_LONG",
    most: 64_000_000,
    unit: "characters",
    remedy: "Check that this is the right file, and that it has kept its line breaks and closing brackets.",
  },
  /** Well under the longest string that JavaScript can hold, which is about twice this. */
  wholeFile: {
    code: "FILE_TOO_LARGE",
    most: 250_000_000,
    unit: "bytes for a format that is read whole",
    remedy: "Check that this is the right file, or divide it into several.",
  },
  object: {
    code: "OBJECT_TOO_LONG",
    most: 1_000_000,
    unit: "characters",
    remedy: "Check that its quotation marks and braces close, and that its text is one article at most.",
  },
  config: {
    code: "CONFIG_TOO_LARGE",
    most: 100_000,
    unit: "bytes",
    remedy: "Check that this is the right file: a config holds settings, not data.",
  },
  text: {
    code: "TEXT_TOO_LONG",
    most: 20_000_000,
    unit: "characters",
    remedy: "Divide it, into books or chapters for instance, and give each part by itself.",
  },
  /** Prose has one for every four or five characters. */
  tokens: {
    code: "TOO_MANY_TOKENS",
    most: 3_500_000,
    unit: "words and punctuation marks",
    remedy: "Check that it is prose. Divide it, and give each part by itself.",
  },
  answer: {
    code: "ANSWER_TOO_LARGE",
    most: 200_000_000,
    unit: "characters",
    remedy: "Divide the text, and give each part by itself, or ask for fewer answers.",
  },
  paragraphs: {
    code: "TOO_MANY_PARAGRAPHS",
    most: 500_000,
    unit: "paragraphs",
    remedy: "Check that it is prose. Divide it, and give each part by itself.",
  },
  /** A web page, all the pages of an EPUB, or the XML of a Word file. Their pictures are never unpacked, and do not count. */
  html: {
    code: "HTML_TOO_LARGE",
    most: 50_000_000,
    unit: "characters of HTML or XML",
    remedy: "Divide it into volumes, or save it as plain text.",
  },
  pages: {
    code: "TOO_MANY_PAGES",
    most: 5000,
    unit: "pages",
    remedy: "Divide it into volumes, and give each by itself.",
  },
  /** All that a PDF holds but pictures, which are never unpacked. */
  pdf: {
    code: "PDF_TOO_LARGE",
    most: 200_000_000,
    unit: "bytes of pages and fonts",
    remedy: "Divide it into volumes, or save it as plain text.",
  },
  /** A ratio, since honest corpora have any size, and only a file made to explode shrinks this much. Real ones reach 11. */
  expansion: {
    code: "EXPANSION_TOO_GREAT",
    most: 300,
    unit: "times its compressed size",
    remedy: "No real book shrinks this much. Get another copy, or open it in a reader and save its text.",
  },
  /** The code that walks trees recurses. The deepest tree of MASC and CRAFT has 42 levels, and the longest 376 tokens. */
  depth: {
    code: "NESTING_TOO_DEEP",
    most: 500,
    unit: "levels of nesting",
    remedy: "Check that its brackets close where they should, or leave it out.",
  },
  sentence: {
    code: "SENTENCE_TOO_LONG",
    most: 2000,
    unit: "tokens",
    remedy: "Check that the file has kept its sentence breaks. Divide this sentence, or leave it out.",
  },
  candidates: {
    code: "TOO_MANY_CANDIDATES",
    most: 20_000,
    unit: "candidates",
    remedy: "List fewer candidates.",
  },
  /** The ranker reads each candidate whole, so this is what bounds its memory. GNOME and GUM reach 1,339. */
  candidateTokens: {
    code: "CANDIDATES_TOO_LONG",
    most: 200_000,
    unit: "tokens in all of its candidates",
    remedy: "List fewer candidates, or shorter ones.",
  },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;

/** A file may unpack to this many bytes whatever its ratio. */
export const EXPANSION_ALLOWANCE = 10_000_000;

/** Such as "over 2,000 tokens". */
export function describeLimit(name: LimitName): string {
  const { most, unit } = LIMITS[name];
  return `over ${most.toLocaleString("en")} ${unit}`;
}

/** Refuses an `amount` past the limit. `subject` opens the message, as in "the sentence has". */
export function enforceLimit(
  name: LimitName,
  amount: number,
  subject: string,
  place: Place,
  remedy = LIMITS[name].remedy,
): void {
  const { code, most } = LIMITS[name];
  if (amount <= most) return;
  const cause = `${subject} ${describeLimit(name)}, which is the limit`;
  throw new ReferentError({ code, file: place.file, line: place.line, cause, remedy });
}
