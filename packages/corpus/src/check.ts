import { stat } from "node:fs/promises";
import { parseJson, type Skips, skip } from "@referent/common";
import {
  type ExampleKind,
  exampleKind,
  exampleLines,
  parseAnaphoraExample,
} from "./anaphora/read-examples.ts";
import { hashRuns, hashText, indexHashes, RUN_LENGTH } from "./check-overlap.ts";
import { type Profile, profileAnaphora, profileCloze } from "./check-profile.ts";
import { parseClozeExample } from "./cloze/check-example.ts";

export interface Spread {
  min: number;
  median: number;
  mean: number;
  max: number;
}

export interface CheckReport {
  kind: ExampleKind;
  examples: number;
  documents: number;
  groups: Record<string, number>;
  tokens: Spread;
  /** Over the examples that list candidates; null if none does. */
  candidates: Spread | null;
  unanswerable: number;
  unanswerableByReason: Skips;
  repeatedIds: number;
  /** Examples that ask just what an earlier one does. */
  repeatedExamples: number;
  repeats: Skips;
}

/** How many examples of one file have something in common with another file. */
export interface Overlap {
  examples: number;
  /** Those whose document is in the other file too. */
  byDocument: number;
  /** Those that are in the other file, or share a long run of words with it. */
  byText: number;
  sharedDocuments: number;
  reasons: Skips;
}

/** Unlike the readers that training uses, this goes on past a repeated id, in order to count them. */
async function* readProfiles(file: string): AsyncGenerator<Profile> {
  const kind = await exampleKind(file);
  for await (const { text, line } of exampleLines(file)) {
    const place = { file, line };
    const value = parseJson(text, place);
    yield kind === "cloze"
      ? profileCloze(parseClozeExample(value, place))
      : profileAnaphora(parseAnaphoraExample(value, place));
  }
}

function spreadOf(values: number[]): Spread {
  const sorted = Uint32Array.from(values).sort();
  const last = sorted.length - 1;
  return {
    min: sorted[0],
    median: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    mean: sorted.reduce((sum, value) => sum + value, 0) / sorted.length,
    max: sorted[last],
  };
}

const REPEATED_ID = "a repeated id";
const REPEATED_EXAMPLE = "the same as an earlier example";

export async function checkExamples(file: string): Promise<CheckReport> {
  const [ids, documents, questions] = [new Set<string>(), new Set<string>(), new Set<number>()];
  const [lengths, candidates]: number[][] = [[], []];
  const [unanswerableByReason, repeats]: Skips[] = [{}, {}];
  const groups = new Map<string, number>();
  for await (const profile of readProfiles(file)) {
    const { id } = profile;
    const question = hashText(profile.question);
    if (ids.has(id)) skip(repeats, REPEATED_ID, id);
    if (questions.has(question)) skip(repeats, REPEATED_EXAMPLE, id);
    ids.add(id);
    questions.add(question);
    if (profile.document !== undefined) documents.add(profile.document);
    if (profile.unanswerable !== undefined) skip(unanswerableByReason, profile.unanswerable, id);
    if (profile.candidates !== undefined) candidates.push(profile.candidates);
    lengths.push(profile.length);
    for (const group of profile.groups) groups.set(group, (groups.get(group) ?? 0) + 1);
  }
  return {
    kind: await exampleKind(file),
    examples: lengths.length,
    documents: documents.size,
    groups: Object.fromEntries([...groups].sort()),
    tokens: spreadOf(lengths),
    candidates: candidates.length > 0 ? spreadOf(candidates) : null,
    unanswerable: Object.values(unanswerableByReason).reduce((sum, { count }) => sum + count, 0),
    unanswerableByReason,
    repeatedIds: repeats[REPEATED_ID]?.count ?? 0,
    repeatedExamples: repeats[REPEATED_EXAMPLE]?.count ?? 0,
    repeats,
  };
}

const hashesOf = ({ question, texts }: Profile): number[] => [hashText(question), ...texts.flatMap(hashRuns)];

async function* hashesIn(
  file: string,
  documents?: Set<string>,
  keep?: (hash: number) => boolean,
): AsyncGenerator<number[]> {
  for await (const profile of readProfiles(file)) {
    if (profile.document !== undefined) documents?.add(profile.document);
    yield keep ? hashesOf(profile).filter(keep) : hashesOf(profile);
  }
}

/** Memory grows with the smaller file: of a larger `other`, only what `file` has too is indexed. */
export async function findOverlap(file: string, other: string): Promise<Overlap> {
  // Opened as examples first, so that a missing file gets a coded error.
  for (const one of [file, other]) await exampleKind(one);
  const otherIsLarger = (await stat(other)).size > (await stat(file)).size;
  const documents = new Set<string>();
  const inOther = await indexHashes(
    hashesIn(other, documents, otherIsLarger ? await indexHashes(hashesIn(file)) : undefined),
  );

  const overlap = { examples: 0, byDocument: 0, byText: 0 };
  const reasons: Skips = {};
  const shared = new Set<string>();
  for await (const profile of readProfiles(file)) {
    const { id, document } = profile;
    const sameDocument = document !== undefined && documents.has(document);
    const match = hashesOf(profile).findIndex(inOther);
    if (sameDocument) {
      shared.add(document);
      overlap.byDocument++;
      skip(reasons, "from a document that both have", id);
    }
    if (match >= 0) {
      overlap.byText++;
      skip(reasons, match === 0 ? "the same example in both" : `${RUN_LENGTH} words in a row in both`, id);
    }
    if (sameDocument || match >= 0) overlap.examples++;
  }
  return { ...overlap, sharedDocuments: shared.size, reasons };
}
