import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratch, trials } from "@referent/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReferentError } from "../errors.ts";
import { seeded } from "../random.ts";
import { BZIP2, linesOf, tar } from "./files.fixture.ts";
import { fingerprint } from "./fingerprint.ts";
import { readLines } from "./lines.ts";
import { fileSource, type SourceFilter, sources } from "./sources.ts";

const THREE = ["line 1", "line 2", "line 3"];
const random = seeded(1);
/** Several chunks long, even when compressed. */
const LONG = Array.from({ length: 200_000 }, () => `${random.bits()}\n`).join("");
const LONG_GZIP = gzipSync(LONG, { level: 1 });

const saved = (name: string, content: string | Uint8Array): string =>
  join(scratch({ [name]: content }), name);

async function contents(path: string, filter?: SourceFilter): Promise<Record<string, string[]>> {
  const found: Record<string, string[]> = {};
  for await (const source of sources([path], filter)) found[source.name] = await linesOf(source);
  return found;
}

async function firstLines(path: string): Promise<string[]> {
  const first: string[] = [];
  for await (const source of sources([path])) {
    for await (const { text } of readLines(source)) {
      first.push(text);
      break;
    }
  }
  return first;
}

describe("compressed files", () => {
  test.each([
    ["a.txt.gz", gzipSync(THREE.join("\n")), THREE],
    ["a.txt.bz2", BZIP2, THREE],
    ["a.txt", gzipSync(THREE.join("\n")), THREE],
    ["a.txt.gz", Buffer.from(THREE.join("\n")), THREE],
    ["a.txt.gz", Buffer.concat([gzipSync("one\n"), gzipSync("two\n")]), ["one", "two"]],
    ["a.txt.bz2", Buffer.concat([BZIP2, BZIP2]), [...THREE, ...THREE]],
  ])("%s is read by its content (%#)", async (name, bytes, lines) => {
    expect(await contents(saved(name, bytes))).toEqual({ "a.txt": lines });
  });

  test("a long one arrives whole", async () => {
    expect(`${(await linesOf(fileSource(saved("a.gz", LONG_GZIP)))).join("\n")}\n` === LONG).toBe(true);
  });

  test.each([
    ["gzip", gzipSync(THREE.join("\n")), 2],
    ["bzip2", BZIP2, 10],
  ])("%s cut short anywhere after its signature is refused", async (_, bytes, signature) => {
    for (let length = signature; length < bytes.length; length++) {
      const file = saved("a.txt", bytes.subarray(0, length));
      await expect(contents(file), `${length} bytes`).rejects.toMatchObject({
        fault: { code: "FILE_DAMAGED", file },
      });
    }
  });

  test.runIf(existsSync("/proc/self/fd"))("one that is left half read is closed", async () => {
    const file = saved("a.gz", Buffer.concat(Array(8).fill(LONG_GZIP)));
    const openFiles = (): number => readdirSync("/proc/self/fd").length;
    const before = openFiles();
    for (let i = 0; i < 10; i++) await firstLines(file);
    await expect.poll(openFiles, { timeout: 20_000 }).toBeLessThanOrEqual(before);
  });
});

describe("folders", () => {
  test("are read at any depth, in name order, without hidden files", async () => {
    const folder = scratch({ "b.txt": "b", "a b/c.txt.gz": gzipSync("c"), ".DS_Store": "\0", "x.md": "x" });
    const found = await contents(folder, { accept: (name) => !name.endsWith(".md") });
    expect(Object.entries(found)).toEqual([
      ["a b/c.txt", ["c"]],
      ["b.txt", ["b"]],
    ]);
  });

  test("a file named outright is read whatever the filter says", async () => {
    expect(await contents(saved("a.md", "a"), { accept: () => false })).toEqual({ "a.md": ["a"] });
  });

  test("one without a match says what was looked for", async () => {
    const filter = { accept: () => false, expected: "books" };
    await expect(contents(scratch({ "a.md": "a" }), filter)).rejects.toThrow(/no books.*NO_INPUT_FILES/);
  });

  test("a missing file, a folder for a file and a loop of links have codes", async () => {
    const folder = scratch();
    const file = join(folder, "absent.txt");
    await expect(contents(file)).rejects.toMatchObject({ fault: { code: "FILE_NOT_FOUND", file } });
    await expect(linesOf(fileSource(file))).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
    await expect(linesOf(fileSource(folder))).rejects.toMatchObject({ code: "FILE_IS_FOLDER" });
    symlinkSync(folder, join(folder, "loop"));
    await expect(contents(folder)).rejects.toMatchObject({ code: "FILE_LINK_LOOP" });
  });

  test("a fingerprint follows names and contents, not the place", async () => {
    const print = await fingerprint(scratch({ "a/b.txt": "one" }));
    expect(await fingerprint(scratch({ "a/b.txt": "one" }))).toBe(print);
    expect(await fingerprint(scratch({ "a/b.txt": "onf" }))).not.toBe(print);
    expect(await fingerprint(scratch({ "a/c.txt": "one" }))).not.toBe(print);
    expect(await fingerprint(saved("a", "abc"))).toMatch(/^ba7816bf8f01cfea/);
  });
});

