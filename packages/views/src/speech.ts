// How much each character says, and some of it to know them by.
import { cleanTextOf, type Document, flatMapInSteps, type Span, type Steps, tokensOf } from "@referent/text";
import type { CastDocument } from "./span.ts";

export interface Speech {
  /** In all their lines. */
  words: number;
  /** Up to three of their lines, in order: from each third of their part, the one that is surest to be theirs. */
  samples: string[];
}

interface Line {
  span: Span;
  words: number;
  score: number;
}

const SAMPLES = 3;
/** A shorter line says little of who speaks it, and a longer one is cut. */
const [TELLING_WORDS, LONGEST_TOKENS] = [6, 36];

/** Words are counted between spaces, as a word processor does, and a dash parts them too. */
function wordsIn(document: Document, run: Span): number {
  let [words, isCounted] = [0, false];
  for (const { form, penn, spaceBefore } of tokensOf(document, run)) {
    if (spaceBefore || penn === "--") isCounted = false;
    if (isCounted || !/[\p{L}\p{N}]/u.test(form)) continue;
    words++;
    isCounted = true;
  }
  return words;
}

function samplesOf(document: Document, lines: Line[]): string[] {
  const worthOf = ({ words, score }: Line): number => score * Math.min(1, 0.5 + words / (2 * TELLING_WORDS));
  const count = Math.min(SAMPLES, lines.length);
  return Array.from({ length: count }, (_, i) => {
    const { start, end } = lines
      .slice(Math.floor((i * lines.length) / count), Math.floor(((i + 1) * lines.length) / count))
      .reduce((best, line) => (worthOf(line) > worthOf(best) ? line : best)).span;
    const cut = Math.min(end, start + LONGEST_TOKENS);
    return cleanTextOf(document, { start, end: cut }) + (cut < end ? " …" : "");
  });
}

/** Gives the speech of an entity, by its index. */
export function* findSpeech(document: CastDocument): Steps<(entity: number) => Speech> {
  const lines = new Map<number, Line[]>();
  yield* flatMapInSteps(document.cast.quotes.entries(), ([i, { speaker, score }]) => {
    if (speaker === null) return [];
    const span = document.quotes[i];
    if (!lines.has(speaker)) lines.set(speaker, []);
    lines.get(speaker)?.push({ span, words: wordsIn(document, span), score: score ?? 1 });
    return [];
  });
  return (entity) => {
    const own = lines.get(entity) ?? [];
    return { words: own.reduce((sum, { words }) => sum + words, 0), samples: samplesOf(document, own) };
  };
}
