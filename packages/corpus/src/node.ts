export * from "./anaphora/node.ts";
export * from "./cloze/node.ts";
