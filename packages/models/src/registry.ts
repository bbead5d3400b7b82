import { type Expectation, suggest, UsageError, validate } from "@referent/common";
import { z } from "zod";
import { cast } from "./cast/entry.ts";
import { coref } from "./coref/entry.ts";
import { detector } from "./detector/entry.ts";

import type { TaskEntry } from "./entry.ts";
import { jointReader } from "./joint-reader/entry.ts";
import { parser } from "./parser/entry.ts";
import { ranker } from "./ranker/entry.ts";
import { reader } from "./reader/entry.ts";
import { rewriter } from "./rewriter/entry.ts";
import { speakers } from "./speakers/entry.ts";
import { tagger } from "./tagger/entry.ts";
import type { Task } from "./task.ts";

export const BUILT_IN = [
  // A new task is a folder and a line here.
  reader,
  jointReader,
  ranker,
  tagger,
  parser,
  detector,
  coref,
  speakers,
  cast,
  rewriter,
] as const;

type BuiltIn = (typeof BUILT_IN)[number];
type TaskNamed<Name> = Extract<BuiltIn, { name: Name }>["task"];

export type TaskName = BuiltIn["name"];
export type Config = z.infer<BuiltIn["schema"]>;
export type NetworkOf<Name extends TaskName> = ReturnType<TaskNamed<Name>["build"]>;
export type ScoresOf<Name extends TaskName> = ReturnType<TaskNamed<Name>["score"]>;

const entries = new Map<string, TaskEntry>();
const presets = new Map<string, object>();

export const PRESET_NAMES: string[] = [];

/** Adds a task to this process. Every call that takes a config or a model folder then takes the task's own. */
export function registerTask(entry: TaskEntry): void {
  if (entries.get(entry.name) === entry) return;
  const taken = entries.has(entry.name)
    ? entry.name
    : Object.keys(entry.presets).find((name) => presets.has(name));
  if (taken !== undefined) {
    throw new UsageError({
      code: "OPTION_INVALID",
      cause: `another task already uses the name "${taken}"`,
      remedy: "Give the task and each of its presets a name of its own.",
    });
  }
  entries.set(entry.name, entry);
  for (const [name, config] of Object.entries(entry.presets)) {
    presets.set(name, config);
    PRESET_NAMES.push(name);
  }
}

for (const entry of BUILT_IN) registerTask(entry);

export const taskEntries = (): TaskEntry[] => [...entries.values()];

const CONFIG_INVALID = {
  code: "CONFIG_INVALID",
  remedy:
    "Start from a `preset`: `referent presets` lists them, and `referent presets NAME` prints every key.",
  errorClass: UsageError,
};

function entryNamedIn(config: unknown, expected: Expectation): TaskEntry {
  const { task } = validate(z.object({ task: z.enum([...entries.keys()]) }), config, expected);
  return entries.get(task) as TaskEntry;
}

/** The entry of a config's task. */
export const entryOf = (config: { task: string }): TaskEntry =>
  entries.get(config.task) ?? entryNamedIn(config, CONFIG_INVALID);

/** Typed for the tasks with one answer an example. `entryOf(config).task` is typed for all. */
export const taskOf = (config: Config): Task => entryOf(config).task as Task;

export const vocabularyNames = (config: Config): string[] => entryOf(config).vocabularies(config);

/** Checks a config and fills in its defaults. */
export function parseConfig(value: unknown, where: Partial<Expectation> = {}): Config {
  const expected = { ...CONFIG_INVALID, ...where };
  return validate(entryNamedIn(value, expected).schema, value, expected) as Config;
}

export function preset(name: string): Config {
  if (presets.has(name)) return parseConfig(presets.get(name));
  throw new UsageError({
    code: "PRESET_UNKNOWN",
    cause: `there is no preset "${name}"`,
    remedy: suggest(name, PRESET_NAMES),
  });
}
