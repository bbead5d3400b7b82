// What crosses from the worker or the server to the page.

export interface Trouble {
  /** A `ReferentError`'s, or one of the page's own in lower case. */
  code: string;
  cause: string;
  remedy?: string;
  line?: number;
}

/** How the server's download of the larger models goes. `bytes` is 0 until the hub has told it. */
export interface Download {
  received: number;
  bytes: number;
  /** Since the last byte came. */
  silentSeconds: number;
  /** Only once the pace is known. */
  secondsLeft?: number;
  /** Why a request is being made again, and how long the hub has asked it to wait. */
  retry?: { cause: string; seconds: number };
}

/** The share of the work that is done, the bytes of the quick models so far, or the larger ones' download. */
export type Progress = { done: number } | { fetched: number } | { download: Download };

/** What a call sends back: any number of the first, and then one of the others. */
export type Reply<Result = unknown> = { progress: Progress } | { result: Result } | { trouble: Trouble };

export type CallName = "analyse" | "fill";

/** How many words are offered for a blank. */
export const FILLINGS = 5;

export function troubleOf(error: unknown): Trouble {
  const { fault, message = String(error) } = Object(error) as { fault?: Trouble; message?: string };
  return fault
    ? { code: fault.code, cause: fault.cause, remedy: fault.remedy, line: fault.line }
    : { code: "crashed", cause: message };
}

/** An error that `troubleOf` gives back as it is. */
export const failure = (fault: Trouble): Error => Object.assign(new Error(fault.cause), { fault });
