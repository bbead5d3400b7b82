import type { ParserScores, TaggerScores } from "@referent/models";
import * as report from "@referent/report/node";

/** @deprecated Import it from `@referent/report/node`. */
export const writeReport = report.writeReport;

/** @deprecated Import it from `@referent/report/node`. */
export type ReportOptions = report.ReportOptions;

/** @deprecated Import it from `@referent/report/node`. */
export type WrittenReport = report.WrittenReport;

/** @deprecated Use what `headlineOf` of `@referent/models` returns. */
export interface Headline {
  metric: "accuracy" | "success@1" | "bracket F1" | "tag accuracy" | "PERSON F1";
  score: number;
}

/** @deprecated It guesses among four tasks. Use `headlineOf(entryOf(config).metrics, scores)` of `@referent/models`. */
export function headlineOf(scores: report.Scores): Headline {
  const { accuracy, successAt, f1, tagAccuracy, person } = scores as report.Scores &
    Partial<Pick<ParserScores, "f1"> & TaggerScores>;
  if (accuracy !== undefined) return { metric: "accuracy", score: accuracy };
  if (successAt) return { metric: "success@1", score: successAt[1] ?? 0 };
  if (f1 !== undefined) return { metric: "bracket F1", score: f1 };
  return typeof tagAccuracy === "number"
    ? { metric: "tag accuracy", score: tagAccuracy }
    : { metric: "PERSON F1", score: person?.f1 ?? 0 };
}
