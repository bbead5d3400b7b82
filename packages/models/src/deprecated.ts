import type { ChunkStore } from "./packed.ts";

/** @deprecated Use `ChunkStore`. */
export type Shelf = ChunkStore;

export {
  /** @deprecated Import it from `@referent/text`. */
  cutIntoPieces,
} from "@referent/text";

export {
  /** @deprecated Use `entryOf(config).idle`. */
  idleKeys,
} from "./ranker/config.ts";
