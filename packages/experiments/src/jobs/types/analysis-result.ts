// The file that `--out` writes for one text, and whether one that is there may be replaced.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, relative, sep } from "node:path";
import { jsonLine, UsageError } from "@referent/common";
import { explained, fingerprint, writeAtomic } from "@referent/common/node";
import { releaseHash } from "referent/node";
import { keyOf } from "../job.ts";

export interface ResultPlace {
  /** What answers it, if not `analyse`. */
  call?: string;
  /** The text's path below its library. */
  label: string;
  source: string;
  result: string;
  /** A hash of the text and the options, with which the result starts. */
  key: string;
}

/** Hashes, so that a result shows no path. Results of release 0.1 have none. */
interface Stamp {
  call?: string;
  release: string;
  /** Of the way from the result to its text, and of the text's bytes. While either is the same, so is the book. */
  path: string;
  content: string;
  /** Of the result's other fields. */
  answers: string;
}

const OPENING = '{"key":"';

/** Whether this is a result, or the start of one. */
const isOurs = (text: string): boolean =>
  OPENING.startsWith(text) || /^\{"key":"([0-9a-f]{12}"|[0-9a-f]*$)/.test(text);

const originOf = async ({ source, result }: ResultPlace): Promise<Pick<Stamp, "path" | "content">> => ({
  path: keyOf(relative(dirname(result), source).split(sep)),
  content: keyOf(await fingerprint(source)),
});

function wholeResult(text: string): { key: string; stamp?: Stamp } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** False if the result is missing, cut short or out of date. Throws if writing it would lose something. */
export async function isAnalysed(place: ResultPlace): Promise<boolean> {
  const { result: file, source, key } = place;
  function refuse(cause: string): never {
    const remedy = "Choose another --out, or move or delete this file.";
    throw new UsageError({ code: "OUTPUT_EXISTS", file, cause: `${cause}, and was left as it is`, remedy });
  }
  if (!existsSync(file)) return false;
  const text = await explained(readFile(file, "utf8"), file);
  if (!isOurs(text)) refuse(`this is not a result as \`${place.call ?? "analyse"}\` wrote it`);
  const stored = wholeResult(text);
  if (!stored) return false;
  const { stamp, ...answers } = stored;
  if (stamp?.call !== place.call) refuse(`this is a result of \`${stamp?.call ?? "analyse"}\``);
  if (answers.key === key && stamp?.release === (await releaseHash())) return true;
  const { path, content } = await originOf(place);
  if (answers.key !== key && stamp?.path !== path && stamp?.content !== content)
    refuse(`this ${stamp ? "is" : "may be"} the result of another text than ${source}`);
  if (stamp && stamp.answers !== keyOf(answers)) refuse("this result is out of date, but it has been edited");
  return false;
}

export async function writeResult(place: ResultPlace, found: object): Promise<void> {
  const answers = { key: place.key, file: place.label, ...found };
  const stamp: Stamp = {
    call: place.call,
    release: await releaseHash(),
    ...(await originOf(place)),
    answers: keyOf(answers),
  };
  await writeAtomic(place.result, jsonLine({ ...answers, stamp }), { overwrite: true });
}
