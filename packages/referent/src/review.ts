// What the page is built on: a text that is read once, saved, corrected, and turned into files.
export { blame } from "./calling/call.ts";
export { castAsYaml, castIn } from "./cast-text.ts";
export { charactersFolder, scriptFolder } from "./folders.ts";
export { type Reviewed, type Reviewer, resumeReview, startReview, type Watch } from "./review/reviewer.ts";
