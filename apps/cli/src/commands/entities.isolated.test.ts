import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { afterEach, expect, test, vi } from "vitest";
import { standardError, standardOutput } from "../output.ts";
import { compare } from "./compare.ts";
import { entities } from "./entities.ts";
import { evaluate } from "./evaluate.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function run(command, ...words) {
  vi.stubEnv("NO_COLOR", "1");
  const [output, errors] = [standardOutput, standardError].map((one) =>
    vi.spyOn(one, "write").mockClear().mockResolvedValue(),
  );
  await command.parseAsync(words, { from: "user" });
  return { output: output.mock.calls.join(""), errors: errors.mock.calls.join("") };
}

const saved = (text) => join(scratch({ "a.txt": text }), "a.txt");

test("entities marks each mention with its entity, and lists the main ones", async () => {
  const { output } = await run(entities, saved("Ida lit the lamp. Then she sat down.\n"));
  expect(output).toMatch(
    /^\[Ida\]0 lit the lamp\. Then \[she\]0 sat down\.\n\nEntity .*\nIda +0 +person +female +2 +she\n/,
  );
});

test("evaluate writes CoNLL-U and predictions, which compare resamples by document", async () => {
  const mentions = [
    { start: 0, end: 3 },
    { start: 14, end: 17 },
  ];
  const line = (id) =>
    JSON.stringify({
      formatVersion: 1,
      kind: "document",
      id,
      text: "Ida sat. Then she read.",
      entities: [{ type: "person", mentions }],
    });
  const folder = scratch({ "valid.jsonl": `${line("a")}\n${line("b")}\n` });
  const [valid, predictions, response, key] = ["valid.jsonl", "p.jsonl", "r.conllu", "k.conllu"].map((name) =>
    join(folder, name),
  );
  const scored = await run(
    evaluate,
    "coref",
    valid,
    "--predictions",
    predictions,
    "--conllu",
    response,
    "--conllu-key",
    key,
  );
  expect(scored.output).toContain("CoNLL F1 100.00% on 2 documents");
  expect(scored.output).toContain("CoNLL F1 100.00% with mentions matched by head");
  expect(readFileSync(response, "utf8")).toMatch(/\tshe\t.*Entity=\(d2\.e1-person-1\)/);
  expect(readFileSync(response, "utf8")).toBe(readFileSync(key, "utf8"));

  const worse = readFileSync(predictions, "utf8").replaceAll(
    '"muc":{"recall":[1,1],"precision":[1,1]}',
    '"muc":{"recall":[0,1],"precision":[0,1]}',
  );
  const { output } = await run(
    compare,
    predictions,
    join(scratch({ "worse.jsonl": worse }), "worse.jsonl"),
    "--resamples",
    "100",
  );
  expect(output).toMatch(/CoNLL F1[\s\S]*worse +-33\.33 [\s\S]*over 2 documents/);
});
