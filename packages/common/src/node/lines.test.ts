import { collect, realDataTest, trials } from "@referent/testing";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, onTestFinished, test } from "vitest";
import { ReferentError } from "../errors.ts";
import { chunked, linesOf } from "./files.fixture.ts";
import { readLines, readText } from "./lines.ts";
import { readBytes, sources } from "./sources.ts";
import { useEncoding } from "./text-pieces.ts";

const LINES = Array.from({ length: 30 }, () => ["“Zoë’s café,” she said.", "", "  €5 for 🦊 and 狐"]).flat();
const TEXT = `${LINES.join("\n")}\n`;
const utf16be = (text: string): Buffer => Buffer.from(text, "utf16le").swap16();

describe.each([1, 2, 3, 7, 1 << 16])("in chunks of %i bytes", (size) => {
  test.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
    ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
    ["no final newline", Buffer.from(TEXT.slice(0, -1))],
    ["trailing spaces and tabs", Buffer.from(TEXT.replaceAll("\n", " \t\n"))],
    ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["UTF-16BE with a mark", utf16be(`\ufeff${TEXT}`)],
  ])("%s gives the same lines", async (_, bytes) => {
    expect(await linesOf(chunked(bytes, size))).toEqual(LINES);
  });

  test.each([
    ["utf-16le", Buffer.from(TEXT, "utf16le")],
    ["utf-16be", utf16be(TEXT)],
  ])("%s without a mark is refused until it is named", async (encoding, bytes) => {
    await expect(linesOf(chunked(bytes, size))).rejects.toThrow(/UTF-16 without.*--encoding/s);
    expect(await linesOf({ ...chunked(bytes, size), encoding })).toEqual(LINES);
  });

  test("Windows-1252 keeps its curly quotes", async () => {
    const bytes = Buffer.from("\x93Zo\xeb\x94 \x805\n", "latin1");
    expect(await linesOf(chunked(bytes, size))).toEqual(["“Zoë” €5"]);
  });

  test("a replacement character that the file really holds is kept", async () => {
    expect(await readText(chunked(Buffer.from("Zoë \ufffd"), size))).toBe("Zoë \ufffd");
  });
});

test.each(["utf8", "latin1"])("an accent after two megabytes of ASCII is read from %s", async (encoding) => {
  const text = `${"Nothing but ASCII so far.\n".repeat(80_000)}Zoë`;
  expect((await readText(chunked(Buffer.from(text, encoding), 1 << 18))).slice(-4)).toBe("\nZoë");
});

test("a first accent that is cut in two by the end of a chunk is read whole", async () => {
  const text = `${"a".repeat((1 << 16) - 1)}ë and more`;
  expect((await readText(chunked(Buffer.from(text), 1 << 16))).slice(-11)).toBe("aë and more");
});

test("UTF-8 with a terminal's colour codes keeps its accents", async () => {
  expect(await readText(chunked(Buffer.from("\x1b[31mZoë\x1b[0m")))).toBe("\x1b[31mZoë\x1b[0m");
});

test("UTF-8 with a few curly marks among many columns of ASCII keeps them", async () => {
  const rows = (word) => `story\t0\t1\t${word}\t_\t_\n`;
  const text = "said the little lady and then “ ”".split(" ").map(rows).join("").repeat(20);
  expect(await readText(chunked(Buffer.from(text)))).toBe(text);
});

realDataTest(
  "LitBank's files, which a statistical detector takes for Latin-2, are UTF-8",
  "litbank/dev",
  async (path) => {
    for await (const source of sources([path]))
      expect(await readText(source)).toBe(String(await readBytes(source)));
  },
);

test("any JSON that we write comes back as written", async () => {
  const property = fc.asyncProperty(fc.string({ unit: "binary" }), async (value) => {
    const json = JSON.stringify({ value });
    expect(await readText(chunked(Buffer.from(json)))).toBe(json);
  });
  await fc.assert(property, trials(200));
});

