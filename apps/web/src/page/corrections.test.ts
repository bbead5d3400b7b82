import { analyse } from "referent";
import { expect, test } from "vitest";
import { corrected } from "./corrections.ts";
import { EXPORTS } from "./exports.ts";
import { edited } from "./state/edit.ts";

const text = 'Ida lit the lamp. Then she sat. Her coat fell.\n\n"Come, Tom," said Ida.\n\n"No," said Tom.';
const analysis = await analyse(text, { script: true, edits: true });
const [first, second] = analysis.quotes.map(({ start }) => start);

test("a merge joins the lines, names and entities of two characters, and leaves the analysis as it was", () => {
  const before = structuredClone(analysis);
  const { characters, quotes } = corrected(analysis, [{ kind: "rename", from: "Tom", to: "ida" }]);
  expect(characters).toMatchObject([{ id: 0, name: "Ida", aliases: ["Tom"], lines: 2 }]);
  expect(characters[0].entities).toHaveLength(2);
  expect(quotes).toMatchObject(Array(2).fill({ speaker: "Ida", character: 0, addressees: [] }));
  expect(analysis).toEqual(before);
});

test("a speaker that was set follows a later rename, into the script and the rewritten text", () => {
  const changed = corrected(analysis, [
    { kind: "speaker", quote: second, name: "Ida" },
    { kind: "speaker", quote: first, name: null },
    { kind: "rename", from: "Ida", to: "Mrs. Blom" },
  ]);
  expect(changed.quotes).toMatchObject([
    { speech: false, speaker: null, score: null },
    { speaker: "Mrs. Blom", score: 1, mention: null },
  ]);
  const [script, rewritten] = EXPORTS.map(({ of }) =>
    of({ name: "", text, chapters: [], analysis: changed }),
  );
  expect(script).toMatch(/Narration: "Come, Tom,".*Mrs\. Blom: "No,"/s);
  expect(rewritten).toContain("Then Mrs. Blom sat. Mrs. Blom's coat fell.");
  for (const { outputStart, outputEnd, replacement } of changed.edits)
    expect(rewritten.slice(outputStart, outputEnd)).toBe(replacement);
});

test("a name that a spreadsheet would run stays text", () => {
  const changed = corrected(analysis, [{ kind: "rename", from: "Tom", to: "=1+1" }]);
  expect(EXPORTS[2].of({ name: "", text, chapters: [], analysis: changed })).toContain(",'=1+1,");
});

test.each([
  ["words are added on both sides", `Well. ${text} End.`, [first + 6, second + 6]],
  ["another quote is put first", `"Hush." ${text}`, [first + 8, second + 8]],
  ["one quote is rewritten", text.replace('"Come, Tom,"', "Nobody"), [second - 6]],
])("corrections stay with their quotes when %s", (_, reworded, starts) => {
  const source = { id: "", revision: 0, format: "epub" as const, text, chapters: [] };
  const corrections = [first, second].map((quote) => ({ kind: "speaker" as const, quote, name: "Ida" }));
  const next = edited(source, corrections, { start: 0, end: text.length, text: reworded });
  expect(next.source).toMatchObject({ text: reworded, revision: 1, format: "text" });
  expect(next.corrections.map(({ quote }) => quote)).toEqual(starts);
});
