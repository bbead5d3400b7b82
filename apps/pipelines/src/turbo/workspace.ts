import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { outputTaken, withLock } from "@referent/common/node";
import type { PlannedJob } from "@referent/experiments/jobs";
import type { Compute } from "@referent/experiments/node";
import { JOB_FILES, type StoredJob, TASK } from "./protocol.ts";

const NAME = "referent-pipeline";

/** The output folder is a workspace, and npm, which comes with Node, runs its scripts. Nothing is installed there. */
const ROOT_FILES = {
  "package.json": { name: NAME, private: true, packageManager: "npm@10.0.0", workspaces: ["tasks/*"] },
  "package-lock.json": { name: NAME, lockfileVersion: 3, packages: {} },
  "turbo.json": {
    cacheDir: ".turbo/cache",
    noUpdateNotifier: true,
    // Jobs need the user's settings, such as CUDA_VISIBLE_DEVICES, and none of those is a reason to train again.
    envMode: "loose",
    tasks: { [TASK]: { inputs: [JOB_FILES.key] } },
  },
};

function write(file: string, content: string | object): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
}

/** Makes `out` a pipeline's folder, unless it holds something else. */
export function claimFolder(out: string): void {
  const manifest = join(out, "package.json");
  const ours = existsSync(manifest) && readFileSync(manifest, "utf8").includes(`"${NAME}"`);
  if (!ours && existsSync(out) && readdirSync(out).some((name) => name !== ".turbo")) {
    throw outputTaken(out, "other files");
  }
  for (const [name, content] of Object.entries(ROOT_FILES)) write(join(out, name), content);
}

/** Runs `body` as the only pipeline in `out`, since a second would rewrite the tasks under the first. */
export function alone<T>(out: string, body: () => Promise<T>): Promise<T> {
  return withLock(out, { code: "PIPELINE_RUNNING", doing: "running a pipeline" }, body);
}

/** turbo caches by task, so each job becomes a package with one script. */
export function writeJobs(out: string, jobs: PlannedJob[], compute: Compute, gpus: string[]): void {
  rmSync(join(out, "tasks"), { recursive: true, force: true });
  write(join(out, "tasks", "run.mjs"), `import ${JSON.stringify(new URL("script.js", import.meta.url))};\n`);
  for (const { name, label, type, input, key, needs, outputs } of jobs) {
    const folder = join(out, "tasks", name);
    const definition = {
      dependsOn: needs.map((need) => `${need}#${TASK}`),
      outputs: outputs.map((path) => relative(folder, path).replaceAll(sep, "/")),
    };
    write(join(folder, "package.json"), { name, private: true, scripts: { [TASK]: "node ../run.mjs" } });
    write(join(folder, "turbo.json"), { extends: ["//"], tasks: { [TASK]: definition } });
    write(join(folder, JOB_FILES.key), key);
    write(join(folder, JOB_FILES.job), {
      label,
      module: type.module,
      input,
      needs,
      compute,
      gpus,
    } satisfies StoredJob);
  }
}
