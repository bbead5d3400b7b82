// Analyses many texts, into a result a file.
import { mkdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, ReferentError, UsageError } from "@referent/common";
import { explained, fingerprint } from "@referent/common/node";
import type { Reading } from "@referent/text/node";
import type { AnalyseOptions, ChunksOptions, RewriteOptions } from "referent";
import { keyOf } from "./jobs/job.ts";
import { call, type PlannedJob } from "./jobs/planned-job.ts";
import { runJobs, withRunner } from "./jobs/run-jobs.ts";
import analysis, { type AnalysisJob } from "./jobs/types/analysis.ts";
import { isAnalysed } from "./jobs/types/analysis-result.ts";

export interface LibraryOptions
  extends Reading,
    Pick<AnalyseOptions, "tier" | "cast" | "fixed" | "anaphors" | "script" | "edits" | "signal">,
    Pick<RewriteOptions & ChunksOptions, "style" | "threshold" | "clauses" | "size"> {
  /** What answers each text: `analyse` by default. It is given those of the options that it takes. */
  call?: "analyse" | "rewrite" | "chunks";
  /** For `rewrite` and `chunks`: a coreference model's name or folder. */
  model?: string;
  /** A text's result is its `name` with `.json` added, below `out`. */
  texts: { file: string; name: string }[];
  out: string;
  /** A `redis://` address, to hand the texts to `referent worker`s. */
  queue?: string;
  onNotice?(message: string): void;
  onProgress?(fraction: number): void;
}

export interface LibraryResult {
  out: string;
  analysed: number;
  /** Those whose result was there, for the same text, options and release. */
  skipped: number;
  failed: { file: string; error: string }[];
}

function refuseSharedNames(texts: LibraryOptions["texts"]): void {
  const owners = new Map<string, string>();
  for (const { file, name } of texts) {
    const other = owners.get(name.toLowerCase());
    owners.set(name.toLowerCase(), file);
    if (other === undefined) continue;
    const remedy = "Name the folder above both, or rename one.";
    throw new UsageError({
      code: "DOCUMENT_REPEATED",
      file,
      cause: `its result would have the same name as that of ${other}`,
      remedy,
    });
  }
}

/** In a fixed order, since a result's key is a hash of them. */
function optionsOf(library: LibraryOptions): Record<string, unknown> {
  const {
    tier = "small",
    cast,
    fixed,
    anaphors = true,
    script,
    edits,
    style,
    threshold,
    clauses,
    size,
    model,
  } = library;
  if (library.call === "rewrite") return { tier, cast, fixed, style, threshold, model, clauses };
  if (library.call === "chunks") return { tier, cast, fixed, style, threshold, model, size };
  return { tier, cast, fixed, anaphors, script, edits };
}

async function plan(
  text: LibraryOptions["texts"][number],
  library: LibraryOptions,
): Promise<PlannedJob<AnalysisJob>> {
  const { format, encoding, turns } = library;
  const [reading, options] = [
    { format, encoding, turns: turns === false ? turns : undefined },
    optionsOf(library),
  ];
  const key = keyOf([await fingerprint(text.file), reading, options]);
  const [label, result] = [text.name.replaceAll("\\", "/"), resolve(join(library.out, `${text.name}.json`))];
  await explained(mkdir(dirname(result), { recursive: true }), library.out);
  const job = call(analysis, {
    ...((library.call ?? "analyse") === "analyse"
      ? { formatVersion: 1 }
      : { formatVersion: 2, call: library.call }),
    kind: "analysis",
    label,
    source: resolve(text.file),
    result,
    key,
    reading,
    options,
  });
  return { ...job, name: keyOf(result), label: text.file, key, needs: [], outputs: [result] };
}

/** Skips the texts that are done. One that fails does not stop the rest. */
export async function analyseLibrary(options: LibraryOptions): Promise<LibraryResult> {
  const { texts, out, queue, signal, onNotice, onProgress } = options;
  refuseSharedNames(texts);
  const tally: LibraryResult = { out, analysed: 0, skipped: 0, failed: [] };
  function fail(file: string, error: string): void {
    tally.failed.push({ file, error });
    onNotice?.(`error: ${error.includes(file) ? error : `${file}: ${error}`}`);
  }
  const jobs: PlannedJob[] = [];
  for (const text of texts) {
    try {
      const job = await plan(text, options);
      if (await isAnalysed(job.input)) tally.skipped++;
      else jobs.push(job);
    } catch (error) {
      if (!(error instanceof ReferentError)) throw error;
      fail(text.file, messageOf(error));
    }
  }
  if (jobs.length === 0) return tally;
  let ended = 0;
  await withRunner({ queue, onNotice, jobs: queue === undefined ? 1 : undefined }, jobs.length, (runner) =>
    runJobs(jobs, runner, {
      queue,
      signal,
      onNotice,
      onFraction: (_, fraction) => onProgress?.((ended + fraction) / jobs.length),
      async onEnd({ label }, outcome) {
        if (outcome.status === "failed") fail(label, outcome.error);
        else tally.analysed++;
        onProgress?.(++ended / jobs.length);
      },
    }),
  );
  return tally;
}
