import { command, type JsonOption, print } from "../command.ts";
import { count, percent, table } from "../format.ts";

export const errors = command(
  "errors",
  "score by slice, and show the wrong answers in their context",
  "errors valid.jsonl ours.jsonl --out errors",
  "errors test.jsonl ours.jsonl llm.jsonl --by author --out errors",
)
  .argument("<examples>", "a file from `prepare` or `mine`")
  .argument("<predictions...>", "from `evaluate` or `score`, for those examples")
  .requiredOption("--out <folder>", "a new folder for errors.html, slices.csv and wrong.csv")
  .option("--by <field...>", "also slice by these fields of the examples")
  .action(
    async (examples: string, predictions: string[], options: JsonOption & { out: string; by?: string[] }) => {
      const { writeErrors } = await import("@referent/report/node");
      const written = await writeErrors({ ...options, examples, predictions });
      const rows = written.slices.map(({ by, value, system, cases, accuracy, interval }) => [
        by === "all" ? system : `  ${by}: ${value}`,
        count(cases),
        percent(accuracy),
        interval.map(percent).join(" to "),
      ]);
      print(options, written, [
        ...table([["Slice", "Cases", "Right", "95% interval"], ...rows]),
        "",
        `The wrong answers are in ${written.html}, and as CSV beside it.`,
      ]);
    },
  );
