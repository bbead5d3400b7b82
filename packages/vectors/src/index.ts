export { learnContextVectors } from "./context-vectors.ts";
export { learnWindowVectors } from "./window-vectors.ts";
