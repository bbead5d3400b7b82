// Analyses many texts, into a result a file.
import { mkdir, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { messageOf, ReferentError, UsageError } from "@referent/common";
import { explained, fingerprint } from "@referent/common/node";
import type { Reading } from "@referent/text/node";
import type { AnalyseOptions, ChunksOptions, RewriteOptions } from "referent";
import { keyOf } from "./jobs/job.ts";
import { shareCores } from "./jobs/local.ts";
import { call, type PlannedJob } from "./jobs/planned-job.ts";
import { type RunOptions, runJobs, withRunner } from "./jobs/run-jobs.ts";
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
  /** The most that work at once on this machine. By default, all cores. */
  threads?: number;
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

/** A smaller file is read in about the time that a process takes to start. */
const BOOK_BYTES = 100_000;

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
  const [jobs, books] = [[], []] as PlannedJob[][];
  for (const text of texts) {
    try {
      const job = await plan(text, options);
      if (await isAnalysed(job.input)) tally.skipped++;
      else ((await stat(text.file)).size < BOOK_BYTES ? jobs : books).push(job);
    } catch (error) {
      if (!(error instanceof ReferentError)) throw error;
      fail(text.file, messageOf(error));
    }
  }

  const [total, fractions] = [jobs.length + books.length, new Map<PlannedJob, number>()];
  let done = 0;
  function onFraction(job: PlannedJob, fraction: number): void {
    done += fraction - (fractions.get(job) ?? 0);
    fractions.set(job, fraction);
    onProgress?.(Math.min(1, done / total));
  }
  async function run(some: PlannedJob[], place: RunOptions): Promise<void> {
    if (some.length === 0) return;
    const onEnd: RunOptions["onEnd"] = async (job, outcome) => {
      if (outcome.status === "failed") fail(job.label, outcome.error);
      else tally.analysed++;
      onFraction(job, 1);
    };
    await withRunner({ ...place, onNotice }, some.length, (runner) =>
      runJobs(some, runner, { ...place, signal, onNotice, onFraction, onEnd }),
    );
  }

  const { threads = availableParallelism() } = options;
  const atOnce = Math.min(threads, shareCores({}, books.length).jobs);
  if (queue !== undefined) await run([...books, ...jobs], { queue, textsApart: true });
  else {
    // A process for each book leaves no step to one core.
    await run(books, { jobs: atOnce, threads: Math.floor(threads / atOnce), textsApart: atOnce > 1 });
    await run(jobs, { jobs: 1 });
  }
  return tally;
}
