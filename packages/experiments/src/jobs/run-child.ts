import type { Options } from "execa";

export interface ChildOptions<Reply> {
  args?: string[];
  env?: Record<string, string>;
  /** The first message that it gets. */
  request?: object;
  signal?: AbortSignal;
  /** Where its standard error goes: to ours, or line by line to a function. */
  stderr: "inherit" | ((line: string) => void);
  onReply(reply: Reply): void;
}

export interface ChildResult {
  succeeded: boolean;
  /** Such as "exit code 1" or "SIGKILL". */
  ending: string;
  stdout: string;
}

/**
 * Runs a Node script that sends its replies as messages. Aborting closes the channel, and the script takes that as
 * its cue to save and leave, as it does if we die. A signal would not do: Windows ends a process without telling it.
 */
export async function runChild<Reply>(
  script: string | URL,
  options: ChildOptions<Reply>,
): Promise<ChildResult> {
  const { args = [], env, request, signal, stderr, onReply } = options;
  // It is slow to load, and most processes that import this package start no other.
  const { execaNode } = await import("execa");
  function* passOn(line: unknown): Generator<never> {
    if (stderr !== "inherit") stderr(String(line));
    yield* [];
  }
  const child = execaNode(script, args, {
    env,
    ipcInput: request,
    serialization: "json",
    stdin: "ignore",
    stderr: stderr === "inherit" ? stderr : passOn,
    buffer: { stdout: true, stderr: false, ipc: false },
    stripFinalNewline: false,
    cleanup: false,
    reject: false,
  } satisfies Options);
  const stop = (): unknown => child.connected && child.disconnect();
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  child.on("message", (reply) => onReply(reply as Reply));
  // The last message can arrive after the exit, but not after the channel has closed.
  const drained = new Promise((resolve) => child.once("disconnect", resolve).once("error", resolve));
  const [result] = await Promise.all([child, drained]);
  signal?.removeEventListener("abort", stop);
  const ending = result.signal ?? result.code ?? `exit code ${result.exitCode}`;
  return { succeeded: result.exitCode === 0, ending, stdout: result.stdout ?? "" };
}
