import { EXPANSION_ALLOWANCE, enforceLimit, excerpt } from "@referent/common";
import CRC32 from "crc-32";
import { Inflate } from "fflate";
import type { Steps } from "../steps.ts";
import { damagedBook, encryptedBook } from "./format.ts";

// The directory is read here because fflate's own `unzipSync` checks no checksum, cuts a file to the size that it
// claims, and cannot pause. A damaged book would give wrong text, and say nothing.

interface Entry {
  isEncrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packed: Uint8Array;
}

export interface Zip {
  /** The archive's own name for a file. A link may differ from that in letter case or in escapes. */
  find(name: string): string | undefined;
  read(name: string): Steps<Uint8Array>;
}

const [END_OF_DIRECTORY, DIRECTORY_ENTRY] = [0x06054b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
/** Stands in a 32-bit field whose value is kept in Zip64's 64 bits. */
const IN_ZIP64 = 0xffffffff;
/** Deflate expands at most a thousandfold, so a step makes at most 4 MB. */
const BYTES_A_STEP = 4096;

/** Throws a RangeError where the directory is missing or points outside the file. */
function* readDirectory(bytes: Uint8Array): Steps<Map<string, Entry>> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== END_OF_DIRECTORY) if (--end < bytes.length - 70_000) throw new RangeError();

  const entries = new Map<string, Entry>();
  const decoder = new TextDecoder();
  let at = long(end + 16) === IN_ZIP64 ? long(long(end - 12) + 48) : long(end + 16);
  if (at !== end && long(at) !== DIRECTORY_ENTRY) throw new RangeError();
  for (let count = 1; long(at) === DIRECTORY_ENTRY; count++) {
    const nameEnd = at + 46 + short(at + 28);
    const extrasEnd = nameEnd + short(at + 30);
    let zip64 = nameEnd;
    while (zip64 < extrasEnd && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
    let wide = 0;
    const [size, packedSize, header] = [24, 20, 42].map((field) =>
      long(at + field) === IN_ZIP64 ? long(zip64 + 4 + 8 * wide++) : long(at + field),
    );
    const start = header + 30 + short(header + 26) + short(header + 28);
    entries.set(
      decoder
        .decode(bytes.subarray(at + 46, nameEnd))
        .normalize()
        .replaceAll("\\", "/"),
      {
        isEncrypted: (short(at + 8) & 1) === 1,
        method: short(at + 10),
        checksum: view.getInt32(at + 16, true),
        size,
        packed: bytes.subarray(start, start + packedSize),
      },
    );
    at = extrasEnd + short(at + 32);
    if (count % 1000 === 0) yield;
  }
  return entries;
}

/** Throws where the data is not Deflate's, or unpacks to more than its stated size. */
function* inflate({ packed, size }: Entry): Steps<Uint8Array> {
  const whole = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    whole.set(chunk, length);
    length += chunk.length;
  });
  for (let start = 0; start < packed.length; start += BYTES_A_STEP) {
    inflater.push(packed.subarray(start, start + BYTES_A_STEP));
    yield;
    if (length === size) break;
  }
  return whole.subarray(0, length);
}

export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text).normalize();
  } catch {
    return text;
  }
}

/** Opens a zip archive in memory. Only the files that are read count towards the limits. */
export function* openZip(bytes: Uint8Array, file?: string): Steps<Zip> {
  function* orDamaged<Result>(steps: Steps<Result>, cause: string): Steps<Result> {
    try {
      return yield* steps;
    } catch {
      throw damagedBook(file, cause);
    }
  }

  const entries = yield* orDamaged(
    readDirectory(bytes),
    "the file is cut short, or its list of files is damaged",
  );
  let unpacked = 0;
  const loosely = (name: string): string => unescaped(name).toLowerCase();
  let names: Map<string, string> | undefined;
  function find(name: string): string | undefined {
    if (entries.has(name)) return name;
    names ??= new Map(Array.from(entries.keys(), (own) => [loosely(own), own]));
    return names.get(name.toLowerCase()) ?? names.get(loosely(name));
  }
  return {
    find,
    *read(name) {
      const entry = entries.get(find(name) ?? name);
      if (!entry) throw damagedBook(file, `it lacks its file ${excerpt(name)}`);
      if (entry.isEncrypted) throw encryptedBook(file, "it is locked with a password");
      if (entry.method !== STORED && entry.method !== DEFLATED) {
        throw damagedBook(file, `${excerpt(name)} is compressed in a way that the format does not allow`);
      }
      unpacked += entry.size;
      if (unpacked > EXPANSION_ALLOWANCE)
        enforceLimit("expansion", unpacked / bytes.length, "the file unpacks to", { file });
      enforceLimit("html", unpacked, "the file has", { file });
      const cause = `${excerpt(name)} is damaged inside it`;
      const content = entry.method === STORED ? entry.packed : yield* orDamaged(inflate(entry), cause);
      if (content.length !== entry.size || CRC32.buf(content) !== entry.checksum)
        throw damagedBook(file, cause);
      return content;
    },
  };
}
