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
  /** Other threads, which have the pretrained models of the small tier. */
  crew?: Crew & {
    /** Starts those that a text of this many tokens will need. */
    expect(tokens: number): void;
  };
  /** Whether pretrained transformers can be downloaded and run. */
  hasBaseTier: boolean;
  /** How many times their usual share of the time the links take here, for reporting progress. */
  linkCost: number;
}
