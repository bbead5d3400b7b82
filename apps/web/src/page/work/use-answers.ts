import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Trouble, troubleOf } from "../../replies.ts";
import type { Correction } from "../log/correction.ts";
import type { Answered, Desk } from "./desk.ts";

export interface Reading {
  /** Tells one wording of a text, and one tier, from another. Answers of another scope are never shown. */
  scope: string;
  desk?: Desk;
  /** Answers that were kept, to show until the desk has others. */
  first?: Answered;
}

export interface Answering {
  answered?: Answered;
  /** Whether the answers obey the corrections as they are now. */
  isCurrent: boolean;
  trouble?: Trouble;
}

/** Keeps the answers in step with the corrections. Those made while the decoder is busy go to it together. */
export function useAnswers({ scope, desk, first }: Reading, log: Correction[], isPaused = false): Answering {
  const [state, setState] = useState<{
    scope?: string;
    answered?: Answered;
    failed?: [Desk, string, Trouble];
  }>({});
  const isBusy = useRef(false);
  const answered = (state.scope === scope && state.answered) || first;
  const wanted = useMemo(() => JSON.stringify(log), [log]);
  const obeyed = useMemo(() => JSON.stringify(answered?.log), [answered]);
  const [failedDesk, failedLog, trouble] = state.failed ?? [];
  const hasFailed = desk && failedDesk === desk && failedLog === wanted;
  const isDue = obeyed !== wanted || (desk?.isWhole && !answered?.isWhole);

  useEffect(() => {
    if (!desk || !isDue || hasFailed || isPaused || isBusy.current) return;
    isBusy.current = true;
    desk
      .answer(log)
      .then(
        (next) => ({ scope, answered: next }),
        (error) => ({ scope, answered, failed: [desk, wanted, troubleIn(error)] as [Desk, string, Trouble] }),
      )
      .then((next) => {
        isBusy.current = false;
        setState(next);
      });
  });

  return { answered, isCurrent: obeyed === wanted, trouble: hasFailed ? trouble : undefined };
}

/** The worker rejects with a trouble, and the offline page's desk with an error. */
export const troubleIn = (error: unknown): Trouble =>
  error instanceof Error ? troubleOf(error) : (error as Trouble);
