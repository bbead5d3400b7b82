import { join } from "node:path";
import { preset } from "@referent/models";
import { scratch } from "@referent/testing";
import type { Results } from "./stored/results.ts";

type Files = Record<string, string>;

export interface RunPlan {
  variant: string;
  /** One letter an example: `1` is right. */
  outcomes: string;
  seed?: number;
  fold?: string;
}

export const TOKENS = ["mira", "thanked", "odo", "and", "smiled", "at"];

export const jsonLines = (values: unknown[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");

const shareRight = (outcomes: string): number => outcomes.replaceAll("0", "").length / outcomes.length;

/** What `train` leaves in `folder`. */
export function runFiles(folder: string, presetName: string, { outcomes, seed = 1 }: RunPlan): Files {
  const data = { path: "valid.jsonl", sha256: "0", examples: outcomes.length };
  const score = shareRight(outcomes);
  const record = {
    ...{
      formatVersion: 1,
      status: "finished",
      config: preset(presetName),
      seed,
      backend: "wasm",
      threads: 1,
    },
    ...{ data: { train: data, valid: data }, parameters: 1234, steps: 2, epochs: 2, examplesSeen: 8 },
    ...{ seconds: 5, secondsPerEpoch: 2.5, tokensPerSecond: 9, best: { score, step: 2, epoch: 2 } },
  };
  const metrics = [1, 2].map((n) => ({
    step: n,
    epoch: n,
    examples: 4 * n,
    seconds: n,
    learningRate: 0.1,
    loss: 1 / n,
    validation: (score * n) / 2,
  }));
  return { [`${folder}/run.json`]: JSON.stringify(record), [`${folder}/metrics.jsonl`]: jsonLines(metrics) };
}

/** The answer is the third token, and a wrong prediction the first. */
export function readerPredictions(outcomes: string, tokens = TOKENS): string {
  return jsonLines(
    [...outcomes].map((outcome, i) => {
      const at = outcome === "1" ? 2 : 0;
      const alternatives = [{ text: tokens[at], score: 0.75 }];
      return {
        formatVersion: 1,
        id: `e${i}`,
        gold: tokens[2],
        correct: at === 2,
        alternatives,
        attention: [[at, 0.75]],
      };
    }),
  );
}

export function readerExperiment(plans: RunPlan[], heading: Partial<Results> = {}, tokens = TOKENS): Files {
  const files: Files = {};
  const runs = plans.map((plan, i) => {
    const { variant, outcomes, seed = 1, fold } = plan;
    const examples = `valid${fold ?? ""}.jsonl`;
    const predictions = `runs/${i}/valid.jsonl`;
    const example = { formatVersion: 1, kind: "cloze", tokens, blank: null, answer: tokens[2] };
    files[examples] = jsonLines([...outcomes].map((_, n) => ({ ...example, id: `e${n}` })));
    files[predictions] = readerPredictions(outcomes, tokens);
    Object.assign(files, runFiles(`runs/${i}`, "lambada/attsum", plan));
    const whole = { examples: outcomes.length, accuracy: shareRight(outcomes) };
    const valid = { examples, predictions, scores: { ...whole, byAnswerKind: { name: whole } } };
    return { variant, seed, fold, status: "finished", folder: `runs/${i}`, evaluations: { valid } };
  });
  const results = { formatVersion: 1, name: "grid", ...heading, runs: [...runs, ...(heading.runs ?? [])] };
  return { ...files, "experiment.json": JSON.stringify(results) };
}

/** One anaphor, which `full` resolves and `no-tag-cut` does not. */
export function rankerExperiment(subject = "rents"): Files {
  const context = [["we", "said", subject, "fell"]];
  const candidates = [0, 2].map((start) => ({
    sentence: 0,
    start,
    end: 4,
    tag: "S",
    positive: start === 2,
    distance: 1,
    depth: 1,
  }));
  const gold = `${subject} fell`;
  const files: Files = {
    "valid.jsonl": jsonLines([
      {
        ...{
          formatVersion: 1,
          kind: "anaphora",
          id: "a",
          setting: "oracle",
          anaphorType: "nominal",
          context,
          candidates,
        },
        ...{ tokens: ["this", "news", "spread"], anaphor: { start: 0, end: 2, head: 1 } },
        ...{ antecedents: [gold], previousSentenceRight: false },
      },
    ]),
  };
  const runs = ["full", "no-tag-cut"].map((variant) => {
    const correct = variant === "full";
    const alternatives = [{ text: correct ? gold : context[0].join(" "), score: 1.5, positive: correct }];
    const predictions = `${variant}/valid.jsonl`;
    files[predictions] = jsonLines([{ formatVersion: 1, id: "a", gold, correct, alternatives }]);
    Object.assign(files, runFiles(variant, `arrau/${variant}`, { variant, outcomes: correct ? "1" : "0" }));
    const baselines = { tag: { 1: 0.5, 2: 1, 3: 1, 4: 1 }, previousSentence: 0 };
    const scores = {
      examples: 1,
      successAt: { 1: Number(correct), 2: 1, 3: 1, 4: 1 },
      hasPositive: 1,
      baselines,
    };
    const evaluations = { valid: { examples: "valid.jsonl", predictions, scores } };
    return { variant, preset: `arrau/${variant}`, seed: 1, status: "finished", folder: variant, evaluations };
  });
  return {
    ...files,
    "experiment.json": JSON.stringify({ formatVersion: 1, name: "ranker", data: "anaphora", runs }),
  };
}

export function search(choices = ["equal", "free"], name = "search"): Files {
  const space = {
    l2: { type: "log-uniform", low: 1e-7, high: 1e-2 },
    [choices[0]]: { type: "choice", values: choices },
  };
  const outcomes = [
    ["finished", 0.4],
    ["pruned", 0.9],
    ["finished", 0.6],
    ["failed", null],
  ];
  const trials = outcomes.map(([status, score], i) => ({
    ...{
      number: i + 1,
      status,
      score,
      folder: `runs/${i}`,
      error: status === "failed" ? "diverged" : undefined,
    },
    parameters: { l2: 10 ** -(i + 3), [choices[0]]: choices[i % choices.length] },
  }));
  return { "study.json": JSON.stringify({ formatVersion: 1, name, sampler: "tpe", space, trials }) };
}

export const within = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

export const SCRIPT = "<script>window.ran=1</script>";
export const FORMULA = "=1+1";
export const TEX = "50% & $x_1$";
const IMAGE = '"><img src=x onerror="window.ran=1">';
export const AWKWARD = [SCRIPT, FORMULA, TEX, IMAGE, "[a](b) | \\end{table}", "W".repeat(200), "__proto__"];

/** Folders with markup wherever a user's text can be, and a place for their report. */
export function awkwardFolders(): { paths: string[]; out: string; title: string; examples: number } {
  const plans = AWKWARD.map((variant, i) => ({ variant, outcomes: i === 0 ? "100" : "011" }));
  const runs = AWKWARD.map((text) => ({
    variant: text,
    seed: 2,
    status: "failed" as const,
    error: text,
    folder: "",
    evaluations: {},
  }));
  const tokens = [IMAGE, FORMULA, SCRIPT, ...AWKWARD.slice(2)];
  const folder = scratch({
    ...within(
      "reader",
      readerExperiment(plans, { name: `../${SCRIPT}`, scale: TEX, notes: AWKWARD, runs }, tokens),
    ),
    ...within("ranker", rankerExperiment(SCRIPT)),
    ...within("search", search(["<script>", FORMULA, TEX, "</svg><img>"], IMAGE)),
  });
  return { paths: [folder], out: join(folder, "out"), title: `</title>${SCRIPT}`, examples: 8 };
}
