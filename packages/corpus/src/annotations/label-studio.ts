// Label Studio's JSON export: a list of tasks, each with its text and the regions and relations that were drawn on it.
import { excerpt, type Skips, skip, validate } from "@referent/common";
import { z } from "zod";
import {
  type AnnotatedText,
  invalidAnnotation,
  type Mark,
  scalarFields,
  spanFitter,
} from "./annotated-text.ts";

const words = z.array(z.string());
const resultSchema = z.object({
  id: z.string().optional(),
  type: z.string(),
  to_name: z.string().optional(),
  value: z
    .object({
      start: z.int().nonnegative().optional(),
      end: z.int().nonnegative().optional(),
      text: z.union([z.string(), words]).optional(),
      labels: words.optional(),
      choices: words.optional(),
    })
    .default({}),
  meta: z.object({ text: words.optional() }).optional(),
  from_id: z.string().optional(),
  to_id: z.string().optional(),
  direction: z.string().optional(),
  labels: words.optional(),
});
const tasksSchema = z.array(
  z.object({
    id: z.union([z.int(), z.string()]).optional(),
    data: z.record(z.string(), z.unknown()),
    annotations: z.array(
      z.object({
        was_cancelled: z.boolean().optional(),
        ground_truth: z.boolean().optional(),
        result: z.array(resultSchema),
      }),
    ),
  }),
);

type Result = z.infer<typeof resultSchema>;

function readTask(id: string, data: Record<string, unknown>, results: Result[], file: string): AnnotatedText {
  const place = { file };
  const key = [results[0]?.to_name ?? "", "text"].find((name) => typeof data[name] === "string");
  if (key === undefined)
    throw invalidAnnotation(
      place,
      `task ${id} has no text`,
      'Keep the text in the field "text" of its data.',
    );
  const text = String(data[key]);
  const fit = spanFitter(text);
  const marks = new Map<string | undefined, Mark>();
  for (const { id: region, type, value, meta } of results) {
    const { start, end, labels = [""] } = value;
    if (type !== "labels" || start === undefined || end === undefined) continue;
    // The export writes a line break inside a region as a backslash and an n.
    const covered =
      typeof value.text === "string" && !text.includes("\\n")
        ? value.text.replaceAll("\\n", "\n")
        : undefined;
    const span = fit({ start, end, text: covered }, `region ${region} of task ${id}`, place);
    marks.set(region ?? `${marks.size}`, {
      ...span,
      label: (labels[0] ?? "").toLowerCase(),
      speaker: meta?.text?.[0],
      place,
    });
  }
  function markOf(region?: string): Mark {
    const mark = marks.get(region);
    if (mark) return mark;
    throw invalidAnnotation(
      place,
      `a relation of task ${id} joins ${excerpt(region ?? "")}, which is no region`,
      "Draw it again.",
    );
  }
  // A choice or a text box that is set for each region shares that region's id.
  for (const { id: region, type, value } of results) {
    const mark = type === "choices" || type === "textarea" ? marks.get(region) : undefined;
    if (mark) mark.speaker = [value.choices ?? value.text].flat()[0];
  }
  const links = results
    .filter(({ type }) => type === "relation")
    .map(({ from_id, to_id, direction, labels = [] }) => {
      const [from, to] = (direction === "left" ? [to_id, from_id] : [from_id, to_id]).map(markOf);
      return { label: (labels[0] ?? "").toLowerCase(), from, to };
    });
  return { id, file, text, marks: [...marks.values()], links, fields: scalarFields(data, key, "id") };
}

/** Of several annotations of one task, the one that is marked as the ground truth counts, or else the last. */
export function readLabelStudio(value: unknown, name: string, file: string, skipped: Skips): AnnotatedText[] {
  const remedy =
    'Export the project as "JSON", not "JSON-MIN". For JSON Lines of your own, name the file .jsonl.';
  return validate(tasksSchema, value, { code: "ANNOTATION_INVALID", file, remedy }).flatMap((task, i) => {
    const id = `${name}-${task.id ?? i + 1}`;
    const done = task.annotations.filter(({ was_cancelled }) => !was_cancelled);
    const chosen = done.find(({ ground_truth }) => ground_truth) ?? done.at(-1);
    if (chosen) return readTask(id, task.data, chosen.result, file);
    skip(skipped, "a task that nobody has annotated", id);
    return [];
  });
}
