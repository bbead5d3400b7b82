import { expect, test } from "vitest";
import { cli, scratch } from "../../packages/testing/src/index.ts";
import { blocksOf, blockWith, shell } from "../release/examples.js";

const PAGE = "docs/your-own-data.md";
const blockIn = (language) => blocksOf(PAGE).find((block) => block.language === language).code;
const copies = (make) => Array.from({ length: 10 }, (_, i) => make(i));

function follow(files, ...blocks) {
  const script = ['referent() { node "$CLI" "$@"; }', ...blocks.map((text) => blockWith(PAGE, text))];
  return shell(script.join("\n"), { cwd: scratch(files), env: { ...process.env, CLI: cli } });
}

test("the manual leads from questions to a reader that fills a blank", () => {
  const questions = copies((i) => blockIn("jsonl").replace('"q1"', `"q${i}"`)).join("");
  expect(follow({ "cloze.jsonl": questions }, "--model my-reader")).toMatch(/Dan let \[\w+\] in\./);
});

test("the manual leads from marked anaphors to a ranker that resolves one", () => {
  const files = Object.fromEntries(copies((i) => [`marked/${i}.conllua`, blockIn("conllua")]));
  expect(follow(files, "prepare conll-ua", "--model my-ranker")).toMatch(/\[This\] angered parents\.\n.*%/);
});
