import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  text: string;
  label: string;
  write(text: string): void;
  apply(text: string): void;
  /** Leaves the editor, and keeps what was written for later. */
  leave(): void;
}

/** A browser's text box takes seconds to lay out a book, so one that is pasted goes straight into the text. */
const LONGEST_PASTE = 30_000;

export function Editor({ text, label, write, apply, leave }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Escape") leave();
    if (key === "Enter" && (ctrlKey || metaKey)) apply(box.current?.value ?? text);
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_PASTE || !box.current) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current;
    apply(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  return (
    <div class="editor">
      <label for="draft">{label}</label>
      {/* A browser's spelling checker may send text to its maker. */}
      <textarea
        id="draft"
        ref={box}
        dir="auto"
        spellcheck={false}
        autocomplete="off"
        aria-describedby="hint"
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      <div class="bar actions">
        <p id="hint" class="note">
          Write ___ for a missing word.
          <span class="for-keyboards"> Ctrl+Enter reads the text. Escape keeps your changes for later.</span>
        </p>
        <button type="button" onClick={leave}>
          Later
        </button>
        <button type="button" class="primary" onClick={() => apply(text)}>
          Read it
        </button>
      </div>
    </div>
  );
}
