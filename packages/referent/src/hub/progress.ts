import { Presets, SingleBar } from "cli-progress";

/** How much of one encoder has come. The first report has `received` 0, and states the size. */
export interface DownloadProgress {
  encoder: string;
  received: number;
  bytes: number;
}

/** A request has failed, and will be made again. */
export interface DownloadRetry {
  cause: string;
  /** How long the hub has asked to be left alone first, or 0. */
  seconds: number;
}

export interface ProgressDisplay {
  update(progress: DownloadProgress): void;
  retry(retry: DownloadRetry): void;
  stop(): void;
}

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

/** States the size on standard error, then shows a bar there, or a line now and then if it is no terminal. */
export function progressDisplay(): ProgressDisplay {
  const format = "{bar} {percentage}%  {value} of {total} MB  {eta_formatted} left";
  const bar = new SingleBar(
    { format, barsize: 20, linewrap: true, noTTYOutput: true, notTTYSchedule: 30_000 },
    Presets.shades_classic,
  );
  return {
    update({ encoder, received, bytes }) {
      if (received > 0) return bar.update(megabytes(received));
      process.stderr.write(
        `Downloading ${encoder} (${megabytes(bytes)} MB) into the Hugging Face cache, once.\n`,
      );
      bar.start(megabytes(bytes), 0);
    },
    retry({ cause, seconds }) {
      // A shorter wait is over before it can be read about.
      if (seconds > 0)
        process.stderr.write(`${bar.isActive ? "\n" : ""}Waiting ${seconds} s, as ${cause}.\n`);
    },
    stop: () => bar.stop(),
  };
}
