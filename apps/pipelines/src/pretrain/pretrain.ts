import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Compute } from "@referent/experiments/node";
import { PRETRAINED_NAMES, readModel } from "referent/node";
import { codeKeys, inRepository } from "../code.ts";
import { runWithTurbo, type State } from "../turbo/run.ts";
import { planRecipe } from "./plan.ts";
import { readRecipe } from "./recipe-file.ts";

export interface PretrainOptions extends Compute {
  /** A pretrained model's name, or a recipe file. */
  recipe: string;
  data: string;
  out?: string;
  dryRun?: boolean;
  onNotice?(message: string): void;
}

export interface PretrainResult {
  out: string;
  steps: { name: string; command: string; state: State; output: string }[];
  /** The folder of the last `export` step, or else of the last `train` step, once it is made. */
  model?: string;
  /** What each finished `evaluate` step gave. */
  scores: Record<string, { examples: number }>;
  /** The task of the model that each of those scored. */
  tasks: Record<string, string>;
}

const isModel = (word: string): boolean =>
  PRETRAINED_NAMES.some((name) => name === word) ||
  statSync(word, { throwIfNoEntry: false })?.isDirectory() === true;

/** Follows a model's recipe, redoing only what has changed. */
export async function pretrain(options: PretrainOptions): Promise<PretrainResult> {
  const { data, dryRun } = options;
  const recipe = await readRecipe(options.recipe);
  const out = resolve(options.out ?? inRepository(`runs/pretrain-${recipe.name}`));
  const steps = await planRecipe(recipe, data, out, await codeKeys());
  // Training fills the cores by itself.
  const states = await runWithTurbo(steps, { ...options, out, concurrency: 1 });

  const ended = steps.map((step, i) => ({ ...step, state: states[i] }));
  const made = ended.filter(({ state }) => !dryRun && state !== "failed");
  const last = (command: string) => ended.filter((step) => step.command === command).at(-1);
  const model = last("export") ?? last("train");
  const evaluated = made.filter(({ command }) => command === "evaluate");
  const tasks: PretrainResult["tasks"] = {};
  for (const { label, args } of evaluated)
    tasks[label] = (await readModel(args.find(isModel) ?? args[0])).config.task;
  return {
    out,
    steps: ended.map(({ label, command, state, output }) => ({ name: label, command, state, output })),
    model: made.find((step) => step === model)?.output,
    scores: Object.fromEntries(
      evaluated.map(({ label, log }) => [label, JSON.parse(readFileSync(log, "utf8"))]),
    ),
    tasks,
  };
}
