import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { type Place, UsageError } from "@referent/common";
import { fingerprint } from "@referent/common/node";
import { type Call, call, keyOf, type PlannedJob } from "@referent/experiments/jobs";
import type { CodeKey } from "../code.ts";
import { findCorpora } from "../data-folder.ts";
import commandLine, { type Command } from "../jobs/command.ts";
import joining from "../jobs/join.ts";
import { RUN_OUTPUTS } from "../plan.ts";
import type { ModelRecipe, RecipeStep, Reference } from "./recipe-file.ts";

export type RecipeJob = PlannedJob & Command;

/** Words for the command, and what stands for them in the step's key. */
interface Argument {
  words: string[];
  key: unknown;
  needs?: string;
}

function missing(place: Place, cause: string): UsageError {
  const remedy = "docs/corpora.md says what a data folder holds. Unpack the corpora's downloads first.";
  return new UsageError({ code: "CORPORA_MISSING", ...place, cause, remedy });
}

/** The last part of a path may hold `*`, `?` and sets such as `[01]`. */
function matching(folder: string, below: string): string[] {
  const path = join(folder, below);
  if (existsSync(path)) return [path];
  if (!/[*?[]/.test(basename(below)) || !existsSync(dirname(path))) return [];
  const pattern = basename(below).replace(/\[\w+\]|\W/g, (part) =>
    part === "*" ? ".*" : part === "?" ? "." : part.length > 1 ? part : `\\${part}`,
  );
  return readdirSync(dirname(path))
    .filter((name) => !name.startsWith(".") && new RegExp(`^${pattern}$`).test(name))
    .sort()
    .map((name) => join(dirname(path), name));
}

/** Commands that make one file write it inside the step's folder. The rest fill the folder. */
function outputOf({ name, command, args }: RecipeStep, folder: string): string {
  if (["split", "train", "export"].includes(command)) return folder;
  return join(folder, `${name}.${args[0] === "vectors" ? "txt" : "jsonl"}`);
}

function callOf(input: Command): Call {
  const { command, args: files, output, log } = input;
  return command === "join" ? call(joining, { files, output, log }) : call(commandLine, input);
}

/** A step's key follows from its words, the content of what they name, and the code, but not from where any lies. */
export async function planRecipe(
  recipe: ModelRecipe,
  data: string,
  out: string,
  code: CodeKey,
): Promise<RecipeJob[]> {
  const places = new Map(
    Object.entries({ ...(await findCorpora(data)), data: resolve(data), here: recipe.folder }),
  );
  const hashes = new Map<string, string>();
  const steps = new Map<string, RecipeJob>();

  async function outside(paths: string[]): Promise<Argument> {
    for (const path of paths) if (!hashes.has(path)) hashes.set(path, await fingerprint(path));
    return { words: paths, key: paths.map((path) => [basename(path), hashes.get(path)]) };
  }

  async function argumentOf(arg: string | Reference, place: Place): Promise<Argument> {
    if (typeof arg === "string") return isAbsolute(arg) ? outside([arg]) : { words: [arg], key: arg };
    const step = steps.get(arg.name);
    if (step) return { words: [join(step.output, arg.below)], key: [step.key, arg.below], needs: step.name };
    const folder = places.get(arg.name);
    if (!folder) throw missing(place, `$${arg.name} was not found in ${data}`);
    const paths = matching(folder, arg.below);
    if (paths.length === 0) throw missing(place, `there is no ${join(folder, arg.below)}`);
    return outside(paths);
  }

  for (const step of recipe.steps) {
    const { name, command, place } = step;
    const args: Argument[] = [];
    for (const arg of step.args) args.push(await argumentOf(arg, place));
    const program = command === "join" ? code(joining) : code(commandLine, { command });
    const key = keyOf([command, args.map(({ key }) => key), program]);
    const folder = join(out, "steps", `${name}-${key}`);
    const log = `${folder}.log`;
    const input = {
      command,
      args: args.flatMap(({ words }) => words),
      folder,
      output: outputOf(step, folder),
      log,
    };
    steps.set(name, {
      ...input,
      ...callOf(input),
      name: `step-${name}-${key}`,
      label: name,
      key,
      needs: [...new Set(args.flatMap(({ needs }) => needs ?? []))],
      outputs: [...(command === "train" ? RUN_OUTPUTS : ["**"]).map((path) => join(folder, path)), log],
    });
  }
  return [...steps.values()];
}
