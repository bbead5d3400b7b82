/** One figure among a task's scores: a share from 0 to 1, of which more is better. */
export interface Metric {
  /** As it stands in a sentence: "accuracy", "bracket F1". */
  name: string;
  /** For a column's heading, where the name is too long: "s@1". */
  short?: string;
  /** Where the scores keep it. A dot reaches inside, as in `successAt.1`. */
  key: string;
  /** The keys of the figures to hold it against, by their labels. */
  baselines?: Record<string, string>;
}

/** The number under a metric's key. Scores that were read from a file may lack it. */
export function figureAt(scores: object, key: string): number | undefined {
  const found = key.split(".").reduce<unknown>((inner, part) => Object(inner)[part], scores);
  return typeof found === "number" ? found : undefined;
}

/** The figure that chooses a run's best model, and its name. */
export function headlineOf(metrics: readonly Metric[], scores: object): { metric: string; score: number } {
  const { name, key } = metrics.find(({ key }) => figureAt(scores, key) !== undefined) ?? metrics[0];
  return { metric: name, score: figureAt(scores, key) ?? 0 };
}
