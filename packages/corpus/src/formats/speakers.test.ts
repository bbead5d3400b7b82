import { join } from "node:path";
import { collect, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { generateDialogues } from "../dialogues/generate.ts";
import { readLitBankQuotations } from "./litbank-quotations.ts";
import { readPdnc } from "./pdnc.ts";
import { LITBANK_QUOTATIONS, PDNC } from "./speakers.fixture.ts";

const said = ({ text, characters, quotations }) =>
  quotations.map(({ parts, speaker }) => [
    characters[speaker]?.name,
    ...parts.map(({ start, end }) => text.slice(start, end)),
  ]);
const pdnc = (changes = {}) => collect(readPdnc([scratch({ ...PDNC, ...changes })], {}));

test("PDNC's speakers may be aliases, the narrator or nobody", async () => {
  const [novel] = await pdnc();
  expect(said(novel)).toEqual([
    ["Mr. Lee", "Come in,", "and sit."],
    ["Narrator", "No,"],
    [undefined, "Hurrah!"],
  ]);
  expect(novel.characters[0]).toEqual({ name: "Mr. Lee", aliases: ["Bob", "Šumava's son"], gender: "male" });
  expect(novel.quotations.map(({ type, addressees }) => [type, addressees])).toEqual([
    ["explicit", [1]],
    ["anaphoric", [0]],
    [undefined, []],
  ]);
});

test("PDNC's spans count code points", async () => {
  const [novel] = await pdnc({ "novel_text.txt": PDNC["novel_text.txt"].replace("Bob", "B😀b") });
  expect(said(novel)[1]).toEqual(["Narrator", "No,"]);
});

test.each([
  [{ "novel_text.txt": "Short." }, "do not fit", 2],
  [{ "novel_text.txt": `A preface.\n\n${PDNC["novel_text.txt"]}` }, "text has changed", 2],
  [{ "character_info.csv": "Main Name\nBob\n" }, "the header lacks Aliases", 1],
])("a damaged novel is refused: %j", async (changes, cause, line) => {
  await expect(pdnc(changes)).rejects.toMatchObject({
    fault: { code: "PDNC_INVALID", line, cause: expect.stringContaining(cause) },
  });
});

test("a novel without its cast is refused", async () => {
  const { "character_info.csv": _, ...rest } = PDNC;
  await expect(collect(readPdnc([scratch(rest)], {}))).rejects.toThrow("found no character_info.csv");
});

test("LitBank's speakers take their aliases from its coreference", async () => {
  const folder = scratch({
    ...Object.fromEntries(
      Object.entries(LITBANK_QUOTATIONS).map(([name, text]) => [join("quotations", name), text]),
    ),
    "coref/1_visit_brat.txt": LITBANK_QUOTATIONS["1_visit_brat.txt"],
    "coref/1_visit_brat.ann":
      "MENTION\tT1\t0\t6\t0\t6\tŠumava\tPER\nMENTION\tT2\t1\t4\t1\t4\tI\tPER\nCOREF\tT1\tMrs__Lee-0\nCOREF\tT2\tguest-1\n",
  });
  const [opening] = await collect(readLitBankQuotations([folder], {}));
  expect(said(opening)).toEqual([
    ["Mrs Lee", "“ Come in , ”"],
    ["guest", "“ No , ”"],
  ]);
  expect(opening.characters.map(({ aliases }) => aliases)).toEqual([["Šumava"], ["Narrator"]]);
});

test("a generated scene labels each of its quotes, and names each speaker", async () => {
  for (const scene of await collect(generateDialogues(100, 1))) {
    expect(said(scene).map(([, words]) => words)).toEqual(scene.text.match(/"[^"]*"/g) ?? []);
    for (const { speaker } of scene.quotations.filter((one) => one.speaker !== null)) {
      const { name, aliases } = scene.characters[speaker];
      const shown = [name, ...aliases].map((alias) => (alias === "Narrator" ? "\\b(I|me)\\b" : alias));
      expect(scene.text).toMatch(new RegExp(shown.join("|"), "i"));
    }
  }
});
