import type { ParserScores, TaggerScores } from "@referent/models";
import type { Scores } from "@referent/report/node";

/** The figure that chose a run's best model. */
export interface Headline {
  metric: "accuracy" | "success@1" | "bracket F1" | "tag accuracy" | "PERSON F1";
  score: number;
}

/** Stored scores do not name their task, so it is told by which figures they have. */
export function headlineOf(scores: Scores): Headline {
  const { accuracy, successAt, f1, tagAccuracy, person } = scores as Scores &
    Partial<Pick<ParserScores, "f1"> & TaggerScores>;
  if (accuracy !== undefined) return { metric: "accuracy", score: accuracy };
  if (successAt) return { metric: "success@1", score: successAt[1] ?? 0 };
  if (f1 !== undefined) return { metric: "bracket F1", score: f1 };
  return typeof tagAccuracy === "number"
    ? { metric: "tag accuracy", score: tagAccuracy }
    : { metric: "PERSON F1", score: person?.f1 ?? 0 };
}
