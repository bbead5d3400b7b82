export * from "./anaphora/index.ts";
export * from "./cloze/index.ts";
