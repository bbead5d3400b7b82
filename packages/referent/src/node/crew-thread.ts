// The program of each of the crew's threads. An error ends it, and its caller then does the job itself.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { JOBS } from "@referent/annotate";
import { stageContext } from "../calling/stage-context.ts";
import { modelFor } from "../loading/model.ts";
import { useBackend } from "../platform/node.ts";
import type { Request } from "./crew.ts";

const port = parentPort as MessagePort;
useBackend(workerData.options);

port.on("message", async ({ job, input, models }: Request) => {
  const context = stageContext(models, async () => {});
  port.postMessage(await JOBS.find(({ name }) => name === job)?.run(input as never, context));
});
if (workerData.first) await modelFor(workerData.first);
port.postMessage("ready");
