import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ReferentError } from "@referent/common";
import type { PlannedJob } from "@referent/experiments/jobs";
import { type Compute, gpusFor } from "@referent/experiments/node";
import { execa } from "execa";
import { z } from "zod";
import { NOTICE, type Notice, TASK } from "./protocol.ts";
import { alone, claimFolder, writeJobs } from "./workspace.ts";

export type State = "cached" | "ran" | "failed" | "waiting";

export interface TurboOptions extends Compute {
  /** Holds the workspace that turbo runs, and its cache. */
  out: string;
  concurrency: number;
  dryRun?: boolean;
  onNotice?(message: string): void;
}

const BIN = createRequire(import.meta.url).resolve("turbo/bin/turbo");

const summarySchema = z.object({
  tasks: z.array(
    z.object({
      package: z.string(),
      cache: z.object({ status: z.string() }),
      execution: z.object({ exitCode: z.int().nullish() }).nullish(),
    }),
  ),
});

/** Without the settings that pnpm passes to its scripts, which npm would warn of, and without turbo's network use. */
function environment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|TURBO_)/i.test(name));
  return {
    ...Object.fromEntries(inherited),
    TURBO_TELEMETRY_DISABLED: "1",
    npm_config_update_notifier: "false",
  };
}

/** Passes on what jobs say to the user. */
function noticeReader(onNotice: TurboOptions["onNotice"]): (line: string) => void {
  const warnings = new Set<string>();
  return (line) => {
    if (!line.startsWith(NOTICE)) return;
    const { label, message, warning }: Notice = JSON.parse(line.slice(NOTICE.length));
    if (warning && warnings.has(message)) return;
    if (warning) warnings.add(message);
    onNotice?.(`${label}: ${message}`);
  };
}

/** Windows sends Ctrl-C to every process of the console, and would end turbo and its jobs unsaved if we sent more. */
export function passOn(signal: NodeJS.Signals, turbo: { kill(signal: NodeJS.Signals): unknown }): void {
  if (process.platform !== "win32") turbo.kill(signal);
}

/** Runs every task of the workspace, and returns turbo's JSON account of them. */
async function runTurbo({ out, concurrency, dryRun, onNotice }: TurboOptions): Promise<string> {
  const [summaries, logFile] = [join(out, ".turbo", "runs"), join(out, "turbo.log")];
  rmSync(summaries, { recursive: true, force: true });
  const flags = [
    "--cache=local:rw",
    "--continue=always",
    `--concurrency=${concurrency}`,
    ...["--ui=stream", "--log-order=stream", "--log-prefix=none", "--output-logs=new-only", "--no-color"],
    dryRun ? "--dry-run=json" : "--summarize",
  ];
  const turbo = execa(process.execPath, [BIN, "--skip-infer", "run", TASK, ...flags], {
    cwd: out,
    env: environment(),
    extendEnv: false,
    stdin: "ignore",
    cleanup: false,
    reject: false,
  });
  let stopped = false;
  function stop(signal: NodeJS.Signals): void {
    stopped = true;
    passOn(signal, turbo);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
  createInterface({ input: turbo.stdout }).on("line", noticeReader(onNotice));
  const { stdout, stderr, failed } = await turbo;
  process.off("SIGINT", stop).off("SIGTERM", stop);
  writeFileSync(logFile, `${stdout}\n${stderr}\n`);

  if (stopped) {
    throw new ReferentError({
      code: "PIPELINE_STOPPED",
      cause: "stopped",
      remedy: "Give the same command to go on.",
    });
  }
  const [summary] = existsSync(summaries) ? readdirSync(summaries) : [];
  if (dryRun ? failed : summary === undefined) {
    throw new ReferentError({
      code: "TURBO_FAILED",
      file: logFile,
      cause: `turbo could not run the tasks: ${stderr.replace(/\s+/g, " ").trim()}`,
      remedy: "Check that npm is on the PATH, and that the output folder can be written.",
    });
  }
  return dryRun ? stdout : readFileSync(join(summaries, summary), "utf8");
}

/** Takes a list of jobs to turbo, which runs those whose keys it has not seen. Returns each job's state, in order. */
export async function runWithTurbo(jobs: PlannedJob[], options: TurboOptions): Promise<State[]> {
  const { out, backend, threads, requireGpu, dryRun } = options;
  claimFolder(out);
  const account = await alone(out, () => {
    writeJobs(out, jobs, { backend, threads, requireGpu }, gpusFor(options));
    return runTurbo(options);
  });
  const tasks = new Map(summarySchema.parse(JSON.parse(account)).tasks.map((task) => [task.package, task]));
  return jobs.map(({ name }) => {
    const { cache, execution } = tasks.get(name) ?? {};
    if (cache?.status === "HIT") return "cached";
    if (dryRun) return "waiting";
    return execution?.exitCode === 0 ? "ran" : "failed";
  });
}
