// A stretch of the text as paragraphs, each in its own direction, with whatever is drawn in them.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { paragraphsIn, type Span } from "../pages.ts";
import { useMarkKeys } from "./keys.ts";
import type { View } from "./view.ts";

/** Lines that were broken to fit a width, unlike those of verse or a list, are broken afresh to fit this one. */
const isWrapped = (words: string): boolean =>
  words
    .split("\n")
    .slice(0, -1)
    .every(({ length }) => length > 50 && length < 100);

const LONGEST_HEADING = 120;

export function Prose({
  view,
  shown,
  draw,
}: {
  view: View;
  shown: Span;
  draw(paragraph: Span): ComponentChildren;
}): JSX.Element {
  const { text, chapters } = view;
  const box = useRef<HTMLDivElement>(null);
  const paragraphs = paragraphsIn(text, shown);
  const gap = (from: number, to: number): JSX.Element | false =>
    from < to && <span hidden>{text.slice(from, to)}</span>;
  return (
    <div id="passage" tabIndex={-1} ref={box} {...useMarkKeys(box)}>
      {gap(shown.start, paragraphs[0]?.start ?? shown.end)}
      {paragraphs.map(({ start, end }, i) => {
        const isHeading =
          end - start < LONGEST_HEADING && chapters.some((one) => start <= one.start && one.start < end);
        return (
          <p
            key={start}
            dir="auto"
            class={isHeading ? "heading" : isWrapped(text.slice(start, end)) ? "" : "lines"}
          >
            {draw({ start, end })}
            {gap(end, paragraphs[i + 1]?.start ?? shown.end)}
          </p>
        );
      })}
    </div>
  );
}

interface MarkProps {
  kind: string;
  isChosen: boolean;
  label?: string;
  /** Drawn by the style sheet, so that copying a passage gives only the text. */
  tag?: string;
  press(): void;
  children?: ComponentChildren;
}

export const Pressable = ({ kind, isChosen, label, tag, press, children }: MarkProps): JSX.Element => (
  // biome-ignore lint/a11y/useSemanticElements lint/a11y/useKeyWithClickEvents: a button cannot wrap with its line, and Prose hears the keys.
  <span
    role="button"
    tabIndex={-1}
    class={kind}
    aria-pressed={isChosen}
    aria-label={label}
    data-label={tag}
    onClick={press}
  >
    {children}
  </span>
);
