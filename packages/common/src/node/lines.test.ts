import { collect, trials } from "@referent/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReferentError } from "../errors.ts";
import { decode } from "./decode.ts";
import { chunked, linesOf } from "./files.fixture.ts";
import { readLines, readText } from "./lines.ts";

// Long enough that most of it comes after the bytes that are examined to tell the encoding.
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
    ["UTF-16LE without a mark", Buffer.from(TEXT, "utf16le")],
    ["UTF-16BE without a mark", utf16be(TEXT)],
  ])("%s gives the same lines", async (_, bytes) => {
    expect(await linesOf(chunked(bytes, size))).toEqual(LINES);
  });

  test.each(["\n", "\r"])("Windows-1252 and UTF-8 lines ending in %j may share a file", async (end) => {
    const pair = Buffer.concat([
      Buffer.from(`\x93Zo\xeb\x94 \x805${end}`, "latin1"),
      Buffer.from(`Zoë${end}`),
    ]);
    const lines = await linesOf(chunked(Buffer.concat(Array(60).fill(pair)), size));
    expect(lines).toEqual(Array(60).fill(["“Zoë” €5", "Zoë"]).flat());
  });
});

test("a line without any ASCII streams, and is cut between its characters", async () => {
  const line = "狐🦊é".repeat(3000);
  const pieces: string[] = [];
  for await (const piece of decode(chunked(Buffer.from(line), 1001).bytes(), "windows-1252"))
    pieces.push(piece);
  expect(pieces.join("")).toBe(line);
  expect(pieces.filter(Boolean).length).toBeGreaterThan(4);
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
