// Each line of the fixture is a model-written file that a release read wrongly.
import { readFileSync } from "node:fs";
import { zipped } from "@referent/testing/story";
import { expect, test } from "vitest";
import { rewrite, script, speakers, text } from "./index.ts";

const CASES = readFileSync(new URL("fixtures/failing-formats.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** What a case's `contains` and `lacks` are looked for in. */
const SHOW = {
  rewrite: async (bytes, file) => (await rewrite(bytes, { file })).text,
  async text(bytes, file, checkOn) {
    const found = await text(bytes, { file });
    return checkOn ? found.chapters.map(({ title }) => title).join("\n") : found.text;
  },
  async script(bytes, file) {
    const { chapters } = await script(bytes, { file });
    return chapters.flatMap(({ parts }) => parts.map(({ prose }) => prose)).join("\n");
  },
};

const bytesOf = (input) => (typeof input === "string" ? Buffer.from(input) : zipped(input));

test.each(CASES.filter(({ check }) => !check.speakers))(
  "$kind",
  async ({ command, file, input, check, checkOn }) => {
    const shown = await SHOW[command](bytesOf(input), file, checkOn);
    expect(shown).not.toBe("");
    for (const words of check.contains ?? []) expect(shown).toContain(words);
    for (const words of check.lacks ?? []) expect(shown).not.toContain(words);
  },
);

test.each(CASES.filter(({ check }) => check.speakers))("$kind", async ({ file, input, check }) => {
  const { quotes } = await speakers(bytesOf(input), { file });
  expect(quotes.map(({ speaker }) => speaker)).toEqual(check.speakers);
});

test.each([
  ["‘Was it cold?”\n\n‘Very cold,’ said Tom.", ["‘Was it cold?”", "‘Very cold,’"]],
  ['"Go home,\' said Ann. "Now."', ["\"Go home,'", '"Now."']],
  ["“It was cold.’\n\n“So it was.”", ["“It was cold.’", "“So it was.”"]],
  ["“He said ‘no.’\n\n“And left.”", ["“He said ‘no.’\n\n“And left.”"]],
])("a closing mark of the other kind ends its own quote, and no other: %j", async (story, expected) => {
  expect((await speakers(story)).quotes.map((quote) => quote.text)).toEqual(expected);
});

const CUES = `1
00:00:01,000 --> 00:00:02,500
PRIYA: I spoke to Lena about

2
00:00:02,500 --> 00:00:04,000
Priya: it.

3
00:00:05,000 --> 00:00:06,000
TOM (V.O.): Good.
`;

test("speakers and script keep each turn's label and time", async () => {
  const expected = [
    ["PRIYA", { start: 1, end: 4 }],
    ["TOM", { start: 5, end: 6 }],
  ];
  for (const options of [{}, { rule: "paper" as const }]) {
    const { quotes } = await speakers(CUES, options);
    expect(quotes.map(({ label, time }) => [label, time])).toEqual(expected);
    expect(quotes.map(({ speaker }) => speaker?.toUpperCase())).toEqual(["PRIYA", "TOM"]);
  }
  const parts = (await script(CUES)).chapters.flatMap((chapter) => chapter.parts);
  const spoken = parts.filter(({ kind }) => kind === "speech");
  expect(spoken.map(({ label, time }) => [label, time])).toEqual(expected);
  expect(spoken.map(({ prose }) => prose)).toEqual(["I spoke to Lena about it.", "Good."]);
  expect(parts.map((part) => part.text).join("")).toBe(CUES);
});

test("a screenplay's speeches go to its characters, and its directions to nobody", async () => {
  const screenplay =
    "INT. MILL - DAY\n\nAda waits.\n\nADA\n(softly)\nHe is late.\n\nBRAM (O.S.)\nI am not.\n";
  const [{ title, parts }] = (await script(screenplay, { format: "fountain" })).chapters;
  const read = parts
    .filter(({ prose }) => prose !== "")
    .map(({ speaker, prose }) => `${speaker?.toUpperCase() ?? ""}|${prose}`);
  expect([title, read]).toEqual([
    "INT. MILL - DAY",
    ["|INT. MILL - DAY", "|Ada waits.", "|(softly)", "ADA|He is late.", "BRAM|I am not."],
  ]);
});

test("a reader's warning is in every call's result", async () => {
  const page = `<p>"Go," said Ann.</p><footer>${"Small print. ".repeat(30)}</footer>`;
  for (const call of [text, speakers, rewrite])
    expect((await call(page, { format: "html" })).warnings).toEqual([expect.stringContaining("left out")]);
  expect(await text("Ann left.")).not.toHaveProperty("warnings");
});
