import { z } from "zod";

const share = z.number().min(0).max(1);
const examples = z.int().nonnegative();
const successAt = z.record(z.string(), share);

const byName = <S extends z.ZodType>(schema: S): z.ZodType<Map<string, z.output<S>>> =>
  z
    .record(z.string(), schema)
    .default({})
    .transform((record) => new Map(Object.entries(record)));

const groupSchema = z.object({
  examples,
  accuracy: share.optional(),
  successAt: successAt.optional(),
  hasPositive: share.optional(),
  baselines: z.object({ tag: successAt, previousSentence: share.nullable() }).optional(),
});

/** The parts of a reader's or a ranker's scores that a report shows. */
export const reportedScoresSchema = groupSchema.extend({
  byAnswerKind: byName(groupSchema),
  byAnaphorType: byName(groupSchema),
  byShellNoun: byName(groupSchema),
});

export type GroupScores = z.infer<typeof groupSchema>;
export type Scores = z.infer<typeof reportedScoresSchema>;

/** Picks one figure out of a run's scores, with the number of examples behind it. */
export type Measure = (scores: Scores) => { examples: number; share?: number | null } | undefined;

export const overall =
  (pick: (scores: Scores) => number | null | undefined): Measure =>
  (scores) => ({ examples: scores.examples, share: pick(scores) });

export const topAnswerShare = ({ accuracy, successAt }: GroupScores): number | undefined =>
  accuracy ?? successAt?.["1"];

/** A reader's accuracy, or a ranker's success@1. */
export const topAnswer = overall(topAnswerShare);
