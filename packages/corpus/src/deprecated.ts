import * as vectors from "@referent/vectors";

/** @deprecated Import it from `@referent/vectors`. */
export const inLeadingSubspace: typeof vectors.inLeadingSubspace = vectors.inLeadingSubspace;

/** @deprecated Import it from `@referent/vectors`. */
export type SparseRow = vectors.SparseRow;

export {
  /** @deprecated Import it from `@referent/text`. */
  type Constituent,
  /** @deprecated Import it from `@referent/text`. */
  constituents,
  /** @deprecated Import it from `@referent/text`. */
  type Span,
  /** @deprecated Import it from `@referent/text`. */
  type Tree,
  /** @deprecated Import it from `@referent/text`. */
  type TreeSource,
  /** @deprecated Import it from `@referent/text`. */
  type Visit,
} from "@referent/text";

export {
  /** @deprecated It was never meant to be public. */
  countTags,
} from "./anaphora/candidates.ts";

export {
  /** @deprecated It was never meant to be public. */
  treeFor,
} from "./anaphora/fit-tree.ts";
