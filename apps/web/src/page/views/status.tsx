import type { JSX } from "preact";
import { explain } from "../work/explain.ts";
import type { Analysing } from "../work/use-analysis.ts";

/** How far the analysis has got, or why it has stopped. */
export function Status({
  progress,
  trouble,
  isPartial,
  cancel,
  retry,
}: Analysing & { cancel(): void; retry(): void }): JSX.Element | null {
  if (trouble?.code === "cancelled") {
    return (
      <div class="bar status" role="status">
        <p>Stopped. {isPartial ? "Only the opening has answers." : "There are no answers yet."}</p>
        <button type="button" onClick={retry}>
          Start again
        </button>
      </div>
    );
  }
  if (trouble) {
    return (
      <div class="bar problem" role="alert">
        <p>{explain(trouble)}</p>
        <button type="button" onClick={retry}>
          Try again
        </button>
      </div>
    );
  }
  if (!progress) return null;
  const isFetching = "fetched" in progress;
  return (
    <div class="bar status">
      <label for="progress">
        {isFetching
          ? `Downloading the models, ${(progress.fetched / 1e6).toFixed(1)} MB`
          : `Reading${isPartial ? " the rest" : ""}`}
      </label>
      <progress id="progress" value={isFetching ? 0 : progress.progress} />
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
