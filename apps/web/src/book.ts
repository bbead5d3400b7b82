import type { AnalyseResult, TextResult } from "referent";

/** A text with all that the page shows of it. The analysis has its `script` and `edits`. */
export interface Book extends TextResult {
  name: string;
  analysis: AnalyseResult;
}

/** A fault as it crosses from a worker or the server to the page. */
export interface Trouble {
  /** A `ReferentError`'s, or one of the page's own in lower case. */
  code: string;
  cause: string;
  remedy?: string;
}

/** What a call sends back: any number of the first two, and then one of the others. */
export type Reply = { progress: number } | { fetched: number } | { json: string } | { trouble: Trouble };

export type CallName = "analyse" | "fill";
