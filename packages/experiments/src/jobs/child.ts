// The process that runs one job for `runInChild`.
import { discardUnfinishedWrites } from "@referent/common/node";
import type { Reply, Request } from "./local.ts";
import { handlingOf } from "./work.ts";

const stop = new AbortController();
// Losing the parent saves a checkpoint too, and frees the folder for whoever takes the job next.
for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, () => stop.abort());
if (!process.connected) stop.abort();
process.on("exit", discardUnfinishedWrites);

function reply(message: Reply): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
}

process.once("message", async ({ job, compute }: Request) => {
  const outcome = await handlingOf(job).run({
    ...compute,
    signal: stop.signal,
    onNotice: (notice) => reply({ notice }),
    onProgress: (progress) => reply({ progress }),
    onFraction: (fraction) => reply({ fraction }),
  });
  await reply({ outcome });
  process.exit();
});
