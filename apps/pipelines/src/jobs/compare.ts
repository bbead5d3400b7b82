import { writeAtomic } from "@referent/common/node";
import type { JobType } from "@referent/experiments/jobs";
import { type GridJob, type Heading, resultOf, writeResults } from "@referent/experiments/node";
import { referent } from "./referent.ts";

interface Comparison {
  heading: Heading;
  /** In the order of the jobs that evaluate them, which are all that this one needs. */
  runs: GridJob[];
  folder: string;
  /** Gets the scores and tests, as text. */
  file: string;
}

/** Writes an experiment's results, with the errors of the runs that failed. */
const comparison: JobType<Comparison> = {
  module: import.meta.url,
  despiteFailures: true,
  async run({ heading, runs, folder, file }, { signal, errors }) {
    await writeResults(
      folder,
      heading,
      await Promise.all(runs.map((run, i) => resultOf(run, folder, errors[i]))),
    );
    const { text } = await referent(["experiment", folder], { signal });
    await writeAtomic(file, text, { overwrite: true });
  },
};

export default comparison;
