import type { JSX } from "preact";
import type { Page } from "../pages.ts";

export function Pager({
  pages,
  index,
  turnTo,
}: {
  pages: Page[];
  index: number;
  turnTo(place: number): void;
}): JSX.Element {
  const go = (to: number): void => turnTo(pages[Math.max(0, Math.min(to, pages.length - 1))].start);
  return (
    <nav class="bar pager" aria-label="Pages" data-repeats>
      <button type="button" disabled={index === 0} onClick={() => go(index - 1)}>
        Previous
      </button>
      <label>
        Page{" "}
        <input
          key={index}
          type="number"
          min={1}
          max={pages.length}
          defaultValue={index + 1}
          onChange={(event) => go(Math.round(event.currentTarget.valueAsNumber) - 1 || 0)}
        />{" "}
        of {pages.length}
      </label>
      <button type="button" disabled={index === pages.length - 1} onClick={() => go(index + 1)}>
        Next
      </button>
    </nav>
  );
}
