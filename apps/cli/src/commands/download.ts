import { command, type JsonOption, print } from "../command.ts";
import { count } from "../format.ts";

export const download = command(
  "download",
  "fetch what the base tier needs, for use offline",
  "download",
  "download google-bert/bert-base-cased",
)
  .argument("[models...]", "base models, or encoders on the Hugging Face hub (default: the whole base tier)")
  .action(async (models: string[], options: JsonOption) => {
    const referent = await import("referent/node");
    const downloaded = await referent.download({ models });
    const lines = downloaded.encoders.map(
      ({ name, bytes, folder }) => `${name} (${count(bytes / 1e6)} MB) is ready in ${folder}`,
    );
    print(
      options,
      downloaded,
      lines.length > 0 ? lines : "Nothing to download: these models are whole as they are.",
    );
  });
