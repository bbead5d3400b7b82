import { rm } from "node:fs/promises";
import type { JobType } from "@referent/experiments/jobs";
import { type ReportOptions, writeReport } from "@referent/report/node";

const reporting: JobType<ReportOptions> = {
  module: import.meta.url,
  despiteFailures: true,
  async run(options) {
    await rm(options.out, { recursive: true, force: true });
    await writeReport(options);
  },
};

export default reporting;
