// Another system's bare answers: no scores, and no word on whether they are right.
import { excerpt, type Place, ReferentError } from "@referent/common";
import { emptyFile, fileSource, readAllLines } from "@referent/common/node";
import { some } from "../pairing.ts";
import { jsonRecords } from "./predictions.ts";
import { readColumn } from "./table.ts";

export interface Answer extends Place {
  id: string;
  /** Empty where the system gave none. What was a JSON list is JSON text. */
  answer: string;
}

const REMEDY = 'Give CSV, TSV or JSON Lines with an "id" and an "answer" for each question.';

function fromRecord({ value, ...place }: Place & { value: unknown }): Answer {
  const fields = new Map(
    Object.entries(Object(value)).map(([key, field]) => [key.trim().toLowerCase(), field]),
  );
  const [id, answer] = ["id", "answer"].map((key) => {
    const field = fields.get(key);
    if (field !== undefined)
      return typeof field === "string" ? field.trim() : field === null ? "" : JSON.stringify(field);
    throw new ReferentError({
      ...place,
      code: "ANSWERS_INVALID",
      cause: `there is no ${excerpt(key)}`,
      remedy: REMEDY,
    });
  });
  return { ...place, id, answer };
}

async function readRows(file: string): Promise<Answer[]> {
  const lines = (await readAllLines(fileSource(file))).map(({ text }) => text);
  const opening = lines.find((text) => text.trim() !== "")?.trimStart()[0];
  if (opening === undefined) throw emptyFile(file, "answers");
  if (opening === "{" || opening === "[") return jsonRecords(lines, file, opening === "[").map(fromRecord);
  return readColumn(lines, file, ["answer"], REMEDY).rows.map(({ id, value, line }) => ({
    id,
    answer: value,
    file,
    line,
  }));
}

/** The answers to `questions`, by id. Every question needs exactly one, so that a score is of all the examples. */
export async function readAnswers(file: string, questions: readonly string[]): Promise<Map<string, Answer>> {
  const [rows, asked] = [await readRows(file), new Set(questions)];
  const answers = new Map(rows.toReversed().map((row) => [row.id, row]));
  const repeated = rows.filter((row) => answers.get(row.id) !== row);
  const unknown = rows.filter(({ id }) => !asked.has(id));
  const faults = Object.entries({
    "ids that occur more than once": repeated.map(({ id }) => id),
    "ids that the examples do not have": unknown.map(({ id }) => id),
    "ids that have no row": questions.filter((id) => !answers.has(id)),
  }).flatMap(([what, ids]) => (ids.length > 0 ? `${what}: ${some([...new Set(ids)])}` : []));
  if (faults.length === 0) return answers;
  throw new ReferentError({
    code: "ANSWERS_MISMATCH",
    file,
    line: (repeated[0] ?? unknown[0])?.line,
    cause: faults.join("; "),
    remedy:
      "Give each question one row, with an empty answer if there is none. `referent questions EXAMPLES` lists them.",
  });
}
