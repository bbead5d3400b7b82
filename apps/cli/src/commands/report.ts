import type { ReportOptions } from "@referent/report/node";
import { command, type JsonOption, notice, print, wholeNumber } from "../command.ts";

export const report = command(
  "report",
  "write an HTML report, and its tables as Markdown, LaTeX and CSV",
  "report runs/lambada runs/ranker-search --out report",
  "report runs/mine llm.predictions.jsonl --out report",
  'report runs --out report --title "Entity losses" --examples 20',
)
  .argument(
    "<path...>",
    "folders from `experiment`, `search` or `train` or above them, and other systems' predictions",
  )
  .requiredOption(
    "--out <folder>",
    "where to write; an earlier report there is replaced, unless you have edited it",
  )
  .option("--title <text>", "the page's title")
  .option(
    "--examples <count>",
    "show this many disagreements for each experiment, with passages of the corpus (default: 0; 8 for the sample)",
    wholeNumber,
  )
  .action(async (paths: string[], options: JsonOption & Omit<ReportOptions, "paths">) => {
    const { writeReport } = await import("@referent/report/node");
    const written = await writeReport({ ...options, paths });
    const { html, sections } = written;
    for (const warning of new Set(sections.flatMap((section) => section.warning ?? []))) notice(warning);
    print(options, written, [
      ...sections.map(({ title, headline }) => `${title} — ${headline}`),
      `The report is ${html}. Its tables are beside it, as Markdown, LaTeX and CSV.`,
    ]);
  });
