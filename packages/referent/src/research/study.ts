// Other systems' answers, judged as our models' are.
import { excerpt, ReferentError, UsageError } from "@referent/common";
import { refuseExisting, writeJsonLines } from "@referent/common/node";
import { type AnyExample, anyKindOf, EXAMPLE_KINDS } from "@referent/corpus/node";
import { type Case, type Study, type TaskEntry, taskEntries } from "@referent/models";
import { readAnswers } from "@referent/stats/node";
import { z } from "zod";
import { checkOptions } from "./check-options.ts";
import type { Evaluation } from "./evaluate.ts";

export interface StudyOptions {
  /** A file from `prepare` or `mine`. */
  examples: string;
  /** Which task the answers are for. It is needed only where the examples serve several. */
  task?: string;
}

export interface StudiedExamples {
  entry: TaskEntry;
  study: Study;
  /** Those that hold something for the task. */
  examples: AnyExample[];
}

/** The examples of a file, and the task that they are for. */
export async function readStudy({ examples: file, task }: StudyOptions): Promise<StudiedExamples> {
  const kind = await anyKindOf(file);
  const all: AnyExample[] = [];
  for await (const example of EXAMPLE_KINDS[kind].read(file)) all.push(example);
  const possible = taskEntries().flatMap((entry) => {
    const { study } = entry;
    const asked = entry.examples === kind ? all.filter((example) => study?.questionsOf(example).length) : [];
    return study && asked.length > 0 ? { entry, study, examples: asked } : [];
  });
  const chosen = possible.filter(({ entry }) => task === undefined || entry.name === task);
  if (chosen.length === 1) return chosen[0];
  const names = possible.map(({ entry }) => entry.name).join(" or ");
  throw new UsageError({
    code: "TASK_UNCLEAR",
    file,
    cause:
      chosen.length > 1
        ? "these examples serve several tasks"
        : `these examples hold no questions${task ? ` for ${excerpt(task)}` : ""}`,
    remedy: names ? `Give --task ${names}.` : "Give examples of blanks, anaphors, coreference or speakers.",
  });
}

export interface ScoreOptions extends StudyOptions {
  /** CSV, TSV or JSON Lines, with `id` and `answer`. */
  answers: string;
  /** A file to write the judged answers to, for `compare`, `errors` and `report`. */
  predictions?: string;
  overwrite?: boolean;
}

/** `evaluate`'s figures for another system's bare answers. */
export async function score(options: ScoreOptions): Promise<Omit<Evaluation, "config">> {
  checkOptions(options, { examples: z.string(), answers: z.string(), predictions: z.string().optional() });
  if (options.predictions !== undefined) refuseExisting(options.predictions, options);
  const { entry, study, examples } = await readStudy(options);
  const answers = await readAnswers(options.answers, examples.flatMap(study.questionsOf));
  const predictions = examples.map((example) => {
    const rows = study.questionsOf(example).flatMap((id) => answers.get(id) ?? []);
    const judged = study.judge(
      example,
      rows.map(({ answer }) => answer),
    );
    if (typeof judged !== "string") return { ...judged, document: example.document };
    throw new ReferentError({
      code: "ANSWERS_INVALID",
      file: options.answers,
      line: rows[0].line,
      cause: `the answer for ${excerpt(example.id)} cannot be read: ${judged}`,
      remedy: "Correct it, or leave it empty to count it as wrong.",
    });
  });
  if (options.predictions !== undefined) await writeJsonLines(options.predictions, predictions, options);
  const scores = entry.task.score(predictions);
  return { scores, description: entry.describe(scores) };
}

/** What another system is to answer, without the right answers. `focus` is the blank, the anaphor or the quotation. */
export async function questions(options: StudyOptions): Promise<({ id: string } & Case["context"])[]> {
  checkOptions(options, { examples: z.string() });
  const { study, examples } = await readStudy(options);
  return examples.flatMap((example) => {
    const ids = study.questionsOf(example);
    const blank = study.judge(
      example,
      ids.map(() => ""),
    );
    const cases = new Map(
      (typeof blank === "string" ? [] : study.casesOf(example, blank)).map((one) => [one.id, one]),
    );
    // A question about a whole text has no one place in it.
    const whole = { before: "", focus: String(Reflect.get(example, "text")), after: "" };
    return ids.map((id) => ({ id, ...(cases.get(id)?.context ?? whole) }));
  });
}
