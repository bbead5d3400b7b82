export * from "./example.ts";
