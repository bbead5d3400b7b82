import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnalyseResult } from "referent";
import type { Span } from "../pages.ts";
import type { Choice, View } from "./view.ts";

/** Fills a blank, or says in a reader's words why it could not. */
export type Filler = (
  blank: Span,
  signal: AbortSignal,
) => Promise<Pick<Extract<Choice, { kind: "blank" }>, "filling" | "problem">>;

const show = (selector: string, block: ScrollLogicalPosition): unknown =>
  document.querySelector(selector)?.scrollIntoView({ block });

/** What is chosen, with the scrolling and the moves of the focus that go with it. */
export function useChoice(
  analysis: AnalyseResult | undefined,
  turnTo: (place: number) => void,
  fill?: Filler,
): Pick<View, "choice" | "choose"> & { close(): void } {
  const [state, setState] = useState<{ choice?: Choice; of?: AnalyseResult; hasTurned?: boolean }>({});
  const opener = useRef<Element | null>(null);
  // Indices mean nothing in a new analysis.
  const choice = state.of === analysis || state.choice?.kind === "blank" ? state.choice : undefined;

  function choose(chosen: Choice | undefined, place?: number): void {
    if (!document.activeElement?.closest("#details")) opener.current = document.activeElement;
    if (place !== undefined) turnTo(place);
    setState({ choice: chosen, of: analysis, hasTurned: place !== undefined });
  }

  function close(): void {
    setState({});
    const back = opener.current?.isConnected ? opener.current : document.getElementById("passage");
    (back as HTMLElement | null)?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    if (state.hasTurned) show(choice ? "#place" : "#text", choice ? "center" : "start");
    if (choice?.kind === "anaphor") show("#passage .antecedent", "nearest");
    show('#passage [aria-pressed="true"]', "nearest");
    const isInside = document.activeElement?.closest("#details");
    if (!isInside && (choice || state.hasTurned))
      document.getElementById(choice ? "details" : "passage")?.focus({ preventScroll: true });
  }, [state]);

  useEffect(() => {
    if (!choice) return;
    const left = new AbortController();
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal: left.signal });
    if (choice.kind === "blank" && !choice.filling && !choice.problem)
      fill?.(choice, left.signal).then(
        (filled) => left.signal.aborted || setState({ choice: { ...choice, ...filled } }),
      );
    return () => left.abort();
  }, [choice]);

  return { choice, choose, close };
}
