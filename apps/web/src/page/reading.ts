import type { Anaphor, FillResult, Quote } from "referent";
import { ask } from "./ask.ts";
import { overlaps, type Page, type Span } from "./pages.ts";

/** Neither field is set while the worker is busy with it. */
export interface Outcome<Value> {
  value?: Value;
  problem?: string;
}

export interface Blank extends Span {
  /** Asked for when the blank is first chosen, as that loads another model. */
  filling?: Outcome<FillResult>;
}

export type Question = Anaphor | Blank;

/** One page, and what is known of it so far. All offsets index `text`. */
export interface Reading {
  /** The page, after its lead-in. */
  text: string;
  shown: Span;
  quotes: Outcome<Quote[]>;
  anaphors: Outcome<Anaphor[]>;
  blanks: Blank[];
  chosen?: Question;
  /** Which of the chosen anaphor's antecedents is highlighted, from 0. */
  rank: number;
}

export interface Reader {
  reading: Reading;
  choose(question: Question, rank?: number): void;
  stop(): void;
}

const BLANK = /_{3,}/g;

export const isAnaphor = (question: Question): question is Anaphor => "antecedents" in question;

export const isPending = ({ value, problem }: Outcome<unknown>): boolean =>
  value === undefined && problem === undefined;

/** A reader fills one blank at a time. Dots of the same length stand for the others, so offsets hold. */
function withOneBlank(text: string, kept: Span): string {
  return text.replace(BLANK, (run, at) => (at === kept.start ? run : "...".padEnd(run.length)));
}

/** Starts reading a page, and calls `changed` whenever there is more to show. */
export function readPage(whole: string, { from, start, end }: Page, changed: () => void): Reader {
  const text = whole.slice(from, end);
  const shown = { start: start - from, end: end - from };
  const onPage = <One extends Span>(spans: One[]): One[] => spans.filter((span) => overlaps(span, shown));
  const blanks = [...text.matchAll(BLANK)].map((run) => ({
    start: run.index,
    end: run.index + run[0].length,
  }));
  const reading: Reading = { text, shown, quotes: {}, anaphors: {}, blanks: onPage(blanks), rank: 0 };
  const controller = new AbortController();
  const { signal } = controller;

  async function record<Value>(outcome: Outcome<Value>, work: Promise<Value>): Promise<void> {
    try {
      outcome.value = await work;
    } catch (error) {
      outcome.problem = (error as Error).message;
    }
    if (!signal.aborted) changed();
  }

  function choose(question: Question, rank = 0): void {
    reading.chosen = question;
    reading.rank = rank;
    if (!isAnaphor(question) && (!question.filling || question.filling.problem)) {
      question.filling = {};
      record(question.filling, ask("fill", withOneBlank(text, question), signal));
    }
    changed();
  }

  async function findQuotes(): Promise<Quote[]> {
    return onPage((await ask("speakers", text, signal)).quotes);
  }

  async function findAnaphors(): Promise<Anaphor[]> {
    const found = onPage((await ask("resolve", text, signal)).anaphors);
    const first = found[0] ?? reading.blanks[0];
    if (first && !reading.chosen && !signal.aborted) choose(first);
    return found;
  }

  record(reading.quotes, findQuotes());
  record(reading.anaphors, findAnaphors());
  return { reading, choose, stop: () => controller.abort() };
}
