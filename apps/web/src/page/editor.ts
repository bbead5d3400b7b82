import { byId } from "./dom.ts";
import { SAMPLE } from "./sample.ts";

/** A text area takes seconds to lay out a book, so a paste of this length is read without being shown there. */
const LONG_PASTE = 50_000;

/** Wires up the ways in which a text comes in. `read` is given each new one. */
export function startEditor(current: () => string, read: (text: string) => void): void {
  const draft = byId<HTMLTextAreaElement>("draft");
  const isOpen = (): boolean => !byId("editing").hidden;

  function open(text: string): void {
    byId("reading").hidden = true;
    byId("editing").hidden = false;
    draft.value = text;
    draft.setCustomValidity("");
    draft.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function close(): void {
    byId("editing").hidden = true;
    byId("reading").hidden = false;
    byId("passage").focus({ preventScroll: true });
  }

  function submit(): void {
    draft.setCustomValidity(draft.value.trim() === "" ? "Paste or type some text first." : "");
    if (!draft.reportValidity()) return;
    read(draft.value);
    close();
  }

  byId("edit").addEventListener("click", () => open(current()));
  byId("paste").addEventListener("click", () => open(""));
  byId("sample").addEventListener("click", () => open(SAMPLE));
  byId("cancel").addEventListener("click", close);
  byId("read").addEventListener("click", submit);
  draft.addEventListener("input", () => draft.setCustomValidity(""));
  draft.addEventListener("keydown", ({ key, ctrlKey, metaKey, isComposing }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) submit();
    if (key === "Escape" && !isComposing) close();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.trim() === "" || event.target instanceof HTMLInputElement) return;
    if (isOpen() && (draft.value !== "" || text.length < LONG_PASTE)) return;
    event.preventDefault();
    read(text);
    close();
  });
}
