import { collect } from "@referent/testing";
import { expect, test } from "vitest";
import { conllu } from "../anaphora/samples.fixture.ts";
import { textSource } from "../cloze/cloze.fixture.ts";
import { readConllu } from "./conllu.ts";
import { readMentions } from "./gum-mentions.ts";

/** The mentions of a sentence whose words are a, b, c and so on, with these `Entity=` values. */
async function mentions(...brackets: string[]): Promise<string[]> {
  const text = conllu(brackets.map((value, i) => `${"abcdefg"[i]} X 0 root ${value}`).join(", "));
  const [document] = await collect(readConllu(textSource(text)));
  return readMentions(document).map(
    ({ chain, pieces }) =>
      `${chain}: ${pieces.map(({ start, end }) => document.tokens.slice(start, end).join("")).join(" ")}`,
  );
}

test.each([
  ["one in the gap", ["(e1[1/2]-x)", "(e1-x)", "(e1[2/2]-x)"], ["e1: a c", "e1: b"]],
  [
    "one inside a piece",
    ["(e1[1/2]-x", "(e1-x)e1[1/2])", "", "(e1[2/2]-x", "e1[2/2])"],
    ["e1: ab de", "e1: b"],
  ],
  ["nested", ["(e1[1/2]-x)", "(e1[1/2]-x)", "", "(e1[2/2]-x)", "(e1[2/2]-x)"], ["e1: a e", "e1: b d"]],
  [
    "interleaved",
    ["(e1[1/3]-x)", "(e1[1/2]-x)", "(e1[2/3]-x)", "(e1[2/2]-x)", "(e1[3/3]-x)"],
    ["e1: a c e", "e1: b d"],
  ],
])(
  "a discontinuous mention keeps its pieces beside others of its chain: %s",
  async (_, brackets, expected) => {
    expect(await mentions(...brackets)).toEqual(expected);
  },
);

test.each([
  [["(e1-x)", "(e1[2/2]-x)"], 3],
  [["", "(e1[1/2]-x)", "(e1-x)"], 3],
])("a missing piece is an error in %j", async (brackets, line) => {
  await expect(mentions(...brackets)).rejects.toMatchObject({ fault: { code: "CONLLU_INVALID", line } });
});
