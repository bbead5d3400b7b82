import type { JSX } from "preact";
import type { Trouble } from "../../replies.ts";
import { describeDownload, explain } from "../work/explain.ts";
import type { Headway } from "../work/use-reading.ts";

interface Props {
  headway?: Headway;
  trouble?: Trouble;
  /** What has answers so far. */
  answered: "nothing" | "opening" | "whole";
  cancel(): void;
  retry(): void;
  /** Only while the larger models are chosen. */
  goQuick?(): void;
}

const STOPPED = {
  nothing: "There are no answers yet.",
  opening: "Only the opening has answers.",
  whole: "The text must be read again before it can be corrected or saved from.",
};

function describe({ done, fetched, download }: Headway, isPartial: boolean): [string, number | undefined] {
  if (download)
    return [describeDownload(download), download.bytes > 0 ? download.received / download.bytes : undefined];
  if (fetched) return [`Downloading the models, ${(fetched / 1e6).toFixed(1)} MB`, done || undefined];
  return [
    `Reading${isPartial ? " the rest" : ""}${done > 0 ? `, ${Math.floor(100 * done)}%` : ""}`,
    done || undefined,
  ];
}

/** How far the reading has got, or why it has stopped. */
export function Status({ headway, trouble, answered, cancel, retry, goQuick }: Props): JSX.Element | null {
  if (trouble) {
    const isStopped = trouble.code === "cancelled";
    return (
      <div class={isStopped ? "bar status" : "bar problem"} role={isStopped ? "status" : "alert"}>
        <p>{isStopped ? `Stopped. ${STOPPED[answered]}` : explain(trouble)}</p>
        <button type="button" onClick={retry}>
          {isStopped ? "Start again" : "Try again"}
        </button>
        {goQuick && (
          <button type="button" onClick={goQuick}>
            Use the quick models
          </button>
        )}
      </div>
    );
  }
  if (!headway) return null;
  const [words, share] = describe(headway, answered === "opening");
  return (
    <div class="bar status">
      <label for="progress">{words}</label>
      {/* One without a value shows that something is happening, and no more. */}
      {share === undefined ? <progress key="busy" id="progress" /> : <progress id="progress" value={share} />}
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
