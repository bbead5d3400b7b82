import { resolveJob } from "./anaphors.ts";
import { linkJob } from "./links.ts";
import type { Job } from "./stage.ts";
import { parseJob } from "./trees.ts";

/** All that another thread can be asked to do. */
export const JOBS: readonly Job<never, unknown>[] = [linkJob, parseJob, resolveJob];
