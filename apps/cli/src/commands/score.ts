import type { ScoreOptions, StudyOptions } from "referent/node";
import { command, type JsonOption, print } from "../command.ts";
import { described } from "../format.ts";

const TASK = ["--task <name>", "coref or speakers, where the examples serve both"] as const;

export const questions = command(
  "questions",
  "list what another system is to answer, as CSV with an empty answer column",
  "questions test.jsonl > answers.csv",
)
  .argument("<examples>", "a file from `prepare` or `mine`")
  .option(...TASK)
  .action(async (examples: string, options: JsonOption & Partial<StudyOptions>) => {
    const [referent, { toCsv }] = await Promise.all([import("referent/node"), import("@referent/views/csv")]);
    const asked = await referent.questions({ ...options, examples });
    const rows = asked.map(({ id, before, focus, after }) => [id, "", before, focus, after]);
    print(
      options,
      { questions: asked },
      toCsv([["id", "answer", "before", "focus", "after"], ...rows]).slice(0, -1),
    );
  });

export const score = command(
  "score",
  "score another system's bare answers, as `evaluate` scores a model",
  "score test.jsonl answers.csv --predictions llm.predictions.jsonl",
)
  .argument("<examples>", "a file from `prepare` or `mine`")
  .argument("<answers>", "CSV, TSV or JSON Lines with id and answer")
  .option("--predictions <file>", "write the judged answers here, for `compare`, `errors` and `report`")
  .option(...TASK)
  .action(async (examples: string, answers: string, options: JsonOption & Partial<ScoreOptions>) => {
    const referent = await import("referent/node");
    const { scores, description } = await referent.score({ ...options, examples, answers });
    print(options, scores, described(description));
  });