describe("archives", () => {
  test.each(["a.tar", "a.tgz", "a.tar.gz"])("%s gives its wanted members", async (name) => {
    const bytes = await tar({
      "./data/": "",
      "./data/unwanted.md": LONG,
      "./data/._a.txt": "\0",
      "./data/a.txt": "a",
      "./data/empty.txt": "",
      "./data/b.txt.bz2": BZIP2,
    });
    const file = saved(name, name === "a.tar" ? bytes : gzipSync(bytes, { level: 1 }));
    expect(await contents(file, { accept: (member) => member.endsWith(".txt") })).toEqual({
      "data/a.txt": ["a"],
      "data/empty.txt": [],
      "data/b.txt": THREE,
    });
  });

  test("where one file is needed, an archive of several is refused", async () => {
    const file = saved("a.tar", await tar({ README: "Read me.", "a.txt": "a" }));
    await expect(linesOf(fileSource(file))).rejects.toThrow(/README and a.txt.*ARCHIVE_AMBIGUOUS/);
  });

  test("half-read members do not disturb the next", async () => {
    const file = saved("a.tar", await tar({ a: `first\n${LONG}`, "b.gz": LONG_GZIP, c: "last" }));
    expect(await firstLines(file)).toEqual(["first", LONG.slice(0, LONG.indexOf("\n")), "last"]);
  });

  test.each([
    ["cut inside a header", (bytes: Buffer) => bytes.subarray(0, 1100)],
    ["cut inside a member", (bytes: Buffer) => bytes.subarray(0, 900_000)],
    ["with its gzip cut", (bytes: Buffer) => gzipSync(bytes, { level: 1 }).subarray(0, 500_000)],
    ["that is a web page", () => Buffer.from("<html>Not found</html>\n".repeat(100))],
  ])("one %s is refused, whether the member is read or passed over", async (_, damage) => {
    const file = saved("a.tgz", damage(await tar({ a: "a", b: LONG })));
    for (const accept of [() => true, (name: string) => name === "a"]) {
      await expect(contents(file, { accept })).rejects.toMatchObject({
        fault: { code: "FILE_DAMAGED", file },
      });
    }
  });

  test("a changed byte gives a result or a coded error", async () => {
    const plain = await tar({ "a.txt": "a", "b.bz2": BZIP2, "c.gz": gzipSync("c") });
    await contents(saved("a.tar", plain));
    await contents(saved("a.bz2", BZIP2));
    const originals = fc.constantFrom(plain, gzipSync(plain), BZIP2);
    const property = fc.asyncProperty(originals, fc.nat(), fc.nat(255), async (original, at, byte) => {
      const bytes = Buffer.from(original);
      bytes[at % bytes.length] = byte;
      const failure = await contents(saved(original === BZIP2 ? "a.bz2" : "a.tar", bytes)).then(
        () => undefined,
        (error) => error,
      );
      return failure === undefined || failure instanceof ReferentError;
    });
    await fc.assert(property, trials(150));
  });
});

test("paths that overlap are refused, in any order or spelling, and those that only start alike are not", async () => {
  const folder = scratch({ "books/a.txt": "a", "books2/b.txt": "b" });
  const [books, book] = [join(folder, "books"), join(folder, "books/a.txt")];
  const first = (...paths) => sources(paths).next();
  await expect(first(books, book)).rejects.toThrow(`${book}: it lies in ${books}, which is named too`);
  await expect(first(book, folder)).rejects.toThrow(`${book}: it lies in ${folder}, which`);
  await expect(first(books, `${folder}/./books/`)).rejects.toThrow("it is named twice");
  expect((await first(books, `${books}2`)).value.name).toBe("a.txt");
});
