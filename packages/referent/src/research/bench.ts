import { UsageError } from "@referent/common";
import { findWorkload, measureSpeed, PEER_WORKLOADS } from "@referent/training";
import { type BackendOptions, withBackend } from "../node/backends.ts";

export interface BenchOptions extends BackendOptions {
  /** By default, those of the PyTorch peer. */
  workloads?: string[];
  /** The least time to spend on each. */
  seconds?: number;
}

export interface BenchResult {
  backend: string;
  threads: number;
  examplesPerSecond: Record<string, number>;
  tokensPerSecond: Record<string, number>;
  /** Of the whole process. */
  peakMegabytes: number;
}

/** Times the real training step on random examples of fixed shapes. */
export async function bench(options: BenchOptions = {}): Promise<BenchResult> {
  const workloads = (options.workloads?.length ? options.workloads : PEER_WORKLOADS).map((name) => {
    const build = findWorkload(name);
    if (build) return { name, build };
    throw new UsageError({
      code: "WORKLOAD_UNKNOWN",
      cause: `there is no workload "${name}"`,
      remedy:
        "Use ranker, reader-N for passages of N tokens (4 to 9999), reader-N-l1 to add the repeat loss, or encoder-{6x384,12x768}-{infer,train}.",
    });
  });
  return withBackend(options, (backend) => {
    const speeds = workloads.map(({ name, build }) => ({
      name,
      ...measureSpeed(backend, build, options.seconds),
    }));
    const by = (unit: "examplesPerSecond" | "tokensPerSecond"): Record<string, number> =>
      Object.fromEntries(speeds.map((speed) => [speed.name, Number(speed[unit].toFixed(1))]));
    return {
      backend: backend.name,
      threads: backend.threads,
      examplesPerSecond: by("examplesPerSecond"),
      tokensPerSecond: by("tokensPerSecond"),
      peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
    };
  });
}
