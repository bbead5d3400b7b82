import { type Place, UsageError } from "@referent/common";
import { entryOf } from "@referent/models";
import { type SearchSpace, type Study, searchSpaceSchema, studySchema } from "@referent/report/node";
import type { Config, Settings } from "referent/node";
import { z } from "zod";
import type { DataFile } from "../jobs/job.ts";
import {
  configAt,
  dataFile,
  nameSchema,
  noData,
  pathSchema,
  presetOrFile,
  readSettingsFile,
  readyFolder,
  settingsSchema,
} from "../settings-file.ts";
import { type Pruning, pruningSchema } from "./pruning.ts";
import { axisOf } from "./space.ts";

const searchSchema = z.strictObject({
  formatVersion: z.literal(1).optional(),
  name: nameSchema.optional(),
  preset: pathSchema,
  set: settingsSchema.optional(),
  space: searchSpaceSchema,
  sampler: studySchema.shape.sampler.default("tpe"),
  trials: z.int().positive().default(10),
  prune: z
    .preprocess((value) => (value === true ? {} : value === false ? null : value), pruningSchema.nullable())
    .prefault({}),
  seed: z.int().nonnegative().default(1),
  // No test split can be named, so none can have a say in the choice.
  splits: z.strictObject({ train: pathSchema.optional(), valid: pathSchema.optional() }).default({}),
  vectors: pathSchema.optional(),
  minutes: z.number().positive().optional(),
});

export interface Search {
  name: string;
  /** What a trial's parameters are put on top of. */
  config: Config;
  space: SearchSpace;
  sampler: Study["sampler"];
  trials: number;
  pruning: Pruning | null;
  seed: number;
  train: DataFile;
  valid: DataFile;
  vectors?: DataFile;
  minutes?: number;
}

/** What the command line puts on top of the file. Paths are as seen from the working folder. */
export interface SearchChanges extends Partial<Pick<Search, "sampler" | "trials" | "seed" | "minutes">> {
  preset?: string;
  set?: Settings;
  prune?: boolean;
  train?: string;
  valid?: string;
  vectors?: string;
}

/** A search that varies a key which decides what is idle, such as the choice of a scorer, may vary any. */
function refuseIdleKeys(config: Config, keys: string[], placeOf: (key: string) => Place): void {
  const declared = entryOf(config).idle?.(config);
  if (!declared || keys.some((key) => declared.decidedBy.includes(key))) return;
  const idle = keys.filter((key) => declared.keys.includes(key));
  if (idle.length === 0) return;
  throw new UsageError({
    code: "NOTHING_TO_SEARCH",
    ...placeOf(idle[0]),
    cause: `searching ${idle.join(", ")} has no effect on ${declared.model}`,
    remedy: "Search other keys, such as learningRate, or start from another preset.",
  });
}

/** Reads a search, checks that the config takes the ends of every range, and hashes the data. */
export async function readSearch(source: string, changes: SearchChanges = {}): Promise<Search> {
  const file = await readSettingsFile(source, readyFolder("searches"), searchSchema);
  const { value, placeOf, locate } = file;
  const base = await (changes.preset === undefined
    ? configAt(placeOf("preset"), presetOrFile(file, value.preset))
    : configAt({}, changes.preset));
  const config = await configAt({}, await configAt(placeOf("set"), base, value.set), changes.set);
  for (const [key, dimension] of Object.entries(value.space)) {
    const probes = dimension.type === "choice" ? dimension.values : [dimension.low, dimension.high];
    // A fraction, in case the key takes only whole numbers.
    const inside =
      dimension.type === "uniform" || dimension.type === "log-uniform"
        ? [axisOf(dimension).valueAt(Math.SQRT1_2)]
        : [];
    for (const probe of [...probes, ...inside])
      await configAt(placeOf("space", key), config, { [key]: probe });
  }
  // A key that is set by hand is not searched.
  const free = Object.entries(value.space).filter(([key]) => !Object.hasOwn(changes.set ?? {}, key));
  if (free.length === 0) {
    throw new UsageError({
      code: "NOTHING_TO_SEARCH",
      cause: "--set fixes every key of the search space",
      remedy: "Leave one free, or use `referent train`.",
    });
  }

  const space = Object.fromEntries(free);
  refuseIdleKeys(config, Object.keys(space), (key) => placeOf("space", key));

  async function examples(split: "train" | "valid"): Promise<DataFile> {
    const path = changes[split] ?? (value.splits[split] && locate(value.splits[split]));
    if (path === undefined) throw noData(placeOf().file, split);
    return dataFile(path);
  }
  const vectors = changes.vectors ?? (value.vectors && locate(value.vectors));
  return {
    name: value.name ?? file.name,
    config,
    space,
    sampler: changes.sampler ?? value.sampler,
    trials: changes.trials ?? value.trials,
    pruning: changes.prune === false ? null : value.prune,
    seed: changes.seed ?? value.seed,
    train: await examples("train"),
    valid: await examples("valid"),
    vectors: vectors ? await dataFile(vectors) : undefined,
    minutes: changes.minutes ?? value.minutes,
  };
}
