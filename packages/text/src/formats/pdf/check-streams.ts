// PDF.js unpacks whatever it is given, and reads as much of a damaged file as it can without a word. So a file's
// streams are measured first.
import { EXPANSION_ALLOWANCE, enforceLimit } from "@referent/common";
import { Unzlib } from "fflate";
import type { Steps } from "../../steps.ts";
import { damagedBook, emptyBook, openingOf } from "../format.ts";

/** Deflate expands at most a thousandfold, so a step makes at most 4 MB. */
const BYTES_A_STEP = 4096;
const SCANNED_A_STEP = 1 << 20;
/** How far before a stream its dictionary is looked for. */
const DICTIONARY = 2000;
const KEYWORD = [..."stream"].map((letter) => letter.charCodeAt(0));

/** Each stream's dictionary, and where its bytes lie. */
function* streamsOf(
  bytes: Uint8Array,
): Generator<{ dictionary: string; start: number; end: number } | undefined> {
  let open: { dictionary: string; start: number } | undefined;
  let after = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (at % SCANNED_A_STEP === 0) yield undefined;
    if (bytes[at] !== KEYWORD[0] || KEYWORD.some((byte, i) => bytes[at + i] !== byte)) continue;
    if (openingOf(bytes.subarray(at - 3), 3) === "end") {
      if (open) yield { ...open, end: at - 3 };
      [open, after] = [undefined, at];
      continue;
    }
    const lineEnd = /^ ?(\r\n?|\n)/.exec(openingOf(bytes.subarray(at + 6), 3))?.[0];
    if (open || !lineEnd) continue;
    const before = openingOf(bytes.subarray(Math.max(after, at - DICTIONARY), at), DICTIONARY);
    open = {
      dictionary: before.slice(Math.max(0, before.lastIndexOf(" obj"))),
      start: at + 6 + lineEnd.length,
    };
  }
}

/** Adobe's base 85, which some makers put around Deflate. */
function fromBase85(bytes: Uint8Array): Uint8Array {
  const digits = bytes.filter((byte) => byte > 32);
  const out = new DataView(new ArrayBuffer(4 * digits.length + 4));
  let length = 0;
  for (let i = 0; i < digits.length && digits[i] !== 126; length += 4) {
    // "z" stands for four zeros.
    if (digits[i] === 122) i++;
    else
      out.setUint32(
        length,
        [0, 1, 2, 3, 4].reduce((sum) => sum * 85 + Math.min(84, (digits[i++] ?? 117) - 33), 0),
      );
  }
  return new Uint8Array(out.buffer, 0, length);
}

type Outcome = "whole" | "changed" | "broken";

/** Adler-32, which ends a stream and which fflate does not check. */
function addToChecksum(sums: [number, number], chunk: Uint8Array): void {
  let [a, b] = sums;
  for (let i = 0; i < chunk.length; i++) {
    a = (a + chunk[i]) % 65521;
    b = (b + a) % 65521;
  }
  [sums[0], sums[1]] = [a, b];
}

/** Unpacks a stream `layers` times, and keeps none of it. */
function* unpack(packed: Uint8Array, layers: number, count: (length: number) => void): Steps<Outcome> {
  const sums: [number, number] = [1, 0];
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Unzlib((chunk) => {
    size += chunk.length;
    addToChecksum(sums, chunk);
    if (layers > 1) chunks.push(chunk.slice());
  });
  for (let start = 0; start < packed.length; start += BYTES_A_STEP) {
    const before = size;
    try {
      inflater.push(packed.subarray(start, start + BYTES_A_STEP));
    } catch {
      return "broken";
    }
    count(size - before);
    yield;
  }
  const checksum = String.fromCharCode(sums[1] >> 8, sums[1] & 255, sums[0] >> 8, sums[0] & 255);
  if (layers === 1)
    return size === 0 || openingOf(packed.subarray(-12), 12).includes(checksum) ? "whole" : "changed";
  const inner = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    inner.set(chunk, at);
    at += chunk.length;
  }
  return yield* unpack(inner, layers - 1, count);
}

/**
 * Refuses a file that is no PDF, is cut short, has a broken stream, or unpacks too far. A wrong checksum gives only a
 * warning, since some makers write those. Pictures are not read.
 */
export function* checkStreams(bytes: Uint8Array, file?: string): Steps<string[]> {
  if (bytes.length === 0) throw emptyBook(file, "the file is empty");
  const opening = openingOf(bytes, 2048);
  if (!opening.includes("%PDF-")) throw damagedBook(file, "this is not a PDF");
  const ending = openingOf(bytes.subarray(-8192), 8192);
  // A file made for the web has an early end mark too, and says how long it is.
  const stated = Number(/\/Linearized\b[^>]*?\/L (\d+)/.exec(opening)?.[1] ?? 0);
  if (
    !ending.includes("%%EOF") ||
    /\d obj\b/.test(ending.slice(ending.lastIndexOf("%%EOF"))) ||
    bytes.length < stated - 2
  )
    throw damagedBook(file, "the PDF is cut short");

  let unpacked = 0;
  function count(length: number): void {
    unpacked += length;
    if (unpacked > EXPANSION_ALLOWANCE)
      enforceLimit("expansion", unpacked / bytes.length, "the PDF unpacks to", { file });
    enforceLimit("pdf", unpacked, "the PDF has", { file });
  }
  let isEncrypted = /\/Encrypt\b/.test(opening + ending);
  const firsts: Partial<Record<Outcome, number>> = {};
  for (const stream of streamsOf(bytes)) {
    yield;
    if (!stream || /\/Subtype\s*\/Image|\/EmbeddedFile/.test(stream.dictionary)) continue;
    const { dictionary, start, end } = stream;
    isEncrypted ||= /\/Encrypt\b/.test(dictionary);
    const layers = dictionary.match(/\/Fl(ateDecode)?\b/g)?.length ?? 0;
    const isOther = /\/(ASCIIHex|LZW|RunLength)Decode/.test(dictionary);
    const packed = bytes.subarray(start, end);
    if (layers === 0 || isOther || packed.length < 8) {
      count(packed.length);
      continue;
    }
    const outcome = yield* unpack(
      /\/ASCII85Decode/.test(dictionary) ? fromBase85(packed) : packed,
      layers,
      count,
    );
    firsts[outcome] ??= start;
  }
  if (isEncrypted) return [];
  if (firsts.broken) throw damagedBook(file, `the PDF is damaged after byte ${firsts.broken}`);
  return firsts.changed
    ? [`The PDF fails a checksum after byte ${firsts.changed}, so some words may be wrong.`]
    : [];
}
