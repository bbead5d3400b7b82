// The texts here are model-written.
import { type Printed, pdfOf, typeset, wrap } from "@referent/testing/pdf";
import { STORY } from "@referent/testing/story";
import { expect, test } from "vitest";
import { openLayout } from "../open-layout.ts";
import { played, shown } from "../prose.fixture.ts";
import { readLayout } from "../read-layout.ts";

const PARAGRAPHS = STORY.flatMap(({ paragraphs }) => paragraphs.map((text) => text.replaceAll("_", "")));
const read = async (...pages: Printed[][]): Promise<string> => shown(await openLayout(pdfOf(pages)));
const column = (lines: string[], x = 72, top = 90, size = 10): Printed[] =>
  lines.flatMap((line, i): Printed[] => (line === "" ? [] : [[line, x, top + 1.3 * size * i, size]]));

test.each([3, 4, 40])(
  "indented paragraphs are whole on pages of %i lines, without heads or numbers",
  async (lines) => {
    const book = Array(6).fill(PARAGRAPHS).flat();
    expect(await read(...typeset(book, lines))).toBe(book.join("|"));
  },
);

test.each([
  ["space", [""]],
  ["a short line alone", []],
])("paragraphs are parted by %s", async (_, between) => {
  expect(await read(column(PARAGRAPHS.flatMap((text) => [...wrap(text, 48), ...between])))).toBe(
    PARAGRAPHS.join("|"),
  );
});

test.each([
  ["one after the other", (lines: Printed[]) => lines],
  ["row by row", (lines: Printed[]) => lines.toSorted((a, b) => a[2] - b[2])],
])("two columns under a title are read in order, when drawn %s", async (_, order) => {
  const lines = wrap(PARAGRAPHS[0].repeat(3).replaceAll(".N", " and N"), 36);
  const page = order([
    ["The Geese of the Old Mill", 150, 60, 18],
    ...column(lines.slice(0, 5)),
    ...column(lines.slice(5), 310),
  ]);
  expect(await read(page)).toBe(`#The Geese of the Old Mill|${lines.join(" ")}`);
});

test("a printer's hyphen goes, and a word's own stays", async () => {
  const lines = [
    "She walked up from the old sta-",
    "tion with a very tired, well-",
    "fed goose, and a lamp for Anglo-",
    "Saxon nights.",
  ];
  expect((await openLayout(pdfOf([column(lines)]))).text).toBe(
    "She walked up from the old station with a very tired, well-fed goose, and a lamp for Anglo-Saxon nights.\n",
  );
});

test("a drop cap joins its word, and a footnote and its mark are not the story", async () => {
  const first: Printed[] = [
    ["M", 72, 103, 28],
    ...column(["arta opened the door of the mill", "and called out to old Nadia Kemp"], 90),
    ["1", 282, 99, 6],
    ["who had come up the lane with a bag", 72, 116],
    ["1 The mill burned in 1902.", 72, 700, 8],
  ];
  const layout = await openLayout(pdfOf([first, column(["of corn."])]));
  expect(shown(layout)).toBe(
    "Marta opened the door of the mill and called out to old Nadia Kemp who had come up the lane with a bag of corn.",
  );
  expect(layout.text).toMatch(/corn\.\n\n1 The mill burned in 1902\.\n$/);
});

test("chapters come from the outline, or else from headings", async () => {
  const pages = ["Mill", "Weir"].map((title, i): Printed[] => [
    [title, 72, 60, 16],
    ...column(wrap(PARAGRAPHS[i], 60)),
  ]);
  const titles = async (outline?: [string, number][]) =>
    (await openLayout(pdfOf(pages, { outline }))).chapters.map(({ title }) => title);
  expect(await titles()).toEqual(["Mill", "Weir"]);
  expect(
    await titles([
      ["At the Mill", 0],
      ["At the Weir", 1],
    ]),
  ).toEqual(["At the Mill", "At the Weir"]);
});

