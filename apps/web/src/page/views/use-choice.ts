import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Span } from "../pages.ts";
import type { Choice, View } from "./view.ts";

/** Fills a blank, or says in a reader's words why it could not. `say` tells of a long wait. */
export type Filler = (
  blank: Span,
  signal: AbortSignal,
  say: (note: string) => void,
) => Promise<Pick<Extract<Choice, { kind: "blank" }>, "filling" | "problem">>;

const show = (selector: string, block: ScrollLogicalPosition): unknown =>
  document.querySelector(selector)?.scrollIntoView({ block });

/** What is chosen, with the scrolling and the moves of the focus that go with it. */
export function useChoice(
  text: string,
  turnTo: (place: number) => void,
  fill?: Filler,
): Pick<View, "choice" | "choose"> & { close(): void } {
  const [state, setState] = useState<{ choice?: Choice; text?: string; fill?: Filler; hasTurned?: boolean }>(
    {},
  );
  const opener = useRef<HTMLElement | null>(null);
  // Offsets mean nothing in another wording, and a blank's answer is one model's.
  const isStale = state.text !== text || (state.choice?.kind === "blank" && state.fill !== fill);
  const choice = isStale ? undefined : state.choice;

  function choose(chosen: Choice | undefined, place?: number): void {
    if (!document.activeElement?.closest("#details")) opener.current = document.activeElement as HTMLElement;
    if (place !== undefined) turnTo(place);
    setState({ choice: chosen, text, fill, hasTurned: place !== undefined });
  }

  /** The focus goes back to the mark that is chosen now, or else to what opened the card. */
  function close(): void {
    const own = opener.current?.isConnected && opener.current !== document.body ? opener.current : undefined;
    const mark = document.querySelector<HTMLElement>('#passage [aria-pressed="true"]');
    const back = own && !own.closest("#passage") ? own : (mark ?? own ?? document.getElementById("text"));
    back?.focus({ preventScroll: true });
    setState({});
  }

  useLayoutEffect(() => {
    if (state.hasTurned) show(choice ? "#place" : "#text", choice ? "center" : "start");
    if (choice?.kind === "anaphor") show("#passage .antecedent", "nearest");
    show('#passage [aria-pressed="true"]', "nearest");
    if (choice) document.querySelector("aside")?.scrollTo(0, 0);
    const isInside = document.activeElement?.closest("#details");
    if (!isInside && (choice || state.hasTurned))
      document.getElementById(choice ? "details" : "passage")?.focus({ preventScroll: true });
  }, [state.hasTurned && state, choice?.kind === "blank" ? choice.start : choice]);

  const isOpen = choice !== undefined;
  useLayoutEffect(() => {
    const left = new AbortController();
    if (isOpen) addEventListener("keydown", ({ key }) => key === "Escape" && close(), left);
    return () => left.abort();
  }, [isOpen]);

  const unfilled = choice?.kind === "blank" && !choice.filling && !choice.problem ? choice : undefined;
  useEffect(() => {
    if (!unfilled) return;
    const left = new AbortController();
    const update = (found: object): unknown =>
      left.signal.aborted || setState({ text, fill, choice: { ...unfilled, ...found } });
    fill?.(unfilled, left.signal, (note) => update({ note })).then(update);
    return () => left.abort();
  }, [unfilled?.start]);

  return { choice, choose, close };
}
