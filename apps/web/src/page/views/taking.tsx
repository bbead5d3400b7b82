import { FORMAT_EXTENSIONS } from "@referent/text";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../work/explain.ts";
import type { MadeFile } from "../work/files.ts";
import { troubleIn } from "../work/use-answers.ts";

interface Props {
  label: string;
  /** Of the book. */
  name: string;
  canCopy?: boolean;
  isReady: boolean;
  make(onProgress: (done: number) => void): Promise<MadeFile>;
}

function download(name: string, { ending, type, content }: MadeFile): string {
  const extension = FORMAT_EXTENSIONS.find((one) => name.toLowerCase().endsWith(one)) ?? "";
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  const stem = name.slice(0, name.length - extension.length);
  Object.assign(document.createElement("a"), { href, download: `${stem}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "Downloaded.";
}

const copy = ({ content }: MadeFile): Promise<string> =>
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(String(content).replace(/^\ufeff/, "")))
    .then(
      () => "Copied.",
      () => "The browser did not let this page copy. Download it instead.",
    );

/** The buttons that copy or download one thing, and how that went. */
export function Taking({ label, name, canCopy, isReady, make }: Props): JSX.Element {
  const [{ said, isBusy }, setState] = useState({ said: "", isBusy: false });
  async function take(use: (file: MadeFile) => Promise<string> | string): Promise<void> {
    if (isBusy) return;
    const working = (done = 0): void =>
      setState({ said: `Making it…${done > 0 ? ` ${Math.floor(100 * done)}%` : ""}`, isBusy: true });
    working();
    const outcome = await make(working).then(use, (error) => explain(troubleIn(error)));
    setState({ said: outcome, isBusy: false });
  }
  return (
    <span class="taking">
      <span class="note" role="status">
        {said}
      </span>
      {canCopy && (
        <button type="button" disabled={!isReady} aria-label={`Copy: ${label}`} onClick={() => take(copy)}>
          Copy
        </button>
      )}
      <button
        type="button"
        disabled={!isReady}
        aria-label={`Download: ${label}`}
        onClick={() => take((file) => download(name, file))}
      >
        Download
      </button>
    </span>
  );
}
