export * from "./check-example.ts";
export * from "./example.ts";
export * from "./stop-words.ts";
export * from "./truncate.ts";
