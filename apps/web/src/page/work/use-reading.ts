// Has the worker read a text, unless that has been done and kept.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Tier } from "referent";
import type { Download, Progress, Trouble } from "../../replies.ts";
import { kept, type ReadingKey } from "../state/readings.ts";
import type { Source } from "../state/sources.ts";
import { ask, BUILD } from "./ask.ts";
import type { Desk } from "./desk.ts";
import type { Reading } from "./use-answers.ts";

export interface Headway {
  done: number;
  fetched?: number;
  download?: Download;
}

interface State extends Partial<Reading> {
  /** Only while the text is being read. */
  headway?: Headway;
  trouble?: Trouble;
}

export interface Underway extends State {
  scope: string;
  cancel(): void;
  retry(): void;
}

/** A longer text gets answers for its opening first. With loading the models, that takes as long as this much. */
const SHORT_TEXT = 20_000;

function deskInWorker(key: ReadingKey, text: string, isWhole: boolean): Desk {
  return {
    isWhole,
    answer: async (log) => JSON.parse(await ask("answer", { key, text, log })),
    file: (log, request, { onProgress } = {}) =>
      ask("file", { key, text, log, request }, undefined, (one) => "done" in one && onProgress?.(one.done)),
  };
}

/** `isStopped` is asked as a reading is about to start. Nothing is done without a `tier`. */
export function useReading(source: Source, tier: Tier | undefined, isStopped: () => boolean): Underway {
  const { id, revision, text } = source;
  const scope = `${revision} ${tier}`;
  const [state, setState] = useState<State>({});
  const [tries, setTries] = useState(0);
  const attempt = useMemo(() => new AbortController(), [scope, tries]);

  useEffect(() => {
    if (!tier || text === "") return;
    const key = { id, tier, stamp: `${revision} ${BUILD}` };
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, attempt.signal]);
    const update = (change: State): unknown =>
      left.signal.aborted || setState((old) => ({ ...old, ...change }));
    /** `from` and `to` are its part of the bar. */
    async function read(isWhole: boolean, from: number, to: number): Promise<void> {
      let done = from;
      await ask("read", { key, content: source, isWhole }, signal, (progress: Progress) => {
        if ("done" in progress) done = Math.max(done, from + (to - from) * progress.done);
        update({ headway: { ...progress, done } });
      });
      update({ desk: deskInWorker(key, text, isWhole) });
    }
    async function start(): Promise<void> {
      const json = await kept<string>("answers", key);
      if (json) update({ first: JSON.parse(json) });
      else if (!isStopped()) update({ headway: { done: 0 } });
      if (await ask("resume", { key, text }, signal))
        return void update({ desk: deskInWorker(key, text, true) });
      if (isStopped()) attempt.abort();
      else update({ headway: { done: 0 } });
      const opening = !json && text.length > SHORT_TEXT ? SHORT_TEXT / (SHORT_TEXT + text.length) : 0;
      if (opening > 0) await read(false, 0, opening);
      await read(true, opening, 1);
    }
    setState((old) => (old.scope === scope ? { ...old, trouble: undefined } : { scope }));
    start().then(
      () => update({ headway: undefined }),
      (trouble: Trouble) => update({ trouble, headway: undefined }),
    );
    return () => left.abort();
  }, [attempt]);

  return {
    ...(state.scope === scope && state),
    scope,
    cancel: () => attempt.abort(),
    retry: () => setTries(tries + 1),
  };
}
