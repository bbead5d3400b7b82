import { execaNode } from "execa";
import { expect, test, vi } from "vitest";
import { localRunner, shareCores } from "./local.ts";
import { runJobs } from "./run-jobs.ts";
import { planModelRun } from "./types/model.ts";

vi.mock("@referent/backend-gpu/node", () => ({ visibleGpus: () => [{ id: "2" }, { id: "5" }] }));
vi.mock("node:os", () => ({ availableParallelism: () => 8, totalmem: () => 2 ** 40 }));
vi.mock("execa");

/** Stands in for the processes. Returns the GPUs in use as each one started. */
function watchProcesses() {
  const [busy, crowds] = [[], []];
  vi.mocked(execaNode).mockImplementation((_, { env, ipcInput }) => {
    crowds.push([...busy, env.CUDA_VISIBLE_DEVICES].sort().join());
    busy.push(env.CUDA_VISIBLE_DEVICES);
    return {
      async *getEachMessage() {
        await new Promise((resolve) => setTimeout(resolve, ipcInput.job.seed));
        busy.splice(busy.indexOf(env.CUDA_VISIBLE_DEVICES), 1);
        yield { outcome: { status: "finished" } };
      },
    };
  });
  return crowds;
}

vi.spyOn(process, "constrainedMemory").mockReturnValue(0);

test("with TensorFlow there is a job for each GPU, unless --jobs says otherwise", () => {
  expect(shareCores({})).toEqual({ jobs: 8, threads: 1 });
  expect(shareCores({ backend: "tensorflow" })).toEqual({ jobs: 2, threads: 4 });
  expect(shareCores({ requireGpu: true })).toEqual({ jobs: 2, threads: 4 });
  expect(shareCores({ backend: "tensorflow", jobs: 4 })).toEqual({ jobs: 4, threads: 2 });
});

test("a job takes the GPU that is free", async () => {
  const crowds = watchProcesses();
  const jobs = [50, 1, 1, 1].map((seed, i) => planModelRun({ folder: `run-${i}`, seed }));
  await runJobs(jobs, localRunner({ backend: "tensorflow" }));
  expect(crowds).toHaveLength(4);
  expect(crowds).toContain("2,5");
  expect(crowds.filter((crowd) => !["2", "5", "2,5"].includes(crowd))).toEqual([]);
});
