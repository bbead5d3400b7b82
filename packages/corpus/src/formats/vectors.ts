import { excerpt, type Place, ReferentError } from "@referent/common";
import { emptyFile, fileSource, readLineChunks } from "@referent/common/node";

export interface WordVectors {
  width: number;
  vectors: Map<string, Float32Array>;
}

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const COUNT_LINE = /^(\d+)[ \t]+(\d+)$/;

function invalid({ file, line }: Place, cause: string): ReferentError {
  return new ReferentError({
    code: "VECTORS_INVALID",
    file,
    line,
    cause,
    remedy: "Use a whole GloVe, word2vec or fastText text file: a word and then its numbers on each line.",
  });
}

const isSeparator = (code: number): boolean => code === 32 || code === 9;

/** Where the word ends, if `width` fields follow it. Counted from the right, since words may hold spaces. */
function wordEnd(text: string, width: number): number | undefined {
  let end = text.length;
  for (let field = 0; field < width; field++) {
    while (end > 0 && !isSeparator(text.charCodeAt(end - 1))) end--;
    if (end === 0) return undefined;
    while (end > 0 && isSeparator(text.charCodeAt(end - 1))) end--;
  }
  return end;
}

function trailingNumbers(text: string): number {
  const fields = text.split(/[ \t]+/).slice(1);
  return fields.length - 1 - fields.findLastIndex((field) => !NUMBER.test(field));
}

function parseVector(numbers: string, place: Place): Float32Array {
  return Float32Array.from(numbers.split(/[ \t]+/).slice(1), (field) => {
    if (NUMBER.test(field) && Number.isFinite(Math.fround(Number(field)))) return Number(field);
    throw invalid(place, `${excerpt(field)} is not a finite number`);
  });
}

/**
 * Streams GloVe, word2vec or fastText text, holding only the words that `keep` accepts.
 * Of a repeated word the first vector is kept, since these files put frequent words first.
 */
export async function readVectors(file: string, keep: (word: string) => boolean): Promise<WordVectors> {
  const vectors = new Map<string, Float32Array>();
  let width = 0;
  let declared: number | undefined;
  let rows = 0;
  for await (const lines of readLineChunks(fileSource(file))) {
    for (const place of lines) {
      const { text } = place;
      if (text === "") continue;
      if (width === 0) {
        const header = COUNT_LINE.exec(text);
        width = header ? Number(header[2]) : trailingNumbers(text);
        if (width === 0) throw invalid(place, `${excerpt(text)} is not a word followed by numbers`);
        declared = header ? Number(header[1]) : undefined;
        if (header) continue;
      }
      const end = wordEnd(text, width);
      if (end === undefined) throw invalid(place, `the line has fewer than ${width} numbers`);
      const word = text.slice(0, end);
      // A word such as "route 66" is real, but a decimal there is one number too many.
      if (/[ \t]-?\d+\.\d+(e[-+]?\d+)?$/i.test(word))
        throw invalid(place, `the line has over ${width} numbers`);
      rows++;
      if (vectors.has(word) || !keep(word)) continue;
      // Copied, because a slice would keep the whole chunk that it came from in memory.
      vectors.set(structuredClone(word), parseVector(text.slice(end), place));
    }
  }
  if (rows === 0) throw emptyFile(file, "word vectors");
  if (declared !== undefined && rows < declared) {
    throw invalid({ file, line: 1 }, `the count line promises ${declared} words, and the file has ${rows}`);
  }
  return { width, vectors };
}
