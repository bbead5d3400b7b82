// The fields that `--json` prints, found by running each command on the built-in sample.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const FILES = {
  "story.txt": 'The council closed the library. This angered parents. "It is sad," said Ann to Tom.',
  "blank.txt": "Ann gave Tom the key. Tom took it and thanked ___.",
  "reader.yaml": "{preset: lambada/attsum, dim: 8, epochs: 1, moreWhileImproving: false}",
  "grid.yaml": "{preset: reader.yaml, variants: {narrow: {}, wide: {set: {dim: 12}}}, seeds: [1]}",
  "search.yaml": "{preset: reader.yaml, space: {dim: {type: integer, low: 4, high: 8}}, trials: 2}",
};

const SPLITS = "--train parts/train.jsonl --valid parts/valid.jsonl";

/** In order, since each reads what earlier ones wrote. `serve` and `worker` are left out: they do not end. */
const SCRIPT = [
  "sample --out sample",
  "fill blank.txt",
  "resolve story.txt",
  "speakers story.txt",
  "parse story.txt",
  "annotate story.txt",
  "prepare lambada sample/lambada/lambada_development_plain_text.txt --out lambada.jsonl",
  "prepare cbt sample/cbt/cbtest_NE_valid_2000ex.txt --out cbt.jsonl",
  "prepare gum sample/gum/dev --out gum.jsonl",
  "prepare sentences sample/treebanks/sample/sample-01.tree --out sentences.jsonl",
  "prepare vectors sample/cbt/books --width 4 --out vectors.txt",
  "mine lambada sample/lambada/novels --limit 200 --out mined.jsonl",
  "mine clauses sample/treebanks/sample/sample-01.tree --out clauses.jsonl",
  "split mined.jsonl --out parts --valid 0.3",
  "check parts/train.jsonl --against parts/valid.jsonl",
  "presets",
  "presets anaphora/default",
  `train reader.yaml ${SPLITS} --out run`,
  "export run --out model",
  "evaluate model lambada.jsonl --predictions ours.jsonl",
  "evaluate reader-lambada lambada.jsonl --predictions shipped.jsonl",
  "evaluate ranker gum.jsonl",
  "evaluate tagger sentences.jsonl",
  "evaluate parser sentences.jsonl",
  "compare ours.jsonl shipped.jsonl",
  `experiment grid.yaml ${SPLITS} --dry-run`,
  `experiment grid.yaml ${SPLITS} --out grid`,
  `search search.yaml ${SPLITS} --dry-run`,
  `search search.yaml ${SPLITS} --out study`,
  "report grid --out report",
  "bench ranker --seconds 0.1",
  "doctor",
];

/** Each leaf as its path and type, such as `.quotes[].speaker: string`. A null could be of any type. */
function* fieldsOf(value, path = "") {
  if (Array.isArray(value)) for (const item of value) yield* fieldsOf(item, `${path}[]`);
  else if (value === null) yield path;
  else if (typeof value !== "object") yield `${path}: ${typeof value}`;
  else for (const [key, field] of Object.entries(value)) yield* fieldsOf(field, `${path}.${key}`);
}

/** Runs `lines` with the checkout at `root`, in the empty folder `cwd`. */
export function outputsOf(root, cwd, lines = SCRIPT) {
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
  const outputs = lines.map((line) => {
    const args = [join(root, "apps/cli/bin/referent.js"), ...line.split(" "), "--json"];
    // `doctor` has more fields for a back end that does not work, so TensorFlow is looked for where it is not.
    const env = { ...process.env, REFERENT_TENSORFLOW: cwd };
    const output = execFileSync(process.execPath, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
    return [line, [...new Set(fieldsOf(JSON.parse(output)))]];
  });
  return Object.fromEntries(outputs);
}

export function outputBreaks(old, now) {
  const isKept = (field, line) => now[line].some((other) => other === field || other.startsWith(`${field}:`));
  return Object.entries(old).flatMap(([line, fields]) =>
    fields.filter((field) => !isKept(field, line)).map((field) => `${line} no longer prints ${field}`),
  );
}
