import { execFileSync, spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { tar } from "../../packages/common/src/node/files.fixture.ts";
import { useEncoding } from "../../packages/common/src/node.ts";
import { READERS, type Rewrite } from "./readers.fixture.ts";
import { type Files, TELLTALE } from "./samples.fixture.ts";
import { save } from "./save.fixture.ts";

type Content = string | Buffer;
type Variant = (files: Files) => Record<string, Content> | Promise<Record<string, Content>>;

const each =
  (change: (text: string) => Content, rename: Rewrite = (name) => name): Variant =>
  (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [rename(name), change(text)]));

const archived =
  (name: string, compress: (bytes: Buffer) => Buffer): Variant =>
  async (files) => ({ [name]: compress(await tar({ ...files, "._finder": "\0" })) });

const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const CODE_PAGE = new Map([..."Šš‘’“”"].map((letter, i) => [letter, "\x8a\x9a\x91\x92\x93\x94"[i]]));
const windows1252 = (text: string): Buffer =>
  Buffer.from([...text].map((letter) => CODE_PAGE.get(letter) ?? letter).join(""), "latin1");

/** Node has no encoder for it. */
const bzip2 = (input: Content): Buffer => execFileSync("bzip2", { input });
const hasBzip2 = spawnSync("bzip2", ["--help"]).error === undefined;

const VARIANTS: Record<string, Variant> = {
  "a byte-order mark": each((text) => `\ufeff${text}`),
  CRLF: each((text) => text.replaceAll("\n", "\r\n")),
  CR: each((text) => text.replaceAll("\n", "\r")),
  "more blank lines": each((text) => `\n \n${text.replaceAll("\n\n", "\n\n\t\n")}\n\n`),
  "trailing spaces": each((text) => text.replaceAll("\n", " \t \n")),
  "no final newline": each((text) => text.replace(/\n+$/, "")),
  "UTF-16LE": each((text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`)),
  "UTF-16BE": each((text) => utf16(`\ufeff${text}`).swap16()),
  "Windows-1252": each(windows1252),
  "an extension in capitals": each(String, (name) => name.replace(/\.\w+$/, (end) => end.toUpperCase())),
  ".gz": each(gzipSync, (name) => `${name}.gz`),
  ".bz2": each(bzip2, (name) => `${name}.bz2`),
  ".tar.gz": archived("my data.tar.gz", gzipSync),
  ".tgz": archived("my data.tgz", gzipSync),
  ".tar.bz2": archived("my data.tar.bz2", bzip2),
};

const CHANGES_SPACE = /blank lines|trailing spaces|final newline|double spacing/;

describe.each(READERS)("$name", ({ files, read, blankLinesCount, indexed, spellings = {} }) => {
  const own = Object.entries({
    ...spellings,
    ...(!blankLinesCount && { "double spacing": (text: string) => text.replaceAll("\n", "\n\n") }),
  }).map(([name, rewrite]): [string, Variant] => [name, each(rewrite)]);

  let clean: unknown;
  beforeAll(async () => {
    clean = await read(save(files));
    expect(JSON.stringify(clean)).toMatch(TELLTALE);
  });

  test("UTF-16 without a mark gives the clean file's result once it is named", async () => {
    const path = save(await each(utf16)(files));
    await expect(read(path)).rejects.toThrow("--encoding");
    useEncoding("utf-16le");
    onTestFinished(() => useEncoding(undefined));
    expect(await read(path)).toEqual(clean);
  });

  for (const [name, vary] of [...Object.entries(VARIANTS), ...own]) {
    test.skipIf(name.endsWith("bz2") && !hasBzip2)(`${name} gives the clean file's result`, async () => {
      const kept = indexed && CHANGES_SPACE.test(name) ? { [indexed]: files[indexed] } : {};
      const varied = { ...(await vary(files)), ...kept };
      expect(varied).not.toEqual(files);
      expect(await read(save(varied))).toEqual(clean);
    });
  }
});
