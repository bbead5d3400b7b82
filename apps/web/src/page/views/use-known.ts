import { useMemo, useRef } from "preact/hooks";
import { type Outcome, outcomeOf } from "../log/moves.ts";
import { type Known, knownFrom } from "../people.ts";
import type { Answered } from "../work/desk.ts";

const NOTHING = knownFrom({
  analysis: { chapters: [], entities: [], quotes: [], characters: [], anaphors: [] },
  script: { chapters: [], characters: [], narration: { voice: "" }, doubts: [] },
  people: [],
  edges: [],
  marks: [],
  rivals: [],
  log: [],
  misfits: {},
  isWhole: false,
});

/** The answers, and how a correction has made them differ from those that were shown just before. */
export function useKnown(answered?: Answered): { known: Known; outcome?: Outcome } {
  const last = useRef<{ known?: Known; isShown?: boolean }>({});
  return useMemo(() => {
    const { known: before, isShown } = last.current;
    const known = answered && knownFrom(answered, before);
    last.current = { known: known ?? before, isShown: known !== undefined };
    if (!known) return { known: NOTHING };
    const outcome = isShown && before?.isWhole === known.isWhole ? outcomeOf(before, known) : undefined;
    return { known, outcome: outcome?.made.length || outcome?.undone.length ? outcome : undefined };
  }, [answered]);
}

/** The last that there was, so that a card and what is typed in it stay while the answers change under it. */
export function useLast<Value>(value: Value | undefined): Value | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}
