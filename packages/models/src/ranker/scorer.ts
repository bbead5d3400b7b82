import type { AnaphoraExample } from "@referent/corpus";
import type { Backend } from "@referent/engine";
import type { Network } from "../task.ts";
import type { Anaphoric } from "./encode.ts";
import type { RankerPrediction } from "./predictions.ts";

/** What the ranker asks of either of its networks. */
export interface Scorer<Batch> extends Pick<Network<AnaphoraExample, Batch, RankerPrediction>, "loss"> {
  /** The score of each candidate of each anaphor, which must have one at least. */
  scores(backend: Backend, anaphors: Anaphoric[]): Float32Array[];
}
