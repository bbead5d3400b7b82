import type { Crew } from "@referent/annotate";
import type { Backend } from "@referent/engine";
import type { StoredModel } from "@referent/models";

/** All that differs between Node and a browser. package.json's `imports` picks one as `#platform`. */
export interface Platform {
  openBackend(): Promise<Backend>;
  /** `source` is a pretrained name, or the path or URL of a folder. */
  readModel(source: string): Promise<StoredModel>;
  /** Lets timers, messages and input be heard. */
  pause(): Promise<void>;
  /** Other threads. */
  crew?: {
    /** Those that work with these pretrained models, by task. */
    with(models: Record<string, string>): Crew;
    /** Starts those that a tier will need to link this many tokens. */
    expect(tokens: number, isBase: boolean): void;
  };
  /** Whether pretrained transformers can be downloaded and run. */
  hasBaseTier: boolean;
  /** How many times their usual share of the time the links take here, for reporting progress. */
  linkCost: number;
}
