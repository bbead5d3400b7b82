import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@referent/testing";
import { resolveConfig } from "referent/node";
import { describe, expect, test } from "vitest";
import { readGrid } from "./grid/grid-file.ts";
import { jobSchema } from "./jobs/job.ts";
import { readSearch } from "./search/search-file.ts";

describe("format version 1 still opens:", () => {
  const folder = scratch({ "train.jsonl": "", "valid.jsonl": "" });
  cpSync(join(import.meta.dirname, "fixtures/version-1"), folder, { recursive: true });
  const at = (name: string): string => join(folder, name);
  const data = { train: { path: at("train.jsonl") }, valid: { path: at("valid.jsonl") } };

  test("a config", async () => {
    expect(await resolveConfig(at("config.yaml"))).toMatchObject({
      task: "reader",
      dim: 24,
      learningRate: 0.002,
    });
  });

  test("a grid", async () => {
    expect(await readGrid(at("grid.yaml"))).toMatchObject({
      heading: { name: "sizes", data: "cbt" },
      variants: [
        { name: "plain", config: { dim: 24, epochs: 3 } },
        { name: "wide", config: { dim: 48, epochs: 3 } },
      ],
      seeds: [4, 5],
      folds: [{ name: "first", splits: data }],
      minutes: 2,
    });
  });

  test("a search", async () => {
    const search = await readSearch(at("search.yaml"));
    expect(search).toMatchObject({
      name: "tuning",
      sampler: "random",
      trials: 7,
      pruning: null,
      seed: 3,
      ...data,
    });
    expect(search.config).toMatchObject({ dim: 24, epochs: 3 });
    expect(Object.keys(search.space)).toEqual(["dim", "batchSize", "dropout", "learningRate", "clip"]);
  });

  test("a job that waited in a queue", () => {
    const job = JSON.parse(readFileSync(at("job.json"), "utf8"));
    expect(jobSchema.parse(job)).toEqual(job);
  });
});

test.each([
  ["grid.yaml", "experiment"],
  ["search.yaml", "search"],
])("%s, given as a config, is sent to its own command", async (name, command) => {
  await expect(resolveConfig(join(import.meta.dirname, "fixtures/version-1", name))).rejects.toThrow(
    `Give this file to \`referent ${command}\``,
  );
});
