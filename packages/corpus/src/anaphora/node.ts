export * from "../formats/vectors.ts";
export * from "./read-examples.ts";
