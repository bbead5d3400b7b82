import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";
import { expect, test } from "vitest";
import {
  asnEntry,
  CSN,
  CSN_TREES,
  csnEntry,
  STORY_TREES,
} from "../../../../../packages/corpus/src/anaphora/samples.fixture.ts";

function inFolder(files: Record<string, string>) {
  const cwd = scratch(files);
  return { cwd, run: (line: string) => referent([...line.split(" "), "--json"], { cwd }) };
}

test("one shell noun is prepared from CSN for training and from ASN for testing", () => {
  const { cwd, run } = inFolder({
    "csn/FACT.txt": CSN + csnEntry("A fact .", "it rained"),
    "csn/ISSUE.txt": csnEntry("The issue is that it rained .", "that it rained"),
    "asn.json": asnEntry() + asnEntry({ id: 8, sentence: "So the dam leaked." }),
    "parsed.ptb": CSN_TREES + STORY_TREES,
  });
  // Without trees, the built-in parser serves. One entry's content is not in its sentence.
  expect(run("prepare csn csn --out parsed.jsonl").json).toMatchObject({ examples: 3, withPositive: 2 });
  expect(run("prepare asn asn.json --trees parsed.ptb --candidates window --out none.jsonl").status).toBe(2);
  expect(run("prepare asn asn.json --trees parsed.ptb --sentences --out todo.txt").json.sentences).toBe(1);
  expect(readFileSync(join(cwd, "todo.txt"), "utf8")).toBe("So the dam leaked .\n");

  expect(
    run("prepare csn csn --noun Fact --trees parsed.ptb --purpose train --out train.jsonl").json,
  ).toMatchObject({
    examples: 1,
    skipped: { "the content is not in its sentence": { count: 1, first: ["fact:2"] } },
  });
  expect(run("prepare asn asn.json --noun fact --trees parsed.ptb --out test.jsonl").json).toMatchObject({
    examples: 2,
    withPositive: 1,
    unusable: { "no tree for a sentence": { count: 1, first: ["fact:8"] } },
  });
});

test("clauses are mined and split, and mining nothing writes nothing", () => {
  const { cwd, run } = inFolder({ "bank/a.ptb": STORY_TREES, "bank/b.ptb": STORY_TREES });
  const { status, stderr } = run("mine clauses bank --out mined.jsonl");
  expect([status, existsSync(join(cwd, "mined.jsonl"))]).toEqual([1, false]);
  expect(stderr).toMatch(/NO_ANAPHORS.*under 10 tokens/s);
  expect(run("mine clauses bank --purpose test --out mined.jsonl").json).toMatchObject({
    examples: 2,
    documents: 2,
  });
  expect(run("split mined.jsonl").json.files).toMatchObject([
    { file: join("mined-split", "train.jsonl"), examples: 1 },
    { file: join("mined-split", "valid.jsonl"), examples: 1 },
  ]);
});

test("plain text is mined through the built-in parser", () => {
  const { cwd, run } = inFolder({
    "news.txt": "On the first day of the new year, the mayor of the town said that the bridge was safe.\n",
  });
  expect(run("mine clauses news.txt --out mined.jsonl").json).toMatchObject({ examples: 1 });
  expect(JSON.parse(readFileSync(join(cwd, "mined.jsonl"), "utf8")).antecedents).toEqual([
    "the bridge was safe",
  ]);
});
