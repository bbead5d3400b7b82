import { expect, test } from "vitest";
import { call } from "./planned-job.ts";
import { runJobs } from "./run-jobs.ts";

const runner = { slots: 3 };

function listOf(ran: string[], ...jobs: [name: string, needs?: string[], despiteFailures?: boolean][]) {
  async function run(name: string, { errors }) {
    await new Promise((resolve) => setTimeout(resolve, name === "slow" ? 20 : 0));
    ran.push([name, ...errors.filter(Boolean)].join(" after "));
    if (name === "bad") throw new Error("a fault");
  }
  return jobs.map(([name, needs = [], despiteFailures]) => ({
    ...call({ run, despiteFailures }, name),
    name,
    needs,
  }));
}

test("a job waits for those that it needs, and for none that is not listed", async () => {
  const ran = [];
  await runJobs(listOf(ran, ["slow"], ["second", ["slow"]], ["free", ["done earlier"]]), runner);
  expect(ran).toEqual(["free", "slow", "second"]);
});

test("a failure passes to the jobs that need it, and only a job that asks to still runs", async () => {
  const [ran, ended] = [[], {}];
  const jobs = listOf(ran, ["bad"], ["skipped", ["bad"]], ["report", ["skipped"], true]);
  await runJobs(jobs, runner, { onEnd: ({ name }, { error }) => Object.assign(ended, { [name]: error }) });
  expect(ran).toEqual(["bad", "report after a fault"]);
  expect(ended).toEqual({ bad: "a fault", skipped: "a fault", report: "a fault" });
});
