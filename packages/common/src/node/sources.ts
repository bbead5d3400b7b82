import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { pipeline, Readable } from "node:stream";
import { ReferentError } from "../errors.ts";
import { enforceLimit } from "../limits.ts";
import { type Bytes, damaged, decompress, unpack } from "./decompress.ts";
import { explainSystemError } from "./system-errors.ts";

/** One input file, on disk or inside an archive. */
export interface Source {
  /** For messages: the path, or `archive.tgz/member`. */
  file: string;
  /** The path below the folder or archive that was named, with `/`, and without `.gz` or `.bz2`. */
  name: string;
  /** Such as "windows-1252", where the format declares it. Otherwise it is detected. */
  encoding?: string;
  /** The decompressed content. An archive member can be read once, before the next is asked for. */
  bytes(): Bytes;
}

const ARCHIVE = /\.(tar|tgz|tbz2?|tar\.gz|tar\.bz2)$/i;
const plainName = (path: string): string => path.replace(/\.(gz|bz2)$/i, "");
const isHidden = (name: string): boolean =>
  name.split("/").some((part) => /^(\.[^.]|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(part));

async function* fileBytes(file: string): Bytes {
  try {
    yield* createReadStream(file, { highWaterMark: 1 << 18 });
  } catch (error) {
    throw explainSystemError(error, file);
  }
}

/** One file. An archive stands for the one file that it holds. */
export function fileSource(file: string, name = basename(file)): Source {
  const bytes = (): Bytes => (ARCHIVE.test(file) ? onlyMember(file) : unpack(fileBytes(file), file));
  return { file, name: plainName(name), bytes };
}

export function standardInput(): Source {
  const file = "standard input";
  return { file, name: file, bytes: () => unpack(process.stdin, file) };
}

/** A generator queues its calls, so the rest can be passed over while a decoder is still reading ahead. */
async function* memberBytes(member: Bytes, archive: string): AsyncGenerator<Uint8Array> {
  try {
    yield* member;
  } catch (error) {
    throw damaged(archive, error);
  }
}

async function* archiveMembers(archive: string): AsyncGenerator<Source> {
  const { extract } = await import("tar-stream");
  const entries = extract();
  const expansion = { read: 0, made: 0 };
  pipeline(Readable.from(unpack(fileBytes(archive), archive, expansion)), entries, () => {});
  try {
    for await (const entry of entries) {
      const name = entry.header.name.replace(/^\.\//, "");
      const file = `${archive}/${name}`;
      const chunks = memberBytes(entry, archive);
      // Without a `return`, since a reader that stops early would destroy the whole archive's stream.
      const content: Bytes = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
      if (entry.header.type === "file") {
        yield { file, name: plainName(name), bytes: () => decompress(content, file, expansion) };
      }
      while (!(await chunks.next()).done);
    }
  } catch (error) {
    throw damaged(archive, error);
  }
}

async function* onlyMember(archive: string): Bytes {
  // Looked through first, or a note at its front would be taken for the data and blamed for its format.
  const names: string[] = [];
  for await (const { name } of sources([archive])) {
    if (names.push(name) === 1) continue;
    throw new ReferentError({
      code: "ARCHIVE_AMBIGUOUS",
      file: archive,
      cause: `one file is needed, and this archive holds several, such as ${names.join(" and ")}`,
      remedy: "Unpack it, and name the one to read.",
    });
  }
  for await (const member of sources([archive])) yield* member.bytes();
}

/** Every file at or below `path`, in name order. */
export async function listFiles(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const files: string[][] = [];
    for (const name of (await readdir(path)).sort()) {
      if (!isHidden(name)) files.push(await listFiles(join(path, name)));
    }
    return files.flat();
  } catch (error) {
    throw explainSystemError(error, path);
  }
}

/** A file that two paths reach would be read twice, and a later split could put it on both sides. */
export function refuseOverlap(paths: readonly string[]): void {
  const named = new Map<string, string>();
  for (const path of paths.toSorted((a, b) => resolve(a).length - resolve(b).length)) {
    const whole = resolve(path);
    let place = whole;
    while (!named.has(place) && place !== dirname(place)) place = dirname(place);
    const other = named.get(place);
    named.set(whole, path);
    if (other === undefined) continue;
    throw new ReferentError({
      code: "DOCUMENT_REPEATED",
      file: path,
      cause: place === whole ? "it is named twice" : `it lies in ${other}, which is named too`,
      remedy: "Name it only once.",
    });
  }
}

export interface SourceFilter {
  /** Which files of a folder or archive to read, by `Source.name`. A file named outright is always read. */
  accept?: (name: string) => boolean;
  /** What `accept` looks for, to tell the user when nothing matches. */
  expected?: string;
  /** What to do then. */
  remedy?: string;
}

/** The files that `paths` name: plain files, folders at any depth, and tar archives. */
export async function* sources(paths: readonly string[], filter: SourceFilter = {}): AsyncGenerator<Source> {
  const {
    accept = () => true,
    expected = "files",
    remedy = "Check the path, or name the files one by one.",
  } = filter;
  refuseOverlap(paths);
  for (const path of paths) {
    let found = false;
    for (const file of await listFiles(path)) {
      const name = file === path ? basename(file) : relative(path, file).replaceAll(sep, "/");
      const archive = ARCHIVE.test(file);
      for await (const source of archive ? archiveMembers(file) : [fileSource(file, name)]) {
        const named = file === path && !archive;
        if (!named && (isHidden(source.name) || !accept(source.name))) continue;
        found = true;
        yield source;
      }
    }
    if (!found) {
      throw new ReferentError({
        code: "NO_INPUT_FILES",
        file: path,
        cause: `found no ${expected} here`,
        remedy,
      });
    }
  }
}

/** The bytes of a file that will be held in memory, and so must not be endless. */
export async function* wholeBytes(source: Source, limit: "wholeFile" | "config" = "wholeFile"): Bytes {
  let length = 0;
  for await (const chunk of source.bytes()) {
    length += chunk.length;
    enforceLimit(limit, length, "the file has", source);
    yield chunk;
  }
}

export async function readBytes(source: Source): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of wholeBytes(source)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
