// The keyboard among marks. A page has hundreds, so Tab stops at one of them, and the arrows move among the rest.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const MARKS = '[role="button"]';
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Enter and Space, for what plays a button and is none. */
export function pressByKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if ((event.key !== "Enter" && event.key !== " ") || !target.matches(MARKS)) return;
  event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

export function useMarkKeys(box: RefObject<HTMLElement | null>) {
  const all = (): HTMLElement[] => [...(box.current?.querySelectorAll<HTMLElement>(MARKS) ?? [])];
  const last = useRef<Element | null>(null);
  /** Tab stops at the mark that last had the focus, or else at the first. */
  function placeStop(): void {
    const stop = last.current?.isConnected ? last.current : all()[0];
    const old = box.current?.querySelector('[tabindex="0"]');
    if (old !== stop) old?.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
  }
  useLayoutEffect(placeStop);
  return {
    onFocusIn({ target }: FocusEvent): void {
      if ((target as Element).matches(MARKS)) last.current = target as Element;
      placeStop();
    },
    onKeyDown(event: KeyboardEvent): void {
      pressByKey(event);
      const marks = all();
      const at = marks.indexOf(event.target as HTMLElement);
      const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (at < 0 || !STEPS[key] || altKey || ctrlKey || metaKey || shiftKey) return;
      // Up and down go to the nearest mark of another paragraph.
      const isFar = key === "ArrowUp" || key === "ArrowDown";
      const ahead = STEPS[key] > 0 ? marks.slice(at + 1) : marks.slice(0, at).reverse();
      ahead.find((mark) => !isFar || mark.closest("p") !== marks[at].closest("p"))?.focus();
      event.preventDefault();
    },
  };
}

/**
 * After a press, something else may lie under the pointer or have the focus. So the second click of a double
 * click does nothing, and nor does a key that is held down, except on what is meant to be pressed repeatedly.
 */
export const pressesOnce = {
  onClickCapture(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");
    if (event.detail < 2 || !button || button.closest("[data-repeats]")) return;
    event.stopPropagation();
    event.preventDefault();
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (!event.repeat || event.key !== "Enter" || target.closest("textarea, [data-repeats]")) return;
    event.stopPropagation();
    event.preventDefault();
  },
};
