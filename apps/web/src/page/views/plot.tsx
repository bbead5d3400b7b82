import type { JSX } from "preact";

const BARS = 60;
const HEIGHT = 10;

interface Props {
  /** Offsets in the text. */
  places: number[];
  length: number;
  /** An offset to mark. */
  here?: number;
}

/** Where in the book something appears, from the first page on the left to the last on the right. */
export function Plot({ places, length, here }: Props): JSX.Element {
  const counts = new Array<number>(BARS).fill(0);
  for (const place of places) counts[Math.floor((BARS * place) / length)]++;
  const most = Math.max(...counts);
  const bars = counts.map((count, i) =>
    count > 0 ? `M${i + 0.1} ${HEIGHT}v${-HEIGHT * Math.sqrt(count / most)}h0.8V${HEIGHT}z` : "",
  );
  const [first, last] = [places[0], places.at(-1)].map(
    (place = 0) => `${Math.round((100 * place) / length)}%`,
  );
  const label = places.length > 0 ? `Appears from ${first} to ${last} of the way through` : "Does not appear";
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${BARS} ${HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <path d={bars.join("")} />
      {here !== undefined && <path class="here" d={`M${(BARS * here) / length} 0V${HEIGHT}`} />}
    </svg>
  );
}
