import type { Random } from "@referent/common";
import type { Tape, Value } from "@referent/engine";

/** A network with one batch of random examples, to be timed. */
export interface Workload {
  examples: number;
  tokens: number;
  /** Whether only the forward pass is timed. `loss` may then give any value. */
  inference?: boolean;
  /** AdamW's weight decay. */
  decay?: number;
  loss(tape: Tape, noise: Random): Value;
}
