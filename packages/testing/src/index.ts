export { collect } from "./collect.ts";
export { cli, referent, root } from "./command-line.ts";
export { publishedRows } from "./published.ts";
export { realDataTest } from "./real-data.ts";
export { removeScratch, scratch } from "./scratch.ts";
export { trials } from "./trials.ts";
