import { scratch } from "@referent/testing";
import type { Job, Runner } from "./job.ts";
import { runJob } from "./run-job.ts";

const PETS = ["cat", "dog", "hen", "fox", "owl"];

/** Model-written examples whose answer is the animal that was fed. */
export function pets(count: number, prefix = "pet"): string {
  const example = (n: number) => {
    const [answer, other] = [PETS[n % 5], PETS[(n + 1 + (n % 3)) % 5]];
    const clauses = [`we fed ${answer} .`, `we saw ${other} .`];
    const tokens = `${(n % 2 ? clauses : clauses.reverse()).join(" ")} hungry no more was`.split(" ");
    return { formatVersion: 1, kind: "cloze", id: `${prefix}-${n}`, tokens, blank: null, answer };
  };
  return Array.from({ length: count }, (_, n) => `${JSON.stringify(example(n))}\n`).join("");
}

export const TINY = `preset: lambada/default
set: { dim: 4, batchSize: 8, minCount: 1, epochs: 3, learningRate: 0.05, validationsPerEpoch: 1 }
splits: { train: train.jsonl, valid: valid.jsonl }
`;

export const withData = (files: Record<string, string>): string =>
  scratch({ "train.jsonl": pets(48), "valid.jsonl": pets(15, "valid"), ...files });

/** Really runs each job, in this process, and notes its label. */
export function inProcess(before?: (job: Job) => void): Runner & { ran: string[] } {
  const ran: string[] = [];
  return {
    ran,
    slots: 1,
    run(job, watcher) {
      ran.push(job.label);
      before?.(job);
      return runJob(job, { ...watcher, threads: 1 });
    },
    close: async () => {},
  };
}
