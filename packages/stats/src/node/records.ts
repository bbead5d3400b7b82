import { excerpt, type Place, ReferentError, refuseNewerFormat, validate } from "@referent/common";
import { z } from "zod";
import type { Prediction, System } from "../pairing.ts";
import { parseOutcome } from "./outcome.ts";

const PREDICTIONS_FORMAT_VERSION = 1;

export interface ReadOptions {
  /** The field or column that says whether an answer is right. Default `correct`, or `acc` in a harness log. */
  metric?: string;
  /** Which answer filter of a harness log to read, where it has several. */
  filter?: string;
  /** Says which records describe a whole document. Those are neither right nor wrong, and are read as wrong. */
  isDocument?(record: Record<string, unknown>): boolean;
}

export interface JsonRecord extends Place {
  value: unknown;
}

const id = z.union([z.string().trim().min(1), z.int()], "expected text or a whole number").transform(String);
const plainSchema = z.looseObject({ id });
const harnessSchema = z.looseObject({
  doc_id: id,
  doc_hash: z.string().optional(),
  filter: z.string().optional(),
});

interface Sample {
  record: z.infer<typeof harnessSchema>;
  place: Place;
}

const EXPECTED = {
  code: "PREDICTION_INVALID",
  remedy: 'Each line needs "id" and "correct", as `referent evaluate --predictions` writes them.',
};

const textOnly = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function outcomeOf(record: Record<string, unknown>, metric: string, place: Place): boolean {
  if (Object.hasOwn(record, metric)) return parseOutcome(record[metric], metric, place);
  const fields = Object.keys(record).map((key) => excerpt(key));
  throw new ReferentError({
    ...place,
    code: "PREDICTION_NO_METRIC",
    cause: `there is no ${excerpt(metric)}, only ${fields.join(", ")}`,
    remedy: "Check that this file holds predictions, or name the field with --metric.",
  });
}

function plainPredictions(
  records: JsonRecord[],
  metric: string,
  isDocument?: ReadOptions["isDocument"],
): Prediction[] {
  return records.map(({ value, ...place }) => {
    refuseNewerFormat(value, PREDICTIONS_FORMAT_VERSION, place);
    const record = validate(plainSchema, value, { ...place, ...EXPECTED });
    // Other programs spell one label in many ways, so only our own answers are checked against each other.
    const gold = record.formatVersion === undefined ? undefined : textOnly(record.gold);
    const correct = !isDocument?.(record) && outcomeOf(record, metric, place);
    return {
      id: record.id,
      correct,
      gold,
      document: textOnly(record.document) || undefined,
      line: place.line,
      record,
    };
  });
}

/**
 * Older logs hold every document once for each filter, and do not name it. Those filters are numbered
 * from 1. If only some documents repeat, the log is faulty, and pairing will say so.
 */
function withFilterNumbers(samples: Sample[]): Sample[] {
  if (samples.some(({ record }) => record.filter !== undefined)) return samples;
  const counts = new Map<string, number>();
  const numbered = samples.map(({ record, place }) => {
    const count = (counts.get(record.doc_id) ?? 0) + 1;
    counts.set(record.doc_id, count);
    return { record: { ...record, filter: String(count) }, place };
  });
  return samples.length > counts.size && new Set(counts.values()).size === 1 ? numbered : samples;
}

function harnessPredictions(records: JsonRecord[], metric: string, filter?: string): Prediction[] {
  const remedy = "Use a samples_*.jsonl file as `lm_eval --log_samples` wrote it.";
  const rows = records.map(({ value, ...place }) => ({
    record: validate(harnessSchema, value, { ...place, ...EXPECTED, remedy }),
    place,
  }));
  const samples = withFilterNumbers(rows);
  const filters = [...new Set(samples.flatMap(({ record }) => record.filter ?? []))];
  if (filter === undefined ? filters.length > 1 : filters.length > 0 && !filters.includes(filter)) {
    throw new ReferentError({
      code: "PREDICTIONS_FILTER",
      file: records[0].file,
      cause: `this log's answers are scored under the filters ${filters.map((name) => excerpt(name)).join(", ")}`,
      remedy:
        samples === rows
          ? "Choose one of them with --filter."
          : "Choose one with --filter. The log does not name them, so they are numbered as in the task's filter_list.",
    });
  }
  return samples
    .filter(({ record }) => filters.length <= 1 || record.filter === filter)
    .map(({ record, place }) => ({
      id: record.doc_id,
      correct: outcomeOf(record, metric, place),
      gold: textOnly(record.target),
      docHash: record.doc_hash,
      line: place.line,
      record,
    }));
}

/** Predictions from our JSON Lines, anyone's with `id` and `correct`, or an lm-evaluation-harness log. */
export function fromRecords(records: JsonRecord[], options: ReadOptions): Omit<System, "name"> {
  const has = (key: string): boolean => Object.hasOwn(Object(records[0].value), key);
  if (has("doc_id") && !has("id")) {
    const { metric = "acc", filter } = options;
    return { predictions: harnessPredictions(records, metric, filter), metric, positional: true };
  }
  // The option is for the files that have it, so that a log's `acc_norm` can face another's `correct`.
  const metric = options.metric !== undefined && has(options.metric) ? options.metric : "correct";
  return { predictions: plainPredictions(records, metric, options.isDocument), metric };
}
