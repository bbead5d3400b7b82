import { existsSync } from "node:fs";
import { enforceLimit, parseJson, type Skips, skip } from "@referent/common";
import {
  emptyFile,
  fileSource,
  type Line,
  readAllLines,
  readText,
  type Source,
  sources,
} from "@referent/common/node";
import { claimName } from "../anaphora/corpus-reader.ts";
import { refuseWholeJson } from "../example-file.ts";
import { type AnnotatedText, invalidAnnotation } from "./annotated-text.ts";
import { readBrat } from "./brat.ts";
import { readAnnotatedLine } from "./json-lines.ts";
import { readLabelStudio } from "./label-studio.ts";

const FILTER = {
  accept: (name: string): boolean => /\.(ann|txt|json|jsonl)$/i.test(name),
  expected: "brat's .ann and .txt, Label Studio's .json or .jsonl files",
};

const stemOf = (path: string): string => path.replace(/\.[a-z]+(\.gz|\.bz2)?$/i, "");

async function readJson(source: Source, skipped: Skips): Promise<AnnotatedText[]> {
  const [{ file }, name] = [source, stemOf(source.name)];
  if (/\.json$/i.test(source.name))
    return readLabelStudio(parseJson(await readText(source), { file }), name, file, skipped);
  const lines = (await readAllLines(source)).filter(({ text }) => text !== "");
  if (lines.length === 0) throw emptyFile(file, "annotated texts");
  return lines.map(({ text, line }) => {
    refuseWholeJson(text, { file, line });
    return readAnnotatedLine(parseJson(text, { file, line }), name, { file, line });
  });
}

async function* readAll(paths: readonly string[], skipped: Skips): AsyncGenerator<AnnotatedText> {
  // An archive gives brat's two files in any order, so both are kept until it has ended.
  const texts = new Map<string, string>();
  const standoffs: (Source & { lines: Line[] })[] = [];
  for await (const source of sources(paths, FILTER)) {
    if (/\.txt$/i.test(source.name)) texts.set(stemOf(source.file), await readText(source));
    else if (/\.ann$/i.test(source.name)) standoffs.push({ ...source, lines: await readAllLines(source) });
    else yield* await readJson(source, skipped);
  }
  for (const { file, name, lines } of standoffs) {
    const beside = `${stemOf(file)}.txt`;
    const text =
      texts.get(stemOf(file)) ?? (existsSync(beside) ? await readText(fileSource(beside)) : undefined);
    if (text === undefined)
      throw invalidAnnotation({ file }, `its text, ${beside}, is missing`, "Keep brat's two files together.");
    texts.delete(stemOf(file));
    yield readBrat(stemOf(name), text, lines, file);
  }
  for (const stem of texts.keys()) skip(skipped, "a text without an .ann file", `${stem}.txt`);
}

/** The texts of brat, Label Studio and JSON Lines files, which are told apart by their extensions. */
export async function* readAnnotatedTexts(
  paths: readonly string[],
  skipped: Skips,
): AsyncGenerator<AnnotatedText> {
  const claimed = new Map<string, string>();
  for await (const annotated of readAll(paths, skipped)) {
    const { id, file, text } = annotated;
    claimName(claimed, `the text ${id}`, file);
    enforceLimit("text", text.length, `the text ${id} has`, { file });
    yield annotated;
  }
}
