import { excerpt, type Place, parseJson, ReferentError, UsageError } from "@referent/common";
import { emptyFile, readAllLines, type Source, sources } from "@referent/common/node";
import type { System } from "../pairing.ts";
import { fromRecords, type JsonRecord, type ReadOptions } from "./records.ts";
import { systemNames } from "./system-names.ts";
import { fromTable } from "./table.ts";

export type { ReadOptions };

const IN_A_FOLDER = {
  accept: (name: string): boolean =>
    /(^|\/)(samples_[^/]*|[^/]*predictions[^/]*)\.(jsonl|csv|tsv)$/i.test(name),
  expected: "predictions.jsonl or samples_*.jsonl",
  remedy: "Name the file itself. For a run, `referent evaluate RUN EXAMPLES --predictions FILE` writes one.",
};

/** Python writes `NaN` and `Infinity`, which JSON lacks. They become strings, and so can be named in an error. */
function parsePythonJson(text: string, place: Place): unknown {
  if (!/NaN|Infinity/.test(text)) return parseJson(text, place);
  let inString = false;
  const mended = text.replace(/\\.|"|NaN|-?Infinity/g, (match) => {
    if (match === '"') inString = !inString;
    return inString || match === '"' || match[0] === "\\" ? match : `"${match}"`;
  });
  return parseJson(mended, place);
}

export function jsonRecords(lines: string[], file: string, isArray: boolean): JsonRecord[] {
  if (isArray) return [parsePythonJson(lines.join("\n"), { file })].flat().map((value) => ({ value, file }));
  return lines.flatMap((text, i) =>
    text.trim() === "" ? [] : { value: parsePythonJson(text, { file, line: i + 1 }), file, line: i + 1 },
  );
}

async function readSource(source: Source, options: ReadOptions): Promise<Omit<System, "name">> {
  const { file } = source;
  const lines = (await readAllLines(source)).map(({ text }) => text);
  const opening = lines.find((text) => text.trim() !== "")?.trimStart()[0];
  if (opening === "{" || opening === "[") {
    const records = jsonRecords(lines, file, opening === "[");
    if (records.length > 0) return { file, ...fromRecords(records, options) };
  } else if (opening !== undefined) {
    const table = fromTable(lines, file, options.metric);
    if (table.predictions.length > 0) return { file, ...table };
  }
  throw emptyFile(file, "predictions");
}

/**
 * Reads our JSON Lines, CSV, TSV or an lm-evaluation-harness log, told apart by content.
 * `path` is such a file, or a folder or archive that holds just one.
 */
export async function readPredictions(path: string, options: ReadOptions = {}): Promise<System> {
  let found: System | undefined;
  for await (const source of sources([path], IN_A_FOLDER)) {
    if (found) {
      throw new ReferentError({
        code: "PREDICTIONS_AMBIGUOUS",
        file: path,
        cause: `this holds several files of predictions, such as ${found.file} and ${source.file}`,
        remedy: "Name the one to compare.",
      });
    }
    found = { name: systemNames([path])[0], ...(await readSource(source, options)) };
  }
  // `sources` has refused a path without any.
  return found as System;
}

/** Reads several systems' predictions, and names them apart. */
export async function readSystems(paths: readonly string[], options: ReadOptions = {}): Promise<System[]> {
  const systems: System[] = [];
  for (const [i, name] of systemNames(paths).entries()) {
    systems.push({ ...(await readPredictions(paths[i], options)), name });
  }
  const { metric } = options;
  if (
    metric !== undefined &&
    !systems.some((system) => system.metric?.toLowerCase() === metric.toLowerCase())
  ) {
    throw new UsageError({
      code: "PREDICTION_NO_METRIC",
      cause: `none of the files has a field or column ${excerpt(metric)}`,
      remedy: "Check the spelling, or leave --metric out to compare by `correct`.",
    });
  }
  return systems;
}
