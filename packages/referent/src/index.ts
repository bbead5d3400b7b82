export { ReferentError, UsageError } from "@referent/common";
export * from "./annotate.ts";
export type { Call, CallOptions } from "./call.ts";
export * from "./fill.ts";
export { loadModel, type Model, type ModelSource } from "./model.ts";
export * from "./parse.ts";
export * from "./resolve.ts";
export type { TextSpan } from "./span.ts";
export * from "./speakers.ts";
