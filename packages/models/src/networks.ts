// The papers' networks and losses without their tasks, so that a benchmark can feed them random numbers.
export { rankerConfigSchema } from "./ranker/config.ts";
export { rankerLoss, tokensOf } from "./ranker/lstm/loss.ts";
export { createRanker, type RankerInput, type Sequence } from "./ranker/lstm/network.ts";
export { readerConfigSchema } from "./reader/config.ts";
export { readerLoss } from "./reader/losses.ts";
export { createReader, type ReaderInput } from "./reader/network.ts";
