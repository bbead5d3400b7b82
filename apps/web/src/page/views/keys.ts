// The keyboard among marks. A page has hundreds, so Tab stops at one of them, and the arrows move among the rest.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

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
  useLayoutEffect(() => {
    if (!box.current?.querySelector('[tabindex="0"]')) all()[0]?.setAttribute("tabindex", "0");
  });
  return {
    onFocusIn({ target }: FocusEvent): void {
      if (!(target as Element).matches(MARKS)) return;
      box.current?.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      (target as Element).setAttribute("tabindex", "0");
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
