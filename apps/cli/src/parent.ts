// A pipeline runs commands as its jobs, and hears of them through a channel, not by reading what they print.

const isJob = process.env.REFERENT_JOB === "1" && process.send !== undefined;

/** Returns whether there is a pipeline to tell. */
export function tellParent(reply: { result: object } | { error: string }): boolean {
  const listening = isJob && process.connected;
  if (listening) process.send?.(reply);
  return listening;
}

/** A closed channel stands for SIGTERM, which Windows cannot send. */
export function stopWithParent(): void {
  if (!isJob) return;
  if (!process.connected) process.exit(1);
  process.on("disconnect", () => process.emit("SIGTERM", "SIGTERM"));
  process.channel?.unref();
}
