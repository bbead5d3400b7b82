import type { TaskEntry } from "../entry.ts";
import { reader } from "../reader/entry.ts";
import type { ReaderScores } from "../reader/predictions.ts";
import { type JointReaderConfig, jointReaderConfigSchema, jointReaderPresets } from "./config.ts";
import { jointReaderTask } from "./task.ts";

export const jointReader = {
  name: "joint-reader",
  schema: jointReaderConfigSchema,
  presets: jointReaderPresets,
  vocabularies: () => [],
  examples: "cloze",
  annotator: (config) => config.annotator,
  partner: (config) => config.reader,
  task: jointReaderTask,
  metrics: reader.metrics,
  describe: reader.describe,
  report: {
    rightOrWrong: true,
    breakdowns: reader.report.breakdowns.map(({ note, ...breakdown }) => breakdown),
    passageNote: reader.report.passageNote,
  },
} satisfies TaskEntry<JointReaderConfig, ReaderScores>;
