import type { ChunkStore } from "./packed.ts";

/** @deprecated Use `ChunkStore`. */
export type Shelf = ChunkStore;
