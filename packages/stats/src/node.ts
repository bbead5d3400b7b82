export { type Answer, readAnswers } from "./node/answers.ts";
export { type ReadOptions, readPredictions, readSystems } from "./node/predictions.ts";
export { systemNames } from "./node/system-names.ts";
