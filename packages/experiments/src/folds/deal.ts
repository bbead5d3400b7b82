import { excerpt, type Place, ReferentError, suggest, UsageError } from "@referent/common";
import { dealDocuments, planFolds } from "@referent/corpus";
import { z } from "zod";
import type { DataFile } from "../jobs/job.ts";
import { linesByDocument } from "./documents.ts";

export const MOST_FOLDS = 1000;

export const dealingSchema = z.strictObject({
  count: z.int().min(2).max(MOST_FOLDS),
  /** Fixes which documents go to which fold. */
  seed: z.int().nonnegative().default(1),
  /** The split whose documents are dealt. Any other documents in `train` are never held out. */
  of: z.string().default("train"),
});

export type Dealing = z.output<typeof dealingSchema>;

/** How one set of splits is cut into folds. A split that is in neither list is used whole by every fold. */
export interface CrossValidation {
  /** Each fold's documents. */
  heldOut: string[][];
  /** Without a `valid` split: for each fold, the training documents that are set aside to choose its checkpoint. */
  inner?: string[][];
  /** The splits that shape a model, and so lose its fold's documents. */
  seen: string[];
  /** The splits on which a model is scored for its own fold's documents, with the folds that have any. */
  pooled: { split: string; folds: number[] }[];
}

type Splits = Record<string, DataFile>;

/** The examples that a fold is scored on go by this name, unless a split of the user's covers them. */
export const HELD_OUT = "held-out";
/** Of a fold's training examples. */
const INNER_SHARE = 0.1;

async function countByDocument(file: string): Promise<{ sizes: Map<string, number>; unnamed: number }> {
  const sizes = new Map<string, number>();
  let unnamed = 0;
  for await (const { document, named } of linesByDocument(file)) {
    sizes.set(document, (sizes.get(document) ?? 0) + 1);
    if (!named) unnamed++;
  }
  return { sizes, unnamed };
}

/** For each fold, the documents of `train` to validate on. None of them is among those that it holds out. */
export async function innerSplits(train: string, heldOut: string[][], seed = 1): Promise<string[][]> {
  const { sizes } = await countByDocument(train);
  return heldOut.map((documents) => {
    const left = new Map(sizes);
    for (const document of documents) left.delete(document);
    if (left.size < 2) {
      throw new ReferentError({
        code: "SPLIT_TOO_FEW_DOCUMENTS",
        file: train,
        cause: `a fold has ${left.size} document(s) to train on, and needs another to choose its checkpoint`,
        remedy: "Ask for more folds, give validation examples, or make the examples from more documents.",
      });
    }
    const parts = dealDocuments(left, [1 - INNER_SHARE, INNER_SHARE], seed);
    return [...parts].flatMap(([document, part]) => (part === 1 ? [document] : []));
  });
}

export const INNER_NOTE =
  "A tenth of each fold's training examples was set aside, by document, to choose its checkpoint.";

/** The folds that hold a file's documents. It may have none of the dealt documents, but not only some. */
function foldsHolding(documents: string[], foldOf: Map<string, number>, file: string, of: string): number[] {
  const folds = new Set(documents.flatMap((document) => foldOf.get(document) ?? []));
  const stranger = documents.find((document) => !foldOf.has(document));
  if (folds.size === 0 || stranger === undefined) return [...folds].sort((a, b) => a - b);
  throw new ReferentError({
    code: "FOLDS_OVERLAP",
    file,
    cause: `some of these documents are dealt into folds, and others, such as ${excerpt(stranger)}, are not in ${of}`,
    remedy: "Put the others in a split of their own, or add them to the split that is dealt.",
  });
}

/** Deals whole documents into folds of about equal size. The splits that it returns include any that it adds. */
export async function dealFolds(
  named: Splits,
  { count, seed, of }: Dealing,
  place: Place,
): Promise<{ splits: Splits; crossValidation: CrossValidation; notes: string[] }> {
  if (!Object.hasOwn(named, of)) {
    const cause = `there is no split ${excerpt(of)} to deal into folds`;
    throw new UsageError({ ...place, code: "SPLIT_MISSING", cause, remedy: suggest(of, Object.keys(named)) });
  }
  const { sizes, unnamed } = await countByDocument(named[of].path);
  if (sizes.size < count) {
    throw new ReferentError({
      code: "SPLIT_TOO_FEW_DOCUMENTS",
      file: named[of].path,
      cause: `${sizes.size} document(s) cannot fill ${count} folds`,
      remedy: "Ask for fewer folds, or make the examples from more documents.",
    });
  }
  const foldOf = dealDocuments(sizes, planFolds(count).shares, seed);
  const heldOut = Array.from({ length: count }, (): string[] => []);
  for (const [document, fold] of foldOf) heldOut[fold].push(document);

  const splits = { ...named };
  const crossValidation: CrossValidation = { heldOut, seen: ["train"], pooled: [] };
  const { seen, pooled } = crossValidation;
  for (const [split, { path }] of Object.entries(named).filter(([name]) => name !== "train")) {
    const documents = [...(await countByDocument(path)).sizes.keys()];
    if (!documents.some((document) => foldOf.has(document))) continue;
    if (split === "valid") seen.push(split);
    else pooled.push({ split, folds: foldsHolding(documents, foldOf, path, of) });
  }
  if (!named.valid) crossValidation.inner = await innerSplits(named.train.path, heldOut, seed);
  if (pooled.length === 0 || (!named.valid && of === "train")) {
    let split = HELD_OUT;
    while (Object.hasOwn(named, split)) split += "-fold";
    splits[split] = named[of];
    pooled.unshift({ split, folds: [...heldOut.keys()] });
  }
  const notes = [
    `Cross-validated in ${count} folds of ${sizes.size.toLocaleString("en")} documents in all.`,
    ...(named.valid ? [] : [INNER_NOTE]),
    ...(unnamed > 0
      ? [`${unnamed.toLocaleString("en")} examples name no document, and were dealt one by one.`]
      : []),
  ];
  return { splits, crossValidation, notes };
}