test("a screenplay and a transcript have their turns", async () => {
  const screenplay: Printed[] = [
    ...column([
      "INT. MILL - DAY",
      "",
      "Ada waits by the wheel, and looks down the lane for a while.",
      "",
      "",
      "",
      "",
      "",
      "It turns.",
    ]),
    ["ADA (V.O.)", 230, 142],
    ...column(["I knew that he would be late.", "He always is."], 150, 155),
    ["BRAM", 230, 220],
    ["Am I?", 150, 233],
  ];
  expect(played(await openLayout(pdfOf([screenplay])))).toBe(
    "#INT. MILL - DAY|Ada waits by the wheel, and looks down the lane for a while.|<ADA>I knew that he would be late. He always is.|It turns.|<BRAM>Am I?",
  );
  const talk = column(["Ann: Did you shut the gate last night?", "Tom: I did not.", "Ann: Why?"]);
  expect(played(await openLayout(pdfOf([talk])))).toBe(
    "<Ann>Did you shut the gate last night?|<Tom>I did not.|<Ann>Why?",
  );
});

const WHOLE = pdfOf(typeset(PARAGRAPHS));
const key = `<${"ab".repeat(32)}>`;
const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;
const stream = Buffer.from(WHOLE).indexOf("stream\n") + 7;

test.each<[string, string, Uint8Array]>([
  ["BOOK_EMPTY", "scan", pdfOf([[], []])],
  ["BOOK_EMPTY", "empty", new Uint8Array()],
  ["BOOK_ENCRYPTED", "password", pdfOf(typeset(PARAGRAPHS), { trailer: LOCK })],
  ["BOOK_DAMAGED", "cut short", WHOLE.subarray(0, -200)],
  ["BOOK_DAMAGED", "damaged after byte", Buffer.from(WHOLE).fill(255, stream + 2, stream + 9)],
  ["BOOK_DAMAGED", "the PDF is damaged", Buffer.from("%PDF-1.4\n%%EOF")],
  ["BOOK_DAMAGED", "not a PDF", Buffer.from("Not found")],
  ["EXPANSION_TOO_GREAT", "unpacks to", pdfOf([new Uint8Array(10_100_000)])],
])("%s: %s", async (code, cause, bytes) => {
  await expect(openLayout(bytes, { file: "a.pdf" })).rejects.toMatchObject({
    fault: { code, file: "a.pdf", cause: expect.stringContaining(cause) },
  });
});

test("a changed byte in a page's stream never gives other words silently", async () => {
  const end = Buffer.from(WHOLE).indexOf("\nendstream");
  const clean = (await openLayout(WHOLE)).text;
  for (let at = stream; at < end; at += 23) {
    const changed = Uint8Array.from(WHOLE).with(at, WHOLE[at] ^ 4);
    const outcome = await openLayout(changed).then(
      ({ text, warnings }) => warnings[0] ?? text,
      ({ code }) => code,
    );
    if (outcome !== clean) expect(outcome).toMatch(/^BOOK_(DAMAGED|EMPTY)$|fails a checksum/);
  }
});

test("pages without text are named", async () => {
  const { warnings } = await openLayout(pdfOf([[], column(["Ann left."]), []]));
  expect(warnings).toEqual([expect.stringContaining("2 of 3 pages (1, 3)")]);
});

test("the caller's bytes are left whole, and its wait can stop the work", async () => {
  const bytes = Uint8Array.from(WHOLE);
  let waits = 0;
  await openLayout(bytes, {}, async () => void waits++);
  expect(Buffer.from(bytes)).toEqual(WHOLE);
  let left = Math.floor(waits / 2);
  const stop = new Error("Stop");
  await expect(
    openLayout(bytes, {}, async () => (left-- > 0 ? undefined : Promise.reject(stop))),
  ).rejects.toBe(stop);
  expect(() => readLayout(bytes)).toThrow("openLayout");
});
