import type { ExportOptions } from "referent/node";
import { command, type JsonOption, print } from "../command.ts";

export const exportModel = command(
  "export",
  "write a model folder to ship",
  "export runs/default --out public/my-reader --quantise",
)
  .argument("<model>", "a run folder, a model folder or a pretrained name")
  .requiredOption("--out <folder>", "a new or empty folder")
  .option("--quantise", "store the weights in 8 bits, at about a quarter of the size")
  .action(async (model: string, options: JsonOption & Omit<ExportOptions, "model">) => {
    const referent = await import("referent/node");
    const exported = await referent.exportModel({ ...options, model });
    const { task, quantised, bytes, out } = exported;
    const size = `${(bytes / 1e6).toFixed(2)} MB`;
    print(options, exported, `Wrote a ${quantised ? "quantised " : ""}${task} of ${size} to ${out}`);
  });
