import type { Results } from "@referent/report/node";
import type { Config } from "referent/node";
import type { CrossValidation } from "../folds/deal.ts";
import type { DataFile, Job } from "../jobs/job.ts";

export interface Variant {
  name: string;
  preset?: string;
  config: Config;
}

export interface Fold {
  /** None where the grid has just one set of splits. */
  name?: string;
  splits: Record<"train" | "valid", DataFile> & Record<string, DataFile>;
  /** The splits that models are not evaluated on. By default, `train`. */
  unscored?: string[];
  /** Where `valid` is what the fold holds out: the documents of `train` that choose its checkpoint instead. */
  inner?: string[];
}

export type Heading = Omit<Results, "formatVersion" | "runs" | "pooled">;

export interface Grid {
  heading: Heading;
  variants: Variant[];
  seeds: number[];
  folds: Fold[];
  /** Cuts the one set of splits in `folds` into several, by document. */
  crossValidation?: CrossValidation;
  vectors?: DataFile;
  minutes?: number;
  /** A hash of the code, where a change to it should train every model afresh. */
  code?: string;
}

export interface GridJob extends Job {
  variant: string;
  preset?: string;
  fold?: string;
}
