import { cleaned } from "@referent/common";
import { Presets, SingleBar } from "cli-progress";
import type { Progress } from "referent/node";
import { notice } from "./command.ts";
import { count, duration } from "./format.ts";

export interface ProgressBar {
  /** Shows the fraction that is done, if that is known, and a few words. */
  show(fraction: number | undefined, detail: string): void;
  /** Shows how training goes. */
  update(progress: Progress): void;
  /** Prints a line that stays, above the bar. */
  note(message: string): void;
  clear(): void;
}

/** Quick work shows no bar. */
const DELAY_MS = 500;
/** Where standard error is not a terminal, a line this often stands in for the bar. */
const LOG_MS = 30_000;

function describeTraining({ epoch, loss, examplesPerSecond, secondsLeft }: Progress): string {
  const speed = `${count(examplesPerSecond)} examples/s`;
  return `${duration(secondsLeft)} left  ${speed}  epoch ${epoch.toFixed(2)}  loss ${loss.toFixed(3)}`;
}

export function progressBar(stream: NodeJS.WriteStream = process.stderr): ProgressBar {
  let quietSince = performance.now();
  let bar: SingleBar | undefined;

  function show(fraction: number | undefined, detail: string): void {
    if (performance.now() - quietSince < (stream.isTTY ? DELAY_MS : LOG_MS)) return;
    const done = Math.min(fraction ?? 0, 1);
    const text = cleaned(fraction === undefined ? detail : `${Math.floor(100 * done)}%  ${detail}`);
    if (!stream.isTTY) {
      notice(text);
      quietSince = performance.now();
    } else if (bar) bar.update(done, { text });
    else {
      const format = fraction === undefined ? "{text}" : "{bar} {text}";
      const options = {
        stream,
        format,
        barsize: 20,
        linewrap: true,
        clearOnComplete: true,
        forceRedraw: true,
      };
      bar = new SingleBar(options, Presets.shades_classic);
      bar.start(1, done, { text });
    }
  }

  function clear(): void {
    bar?.stop();
    bar = undefined;
  }

  return {
    show,
    clear,
    update: (progress) => show(progress.step / progress.totalSteps, describeTraining(progress)),
    note(message) {
      clear();
      notice(message);
    },
  };
}
