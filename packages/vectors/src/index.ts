export { learnContextVectors } from "./context-vectors.ts";
export { inLeadingSubspace, type SparseRow } from "./subspace.ts";
export { learnWindowVectors } from "./window-vectors.ts";
