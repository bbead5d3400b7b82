// `pnpm start`: the four experiments, on the built-in sample or on a data folder.

import { main } from "../apps/pipelines/dist/main.js";
import { showPretrainedModels } from "./demo.js";

// pnpm runs scripts at the root, and the user's paths start from where they stood.
process.chdir(process.env.INIT_CWD ?? ".");

const { options, result } = (await main(process.argv.slice(2))) ?? {};

if (result?.report && !options.json) {
  // A run that was wholly cached has been seen before, and should be quick.
  if (result.steps.some(({ state }) => state !== "cached")) showPretrainedModels();
  if (!options.data) console.log("For real corpora: pnpm start DATA_FOLDER (see docs/corpora.md)");
  console.log(`Report: ${result.report}`);
}
