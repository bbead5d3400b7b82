// A system's answers one by one, each with the groups that it is counted in.
import { excerpt, parseJson, ReferentError, UsageError } from "@referent/common";
import { fileSource, readLines } from "@referent/common/node";
import type { Case, PredictionRecord } from "@referent/models";
import { pair, type System } from "@referent/stats";
import { readStudy, type StudyOptions } from "referent/node";
import { readAnyPredictions } from "../predictions-file.ts";

export interface SystemCases {
  name: string;
  /** `document` is that of the case's example, or else the example itself. */
  cases: (Case & { document: string })[];
}

export interface CasesOptions extends StudyOptions {
  /** Files that `evaluate` or `score` wrote for those examples. */
  predictions: readonly string[];
  /** Fields of the examples to slice by, besides the task's own slices. */
  by?: readonly string[];
}

/** Each example's values of the user's own fields, which the readers of examples leave out. A `genre` is always taken. */
async function fieldsOf(file: string, by: readonly string[]): Promise<Map<string, Case["slices"]>> {
  const fields = new Map<string, Case["slices"]>();
  const seen = new Set<string>();
  for await (const { text, line } of readLines(fileSource(file))) {
    if (text === "") continue;
    const example = new Map<string, unknown>(Object.entries(Object(parseJson(text, { file, line }))));
    // GUM has the genre in each document's name.
    const genre =
      example.get("genre") ??
      /^GUM_([a-z]+)_/.exec(String(example.get("document") ?? example.get("id")))?.[1];
    if (genre !== undefined) example.set("genre", genre);
    for (const [key, value] of example) if (!(value instanceof Object)) seen.add(key);
    const names = genre === undefined ? by : ["genre", ...by];
    fields.set(
      String(example.get("id")),
      Object.fromEntries(names.map((name) => [name, String(example.get(name) ?? "none")])),
    );
  }
  const unknown = by.find((name) => !seen.has(name));
  if (unknown === undefined) return fields;
  throw new UsageError({
    code: "OPTION_INVALID",
    file,
    cause: `no example has a field ${excerpt(unknown)} that holds text, a number or true or false`,
    remedy: `Add it to the examples, or slice by one of ${[...seen].join(", ")}.`,
  });
}

function notOurs({ file }: System, task: string): ReferentError {
  return new ReferentError({
    code: "PREDICTION_INVALID",
    file,
    cause: `these are not a ${task} model's predictions for these examples`,
    remedy:
      "Write them with `referent evaluate --predictions`, or from bare answers with `referent score --predictions`.",
  });
}

export async function readCases(options: CasesOptions, names: string[]): Promise<SystemCases[]> {
  const systems: System[] = [];
  for (const file of options.predictions) systems.push(await readAnyPredictions(file));
  const named = systems[0].predictions[0].record?.task;
  const { entry, study, examples } = await readStudy({
    ...options,
    task: typeof named === "string" ? named : undefined,
  });
  const fields = await fieldsOf(options.examples, options.by ?? []);
  const asked = { name: options.examples, predictions: examples.map(({ id }) => ({ id, correct: false })) };
  const askedIds = new Set(examples.map(({ id }) => id));
  return systems.map((system, i) => {
    // `evaluate` also writes a line for an example that asks nothing.
    const answered = system.predictions.filter(({ id }) => askedIds.has(id) || !fields.has(id));
    const cases = pair(asked, { ...system, predictions: answered }).predictions.flatMap(
      ({ id, record }, k) => {
        if (record?.formatVersion === undefined) throw notOurs(system, entry.name);
        try {
          return study.casesOf(examples[k], record as unknown as PredictionRecord).map((one) => ({
            ...one,
            document: examples[k].document ?? id,
            slices: { ...one.slices, ...fields.get(id) },
          }));
        } catch (error) {
          throw error instanceof TypeError ? notOurs(system, entry.name) : error;
        }
      },
    );
    return { name: names[i], cases };
  });
}
