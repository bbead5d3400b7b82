import { open } from "node:fs/promises";
import { toJson } from "@referent/common";
import { fileSource, refuseExisting, writeAtomic } from "@referent/common/node";
import { FORMATS } from "@referent/text";
import { readInput } from "@referent/text/node";
import { analyse } from "referent";
import { z } from "zod";
import type { JobType, PlannedJob } from "../planned-job.ts";

/** One text to analyse. It is plain JSON with absolute paths, so any process can take it. */
export const analysisJobSchema = z.object({
  formatVersion: z.literal(1),
  kind: z.literal("analysis"),
  /** The text's path below its library. */
  label: z.string(),
  source: z.string(),
  result: z.string(),
  /** A hash of the text and the options, with which the result starts. */
  key: z.string(),
  reading: z.object({ format: z.enum(FORMATS).optional(), encoding: z.string().optional() }),
  /** Those of `analyse`, which checks them. */
  options: z.record(z.string(), z.unknown()),
});

export type AnalysisJob = z.infer<typeof analysisJobSchema>;

/** The key that a result starts with. Nothing if there is no such file, or it is somebody else's. */
export async function keyIn(result: string): Promise<string | undefined> {
  const file = await open(result).catch(() => undefined);
  const { buffer } = (await file?.read(Buffer.alloc(32)).finally(() => file.close())) ?? {};
  return /^\{"key":"([0-9a-f]{12})"/.exec(String(buffer))?.[1];
}

const analysis: JobType<AnalysisJob> = {
  module: import.meta.url,
  async run({ label, source, result, key, reading, options }, { signal, onNotice, onFraction }) {
    const overwrite = (await keyIn(result)) !== undefined;
    refuseExisting(result, { overwrite });
    const { input, format } = await readInput(fileSource(source), reading);
    const found = await analyse(input, { ...options, format, file: source, signal, onProgress: onFraction });
    for (const warning of found.warnings ?? []) onNotice?.(`warning: ${warning}`);
    await writeAtomic(result, `${toJson({ key, file: label, ...found })}\n`, { overwrite: true });
  },
};

export default analysis;

export const isAnalysis = (job: PlannedJob): job is PlannedJob<AnalysisJob> => job.type === analysis;
