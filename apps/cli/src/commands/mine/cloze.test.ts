import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BLANK_KINDS, LAMBADA_MINING } from "@referent/corpus/node";
import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { mineCloze } from "./cloze.ts";

const PARAGRAPH = `"Don't touch the lamp, the rope or the basket," said Mary. The dog left his\nbone by the door (under a table), took a cake from the window, and ran to Peter.\n\n`;

test.each([
  ["lambada", "`` do n't touch the lamp ,"],
  ["cbt", "`` Do n't touch the lamp ,"],
])("mine %s turns a plain book into Penn-style examples", (kind, tokens) => {
  const cwd = scratch({ "tale.txt": PARAGRAPH.repeat(15) });
  const { json } = referent(["mine", kind, "tale.txt", "--limit", "3", "--out", "a.jsonl", "--json"], {
    cwd,
  });
  expect(json).toMatchObject({ examples: 3, files: 1, edition: `${kind}-mined` });
  const [first] = readFileSync(join(cwd, "a.jsonl"), "utf8").split("\n");
  const passage = JSON.parse(first).tokens.join(" ");
  expect(passage).toContain(tokens);
  expect(passage).toMatch(/-LRB- under a table -RRB-/i);
});

test("an existing output is refused before the books are looked for", () => {
  const cwd = scratch({ "a.jsonl": "mine" });
  const { status, stderr } = referent(["mine", "lambada", "missing", "--out", "a.jsonl"], { cwd });
  expect([status, readFileSync(join(cwd, "a.jsonl"), "utf8")]).toEqual([2, "mine"]);
  expect(stderr).toContain("OUTPUT_EXISTS");
});

test("the help, which does not load the miner, gives its kinds and defaults", () => {
  const help = Object.fromEntries(mineCloze[0].options.map(({ long, description }) => [long, description]));
  expect(help["--blanks"]).toContain(BLANK_KINDS.join(","));
  expect(help["--rate"]).toContain(`(default: ${LAMBADA_MINING.rate})`);
  expect(help["--name-rate"]).toContain(`(default: ${LAMBADA_MINING.nameRate})`);
});
