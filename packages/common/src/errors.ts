/** Where in the user's files a fault lies. Lines count from 1. */
export interface Place {
  file?: string;
  line?: number;
}

export interface Fault extends Place {
  /** A stable, searchable name such as `CBT_NO_BLANK`. */
  code: string;
  cause: string;
  remedy: string;
}

/** A fault in the user's data or run, as opposed to a bug. The command line exits with 1. */
export class ReferentError extends Error {
  readonly code: string;
  readonly fault: Fault;

  constructor(fault: Fault) {
    const place = describePlace(fault);
    super(`${place && `${place}: `}${fault.cause} [${fault.code}]\n  ${fault.remedy}`);
    this.name = new.target.name;
    this.code = fault.code;
    this.fault = fault;
  }
}

/** A wrong flag, argument or config key. The command line exits with 2. */
export class UsageError extends ReferentError {}

function describePlace({ file, line }: Place): string {
  if (file === undefined) return line === undefined ? "" : `line ${line}`;
  return line === undefined ? file : `${file}:${line}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Quotes users' text for a message, shortened and with control characters escaped. */
export function excerpt(text: string, length = 60): string {
  return JSON.stringify(text.length > length ? `${text.slice(0, length)}…` : text);
}

export function emptyFile(file: string, expected: string): ReferentError {
  return new ReferentError({
    code: "FILE_EMPTY",
    file,
    line: 1,
    cause: `the file holds no ${expected}`,
    remedy: "Check that this is the right file and that it is complete.",
  });
}
