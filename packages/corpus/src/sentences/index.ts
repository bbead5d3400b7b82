export { buildTree, flattenTree } from "./brackets.ts";
export * from "./example.ts";
