/** What lies in a step's folder, which is a package of the workspace that turbo runs. */
export const STEP_FILES = {
  /** The step, with this machine's paths and options. It is not hashed. */
  step: "step.json",
  key: "key.txt",
  /** There from the step's start until it succeeds, so that even a killed step leaves it. */
  error: "error.txt",
};

/** Starts the lines of a step's output that are for the user. The rest is for the log. */
export const SHOWN = "» ";
