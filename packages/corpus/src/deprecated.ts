import * as vectors from "@referent/vectors";

/** @deprecated Import it from `@referent/vectors`. */
export const inLeadingSubspace: typeof vectors.inLeadingSubspace = vectors.inLeadingSubspace;

/** @deprecated Import it from `@referent/vectors`. */
export type SparseRow = vectors.SparseRow;