test.each([linesOf, readText])("a byte of another encoding is refused at its line", async (read) => {
  const bytes = Buffer.concat([Buffer.from("Zoë\n".repeat(5000)), Buffer.from("Zoë\n", "latin1")]);
  await expect(read(chunked(bytes, 1000))).rejects.toMatchObject({
    fault: { code: "FILE_UNDECODABLE", line: 5001, remedy: expect.stringContaining("--encoding") },
  });
});

test("so is one in a short file, which is not then taken for a code page", async () => {
  const bytes = Buffer.concat([Buffer.from("“Zoë,” said René.\n"), Buffer.from("Zoë\n", "latin1")]);
  await expect(readText(chunked(bytes))).rejects.toMatchObject({
    fault: { code: "FILE_UNDECODABLE", line: 2 },
  });
});

test.each([
  ["windows-1250", "„Zamknij bramę” – powiedział Łukasz. Gęsi uciekły, a ja szukam ich od kolacji."],
  ["windows-1250", "“Go,” said Łukasz. “No,” said Małgorzata Wałęsa."],
  ["windows-1251", "— Закрой ворота, — сказал Иван. Гуси ушли, и я ищу их с самого ужина."],
  ["windows-1251", "“Go,” said Иван. “No,” said Наташа."],
  ["windows-1252", "“Go,” said Søren. It cost the señor £5, and Hélène a crème brûlée."],
  ["utf-8", '"Go," said Zoë. "No," said René.'],
])("%s is read without being named: %s", async (encoding, text) => {
  expect(await readText(chunked(iconv.encode(text, encoding), 7))).toBe(text);
});

test("an encoding that is chosen holds for every source that names none", async () => {
  onTestFinished(() => useEncoding(undefined));
  const source = chunked(Buffer.from("\xa3\xf3d\xbc", "latin1"));
  useEncoding("latin2");
  expect([await readText(source), await readText({ ...source, encoding: "latin1" })]).toEqual([
    "Łódź",
    "£ód¼",
  ]);
  useEncoding("utf-9");
  await expect(readText(source)).rejects.toMatchObject({ code: "ENCODING_UNKNOWN" });
});

test("a line without any ASCII is cut between its characters", async () => {
  const line = "狐🦊é".repeat(3000);
  expect(await readText(chunked(Buffer.from(line), 1001))).toBe(line);
});

test("MacRoman is read when asked for", async () => {
  expect(await readText(chunked(Buffer.from("caf\x8e", "latin1")), "macintosh")).toBe("café");
});

test("lines are numbered from 1, blank ones too, and keep their no-break spaces", async () => {
  const lines = await collect(readLines(chunked(Buffer.from("\r\nword\u00a0\r\n"))));
  expect(lines).toEqual([
    { text: "", file: "story.txt", line: 1 },
    { text: "word\u00a0", file: "story.txt", line: 2 },
  ]);
});

test("an empty file has no lines", async () => {
  expect(await linesOf(chunked(Buffer.alloc(0)))).toEqual([]);
});

test("readText keeps line ends and drops the byte-order mark", async () => {
  expect(await readText(chunked(Buffer.from("\ufeffa \r\nb")))).toBe("a \r\nb");
});

test.each([linesOf, readText])("binary data is refused at its line", async (read) => {
  await expect(read(chunked(Buffer.from("some text\nand then\0 not")))).rejects.toMatchObject({
    fault: { code: "FILE_NOT_TEXT", file: "story.txt", line: 2 },
  });
});

test("any bytes give lines or a coded error", async () => {
  const property = fc.asyncProperty(fc.uint8Array({ maxLength: 900, size: "max" }), async (bytes) => {
    const result = await linesOf(chunked(bytes, 5)).catch((error) => error);
    if (Array.isArray(result)) expect(result.join("")).not.toMatch(/[\r\n\0]/);
    else expect(result).toBeInstanceOf(ReferentError);
  });
  await fc.assert(property, trials(100));
});
