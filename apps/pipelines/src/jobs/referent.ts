import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import type { JobContext } from "@referent/experiments/jobs";
import { execaNode } from "execa";

const BIN = createRequire(import.meta.url).resolve("@referent/cli/bin/referent.js");
const LAST_LINES = 20;

/** What the command line sends to a job that runs it. */
interface Reply {
  result?: Record<string, unknown>;
  error?: string;
}

export interface CommandResult {
  /** What `--json` would print. */
  result: Record<string, unknown>;
  /** What it did print. It is only for people to read. */
  text: string;
}

/** Runs the command line, or throws its error. Aborting closes the channel to it, which lets it save first. */
export async function referent(
  args: string[],
  { signal, onNotice }: Pick<JobContext, "signal" | "onNotice"> = {},
): Promise<CommandResult> {
  signal?.throwIfAborted();
  const child = execaNode(BIN, args, {
    env: { REFERENT_JOB: "1" },
    nodeOptions: [],
    stdin: "ignore",
    stripFinalNewline: false,
    cleanup: false,
    reject: false,
  });
  const stop = (): unknown => child.connected && child.disconnect();
  signal?.addEventListener("abort", stop);
  if (onNotice) createInterface({ input: child.stderr }).on("line", onNotice);
  const { failed, stdout, stderr, ipcOutput, signal: killer, exitCode } = await child;
  signal?.removeEventListener("abort", stop);
  const { result = {}, error }: Reply = Object.assign({}, ...ipcOutput);
  if (!failed) return { result, text: stdout };
  const crash = `referent ${args[0]} ended early (${killer ?? `exit code ${exitCode}`})`;
  throw new Error(error ?? [crash, ...stderr.trimEnd().split("\n").slice(-LAST_LINES)].join("\n"));
}
