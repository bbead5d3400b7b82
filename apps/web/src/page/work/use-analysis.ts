import { useEffect, useState } from "preact/hooks";
import type { AnalyseResult, Tier } from "referent";
import type { Trouble } from "../../book.ts";
import { paginate } from "../pages.ts";
import { loadAnalysis, type Source, saveAnalysis } from "../state/sources.ts";
import { ask, type Progress } from "./ask.ts";

export interface Analysing {
  /** What is being analysed, so that an answer for another text is never shown. */
  source?: Source;
  analysis?: AnalyseResult;
  /** The analysis covers only the opening. */
  isPartial?: boolean;
  progress?: Progress;
  trouble?: Trouble;
}

/** A longer text gets answers for its opening first. */
const SHORT_TEXT = 20_000;

const movedBy = (offset: number) => (key: string, value: unknown) =>
  (key === "start" || key === "end") && typeof value === "number" ? value + offset : value;

/** The first chapter, or as much of it as can be read in a moment. */
async function analyseOpening(
  { text, chapters, format }: Source,
  tier: Tier,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<AnalyseResult> {
  const pages = paginate(text, chapters);
  const first = Math.max(
    0,
    pages.findIndex(({ chapter }) => chapter >= 0),
  );
  const { start } = pages[first];
  const { end } = pages[pages[first + 1]?.chapter === pages[first].chapter ? first + 1 : first];
  const task = {
    task: "analyse",
    input: text.slice(start, end),
    format: format === "markdown" || format === "fountain" ? format : "text",
    tier,
  } as const;
  const json = await ask(task, signal, (progress) =>
    onProgress("fetched" in progress ? progress : { progress: 0 }),
  );
  return JSON.parse(json, movedBy(start));
}

/** Analyses a text in the worker, unless that has been done and kept. */
export function useAnalysis(source: Source, tier: Tier): Analysing & { cancel(): void; retry(): void } {
  const [state, setState] = useState<Analysing>({});
  const [attempt, setAttempt] = useState(() => new AbortController());

  useEffect(() => {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, attempt.signal]);
    const update = (change: Analysing): unknown =>
      left.signal.aborted || setState((old) => ({ ...old, ...change }));
    const onProgress = (progress: Progress): unknown => update({ progress });
    async function analyse(): Promise<string> {
      // A page of subtitles may start in the middle of a cue.
      if (source.text.length > SHORT_TEXT && source.format !== "srt" && source.format !== "vtt")
        update({ analysis: await analyseOpening(source, tier, signal, onProgress), isPartial: true });
      const json = await ask(
        { task: "analyse", input: source.file ?? source.text, format: source.format, tier },
        signal,
        onProgress,
      );
      void saveAnalysis(source, tier, json);
      return json;
    }
    setState({ source, progress: { progress: 0 } });
    loadAnalysis(source, tier)
      .then((kept) => kept ?? analyse())
      .then(
        (json) => update({ analysis: JSON.parse(json), isPartial: false, progress: undefined }),
        (trouble: Trouble) => update({ trouble, progress: undefined }),
      );
    return () => left.abort();
  }, [source, tier, attempt]);

  // A cancelled attempt is for one text only.
  useEffect(() => setAttempt((old) => (old.signal.aborted ? new AbortController() : old)), [source, tier]);

  const current = state.source === source ? state : { progress: { progress: 0 } };
  return { ...current, cancel: () => attempt.abort(), retry: () => setAttempt(new AbortController()) };
}
