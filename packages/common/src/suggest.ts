import didYouMean, { ThresholdTypeEnums } from "didyoumean2";

/** The one of `known` that `name` is most likely a misspelling of, if any is close. */
export function nearestTo(
  name: string,
  known: readonly string[],
  edits = Math.max(2, name.length / 3),
): string | undefined {
  return (
    didYouMean(name, known, { thresholdType: ThresholdTypeEnums.EDIT_DISTANCE, threshold: edits }) ??
    undefined
  );
}

/** A remedy for a misspelt name: the nearest of `known` if one is close, else all of them. */
export function suggest(name: string, known: readonly string[]): string {
  const nearest = nearestTo(name, known);
  return nearest === undefined ? `Use one of: ${known.join(", ")}.` : `Did you mean "${nearest}"?`;
}
