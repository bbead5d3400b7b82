export * from "./node/predictions.ts";
export { PREDICTIONS_FORMAT_VERSION } from "./node/records.ts";
export * from "./node/system-names.ts";
