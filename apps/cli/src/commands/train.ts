import { describeSkips } from "@referent/common";
import type { RunRecord, TrainOptions } from "referent/node";
import { withBackendOptions } from "../backend-options.ts";
import { command, type JsonOption, positiveNumber, print, wholeNumber } from "../command.ts";
import { count, counted, duration, percent } from "../format.ts";
import { interruption } from "../interruption.ts";
import { progressBar } from "../progress-bar.ts";
import { type SetOption, setOption, settingsOf } from "../set-option.ts";

type Options = JsonOption & Omit<TrainOptions, "config" | "set"> & SetOption;

function summary({ status, best, examplesSeen, seconds, secondsPerEpoch }: RunRecord, out: string): string[] {
  return [
    `Trained on ${counted(examplesSeen, "example")} in ${duration(seconds)}, at ${duration(secondsPerEpoch)} an epoch.`,
    ...(best
      ? [`Best validation score: ${percent(best.score)}, in epoch ${best.epoch}. The run is in ${out}.`]
      : []),
    ...(status === "stopped" ? ["Stopped and saved. To go on, give the same command with --resume."] : []),
  ];
}

export const train = withBackendOptions(
  command(
    "train",
    "train a model of any task, or fine-tune one",
    "train lambada/default --train train.jsonl --valid valid.jsonl --out runs/default --minutes 35",
    "train cbt/attsum-feat-l1 --set dim=64 --set features.speaker=false --train t.jsonl --valid v.jsonl --out runs/small",
  )
    .argument("<preset|config>", "a name from `referent presets`, or a YAML or JSON file")
    .requiredOption("--train <file>", "training examples")
    .requiredOption("--valid <file>", "validation examples, which choose the best model")
    .requiredOption("--out <folder>", "the run folder")
    .addOption(setOption("change a config key"))
    .option("--vectors <file>", "word vectors to start from: GloVe, word2vec or fastText text")
    .option("--init <model>", "start from this model's weights and vocabulary")
    .option(
      "--linker <models...>",
      "a coreference model to link with, or several trained on folds, for the documents that each has not seen",
    )
    .option("--minutes <number>", "end in about this long, if the epochs would take longer", positiveNumber)
    .option("--seed <number>", "fixes the first weights, the order of batches, and dropout", wholeNumber, 1)
    .option("--resume", "continue the run in --out, or start it if there is no checkpoint"),
).action(async (config: string, options: Options) => {
  const referent = await import("referent/node");
  const bar = progressBar();
  const signal = interruption();
  try {
    const run = await referent.train({
      ...options,
      config,
      set: await settingsOf(options),
      signal,
      onNotice: bar.note,
      onProgress: bar.update,
      onStart({ examples, skipped, parameters, step }) {
        describeSkips(skipped).forEach(bar.note);
        bar.note(
          `${counted(examples, "example")}, ${count(parameters)} parameters${step > 0 ? `; resuming at step ${count(step)}` : ""}.`,
        );
      },
      onMetric({ epoch, loss, validation }) {
        if (validation !== undefined)
          bar.note(`Epoch ${epoch.toFixed(2)}: loss ${loss.toFixed(3)}, validation ${percent(validation)}`);
      },
    });
    bar.clear();
    print(options, run, summary(run, options.out));
    if (run.status === "stopped") process.exitCode = 130;
  } catch (error) {
    bar.clear();
    if (error !== signal.reason) throw error;
    process.exitCode = 130;
  }
});
