import { fileSource } from "@referent/common/node";
import { FORMATS } from "@referent/text";
import { readInput } from "@referent/text/node";
import { analyse, type Call, type CallOptions, chunks, rewrite } from "referent";
import { z } from "zod";
import type { JobType, PlannedJob } from "../planned-job.ts";
import { isAnalysed, writeResult } from "./analysis-result.ts";

const CALLS: Record<string, Call<CallOptions, { warnings?: string[] }>> = { analyse, rewrite, chunks };

/** One text to analyse. It is plain JSON with absolute paths, so any process can take it. */
export const analysisJobSchema = z.object({
  /** 2 has `call`, which a worker of an earlier release would pass over. */
  formatVersion: z.literal([1, 2]),
  /** By default `analyse`. */
  call: z.enum(["analyse", "rewrite", "chunks"]).optional(),
  kind: z.literal("analysis"),
  label: z.string(),
  source: z.string(),
  result: z.string(),
  key: z.string(),
  reading: z.object({
    format: z.enum(FORMATS).optional(),
    encoding: z.string().optional(),
    turns: z.boolean().optional(),
  }),
  /** Those of the call, which checks them. */
  options: z.record(z.string(), z.unknown()),
});

export type AnalysisJob = z.infer<typeof analysisJobSchema>;

const analysis: JobType<AnalysisJob> = {
  module: import.meta.url,
  async run({ reading, options, ...place }, { signal, onNotice, onFraction }) {
    if (await isAnalysed(place)) return;
    const { source } = place;
    const { input, format } = await readInput(fileSource(source), reading);
    const found = await CALLS[place.call ?? "analyse"](input, {
      ...options,
      ...reading,
      format,
      file: source,
      signal,
      onProgress: onFraction,
    });
    for (const warning of found.warnings ?? []) onNotice?.(`warning: ${warning}`);
    await writeResult(place, found);
  },
};

export default analysis;

export const isAnalysis = (job: PlannedJob): job is PlannedJob<AnalysisJob> => job.type === analysis;
