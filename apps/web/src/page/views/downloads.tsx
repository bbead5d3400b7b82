import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Book } from "../../book.ts";
import { EXPORTS, type Export } from "../exports.ts";

export function download(name: string, content: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Downloads({ book, isWhole }: { book: Book; isWhole: boolean }): JSX.Element {
  const [said, say] = useState("");
  const stem = book.name.replace(/\.(txt|md|html?|epub|docx|pdf|srt|vtt|fountain)$/i, "");
  async function copy({ label, of }: Export): Promise<void> {
    try {
      await navigator.clipboard.writeText(of(book).replace(/^\ufeff/, ""));
      say(`Copied: ${label}.`);
    } catch {
      say("The browser did not let this page copy. Download it instead.");
    }
  }
  return (
    <>
      <ul class="exports">
        {EXPORTS.map((one) => (
          <li key={one.label}>
            <span>{one.label}</span>
            <button
              type="button"
              disabled={!isWhole}
              aria-label={`Copy: ${one.label}`}
              onClick={() => copy(one)}
            >
              Copy
            </button>
            <button
              type="button"
              disabled={!isWhole}
              aria-label={`Download: ${one.label}`}
              onClick={() => download(`${stem}.${one.ending}`, one.of(book), one.type)}
            >
              Download
            </button>
          </li>
        ))}
        <li>
          <span>The text itself</span>
          <button
            type="button"
            aria-label="Download: The text itself"
            onClick={() => download(`${stem}.txt`, book.text)}
          >
            Download
          </button>
        </li>
      </ul>
      <p class="note" role="status">
        {isWhole
          ? said || "Each has your corrections."
          : "These are ready once the whole text has been read."}
      </p>
    </>
  );
}
