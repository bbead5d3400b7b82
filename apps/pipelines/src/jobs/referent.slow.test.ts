import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { referent } from "./referent.ts";

const example = {
  formatVersion: 1,
  kind: "cloze",
  id: "a",
  tokens: ["we", "fed", "rex", "so"],
  blank: null,
  answer: "rex",
};
const examples = join(scratch({ "a.jsonl": JSON.stringify(example) }), "a.jsonl");
const out = join(examples, "../run");
const TRAIN = [
  "train",
  "lambada/attsum",
  "--train",
  examples,
  "--valid",
  examples,
  "--out",
  out,
  "--threads",
  "1",
];

test("a command's result and its error come as data", async () => {
  expect((await referent(["check", examples])).result).toMatchObject({ examples: 1 });
  await expect(referent([...TRAIN, "--set", "dimm=2"])).rejects.toThrow(/^(?!error:).*dimm.*CONFIG_INVALID/s);
});

// No signal is sent, so this is how it goes on Windows too.
test("an aborted command saves its work first", async () => {
  const stop = new AbortController();
  const onNotice = (line: string) => line.startsWith("Epoch") && stop.abort();
  const training = referent([...TRAIN, "--set", "dim=2", "--set", "epochs=100000"], {
    signal: stop.signal,
    onNotice,
  });
  await expect(training).rejects.toThrow("exit code 130");
  expect(JSON.parse(readFileSync(join(out, "run.json"), "utf8")).status).toBe("stopped");
});
