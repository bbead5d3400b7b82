// Small things that several views are made of.
import { count } from "@referent/common";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Span } from "../pages.ts";
import { percent } from "./view.ts";

/** The inside of a row: some words, and how likely they are, if that is known. */
export const Share = ({ words, share }: { words: string; share?: number }): JSX.Element => (
  <>
    <span class="wording">{words}</span>
    {share !== undefined && (
      <>
        <span class="note">{percent(share)}</span>
        <span class="share" style={{ "--share": share }} />
      </>
    )}
  </>
);

const AROUND = 44;

/** Some words of the text, between a few of those around them. */
export function InContext({ text, span: { start, end } }: { text: string; span: Span }): JSX.Element {
  const before = text.slice(Math.max(0, start - AROUND), start);
  const after = text.slice(end, end + AROUND);
  return (
    <span class="wording excerpt">
      {start > AROUND ? before.replace(/^\S*\s+/, "… ") : before}
      <b>{text.slice(start, end)}</b>
      {end + AROUND < text.length ? after.replace(/\s+\S*$/, " …") : after}
    </span>
  );
}

export function clipped(words: string, most = 90): string {
  const line = words.slice(0, 4 * most).replace(/\s+/g, " ");
  return line.length > most ? `${line.slice(0, most).replace(/\s\S*$/, "")} …` : line;
}

interface ListProps<Item> {
  items: Item[];
  empty?: string;
  first?: number;
  draw(item: Item): ComponentChildren;
  /** For rows that hold what is being typed. */
  keyOf?(item: Item): string | number;
}

/** A book has thousands of entities, so a list grows only when it is asked to. */
export function List<Item>({ items, empty, first = 25, draw, keyOf }: ListProps<Item>): JSX.Element | null {
  const [limit, setLimit] = useState(first);
  if (items.length === 0) return empty ? <p class="note">{empty}</p> : null;
  return (
    <>
      <ul class="rows">
        {items.slice(0, limit).map((item, i) => (
          <li key={keyOf?.(item) ?? i}>{draw(item)}</li>
        ))}
      </ul>
      {items.length > limit && (
        <button type="button" class="more" onClick={() => setLimit(limit + 4 * first)}>
          Show more of {count(items.length)}
        </button>
      )}
    </>
  );
}

interface TabsProps<Name> {
  label: string;
  names: readonly Name[];
  current: Name;
  choose(name: NoInfer<Name>): void;
}

export const Tabs = <Name extends string>({
  label,
  names,
  current,
  choose,
}: TabsProps<Name>): JSX.Element => (
  <nav class="tabs" aria-label={label}>
    {names.map((name) => (
      <button key={name} type="button" aria-pressed={name === current} onClick={() => choose(name)}>
        {name}
      </button>
    ))}
  </nav>
);

/** A link that moves the keyboard, and leaves the address, which names the open text. */
export const Skip = ({ to, children }: { to: string; children: string }): JSX.Element => (
  <a
    class="skip"
    href={`#${to}`}
    onClick={(event) => {
      event.preventDefault();
      document.getElementById(to)?.focus();
    }}
  >
    {children}
  </a>
);
