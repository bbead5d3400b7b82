/** From `start` up to but not including `end`. It counts tokens or characters, as its holder says. */
export interface Span {
  start: number;
  end: number;
}

/** The index of the first span that ends after `position`. The spans are in order and do not overlap. */
export function spanIndexAt(spans: readonly Span[], position: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle].end > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The spans that may overlap a run. The last may start at or after its end. */
export const spansNear = <S extends Span>(spans: readonly S[], { start, end }: Span): S[] =>
  spans.slice(spanIndexAt(spans, start), spanIndexAt(spans, end) + 1);
