import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ReferentError } from "@referent/common";
import { z } from "zod";
import { SHOWN } from "./step-files.ts";

export type State = "cached" | "ran" | "failed" | "waiting";

export interface TurboOptions {
  tasks: readonly string[];
  concurrency: number;
  dryRun?: boolean;
  onNotice?(message: string): void;
}

const BIN = createRequire(import.meta.url).resolve("turbo/bin/turbo");

const summarySchema = z.object({
  tasks: z.array(
    z.object({
      package: z.string(),
      task: z.string(),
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

/** Runs turbo in the workspace `out`, and returns what became of each task, as `package#task`. */
export async function runTurbo(out: string, options: TurboOptions): Promise<Map<string, State>> {
  const { tasks, concurrency, dryRun, onNotice } = options;
  const [summaries, logFile] = [join(out, ".turbo", "runs"), join(out, "turbo.log")];
  rmSync(summaries, { recursive: true, force: true });
  const flags = [
    "--cache=local:rw",
    "--continue=always",
    `--concurrency=${concurrency}`,
    ...["--ui=stream", "--log-order=stream", "--log-prefix=none", "--output-logs=new-only", "--no-color"],
    dryRun ? "--dry-run=json" : "--summarize",
  ];
  const turbo = spawn(process.execPath, [BIN, "--skip-infer", "run", ...tasks, ...flags], {
    cwd: out,
    env: environment(),
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr] = [turbo.stdout, turbo.stderr].map((input) => {
    const lines: string[] = [];
    createInterface({ input }).on("line", (line) => {
      lines.push(line);
      if (line.startsWith(SHOWN)) onNotice?.(line.slice(SHOWN.length));
    });
    return lines;
  });

  let stopped = false;
  function stop(signal: NodeJS.Signals): void {
    stopped = true;
    turbo.kill(signal);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
  await once(turbo, "close");
  process.off("SIGINT", stop).off("SIGTERM", stop);
  writeFileSync(logFile, [...stdout, ...stderr, ""].join("\n"));

  const [summary] = existsSync(summaries) ? readdirSync(summaries) : [];
  if (stopped || (dryRun ? turbo.exitCode !== 0 : summary === undefined)) {
    throw new ReferentError(
      stopped
        ? { code: "PIPELINE_STOPPED", cause: "stopped", remedy: "Give the same command to go on." }
        : {
            code: "TURBO_FAILED",
            file: logFile,
            cause: `turbo could not run the tasks: ${stderr.join(" ").replace(/\s+/g, " ").trim()}`,
            remedy: "Check that npm is on the PATH, and that the output folder can be written.",
          },
    );
  }
  const text = dryRun ? stdout.join("\n") : readFileSync(join(summaries, summary), "utf8");
  return new Map(
    summarySchema.parse(JSON.parse(text)).tasks.map(({ package: name, task, cache, execution }) => {
      const missed = dryRun ? "waiting" : execution?.exitCode === 0 ? "ran" : "failed";
      return [`${name}#${task}`, cache.status === "HIT" ? "cached" : missed];
    }),
  );
}
