import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referent, scratch } from "@referent/testing";

const NAMES = ["Anna", "Boris", "Clara", "David", "Emma", "Felix", "Grace"];
const THINGS = ["lamp", "boat", "kite"];

/** Model-written, unannotated examples whose answer is whoever did not speak. */
export function stories(count, first = 0) {
  const lines = Array.from({ length: count }, (_, k) => {
    const n = first + k;
    const [a, b] = [NAMES[n % 7], NAMES[(n + 1 + (n % 5)) % 7]];
    const [speaker, answer] = n % 2 ? [a, b] : [b, a];
    const text = `Then ${a} gave ${b} a ${THINGS[n % 3]} .${" It rained .".repeat(n % 4)} And ${speaker} smiled at`;
    return JSON.stringify({
      formatVersion: 1,
      kind: "cloze",
      id: `story-${n}`,
      tokens: text.split(" "),
      blank: null,
      answer,
    });
  });
  return `${lines.join("\n")}\n`;
}

const CONFIG =
  "preset: lambada/default\ndim: 8\nepochs: 4\nbatchSize: 8\nminCount: 1\nlearningRate: 2e-2\nvalidationsPerEpoch: 1\n";

export function workspace(files = {}) {
  const cwd = scratch({
    "train.jsonl": stories(160),
    "valid.jsonl": stories(30, 500),
    "tiny.yaml": CONFIG,
    ...files,
  });
  const args = (out, ...more) => [
    "train",
    "tiny.yaml",
    "--train",
    "train.jsonl",
    "--valid",
    "valid.jsonl",
    "--out",
    out,
    "--threads",
    "1",
    "--json",
    ...more,
  ];
  return {
    cwd,
    args,
    run: (...words) => referent(words, { cwd }),
    train: (out, ...more) => referent(args(out, ...more), { cwd }),
    bytes: (...path) => readFileSync(join(cwd, ...path)),
  };
}
