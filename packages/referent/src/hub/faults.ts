import { messageOf, ReferentError } from "@referent/common";
import type { Response } from "undici";

const AHEAD =
  "Run `referent download` with a connection, or copy the Hugging Face cache from a computer that has it.";

export function offline(file: string, cause: string): ReferentError {
  return new ReferentError({ code: "DOWNLOAD_OFFLINE", file, cause, remedy: AHEAD });
}

export function cutOff(file: string, received: number, size: number): ReferentError {
  return new ReferentError({
    code: "DOWNLOAD_CUT_OFF",
    file,
    cause: `the download kept breaking off, and reached ${received} of ${size} bytes`,
    remedy: "Check the connection, and run the command again. It will carry on from there.",
  });
}

export function wrongHash(file: string, found: string, expected: string, remedy: string): ReferentError {
  const cause = `this file's hash is ${found}, and should be ${expected}`;
  return new ReferentError({ code: "DOWNLOAD_WRONG_HASH", file, cause, remedy });
}

export function otherWeights(file: string, found: string, expected: string): ReferentError {
  const remedy = "These are not the weights that the model was trained with. Get those, or train it again.";
  return wrongHash(file, found, expected, remedy);
}

export function badSetting(setting: string, cause: string, remedy: string): ReferentError {
  return new ReferentError({ code: "DOWNLOAD_BAD_SETTING", file: setting, cause, remedy });
}

/** What there is to do depends on whether the hub will not, cannot now, or is no hub. */
function remedyFor(status = 0): string {
  if (status === 403) return "Check HF_TOKEN or the saved login, and any proxy.";
  if (status === 429) return "The hub has had too many requests from here. Try again later.";
  if (status === 408 || status >= 500) return "The hub is busy or down. Try again in a few minutes.";
  return "Check HF_ENDPOINT and any proxy, or try again later.";
}

export function refused(file: string, cause: string, status?: number): ReferentError {
  const remedy = remedyFor(status);
  return new ReferentError({ code: "DOWNLOAD_REFUSED", file, cause, remedy });
}

/** The hub counts requests over five minutes, so it has no reason to ask for more. */
const LONGEST_WAIT_SECONDS = 300;

/** Why one request failed: the server's answer, or with no `status` the connection. */
export class Setback extends Error {
  status?: number;
  /** How long the server asks to be left alone. */
  seconds = 0;

  static of(error: unknown): Setback {
    if (error instanceof Setback) return error;
    return new Setback(messageOf((error as Error).cause ?? error) || messageOf(error));
  }

  static ofAnswer({ status, headers }: Response): Setback {
    const after =
      headers.get("retry-after") ??
      /\bt=(\d+)/.exec(status === 429 ? (headers.get("ratelimit") ?? "") : "")?.[1] ??
      "0";
    const seconds = Number.isNaN(Number(after)) ? (Date.parse(after) - Date.now()) / 1000 : Number(after);
    return Object.assign(new Setback(`status ${status}`), { status, seconds: Math.ceil(seconds) || 0 });
  }

  /** Whether the same request may succeed soon. */
  get isPassing(): boolean {
    const { status = 500, seconds } = this;
    return (status === 408 || status === 429 || status >= 500) && seconds <= LONGEST_WAIT_SECONDS;
  }
}

/** Words a request's last failure. */
export function explainRequest({ status, seconds, message }: Setback, file: string): ReferentError {
  if (status === undefined)
    return offline(file, `this is not in the cache, and the hub cannot be reached (${message})`);
  const wait = seconds > 0 ? `, and asks for a wait of ${seconds} seconds` : "";
  // The hub answers 401 for a name that does not exist, so as not to reveal private ones.
  if (status !== 404 && status !== 401)
    return refused(file, `the hub answered with ${message}${wait}`, status);
  return new ReferentError({
    code: "DOWNLOAD_NOT_FOUND",
    file,
    cause: `there is no such folder here, and no such file on the hub (${message})`,
    remedy: "Check the name, and that HF_TOKEN or the saved login is valid. A private model needs one.",
  });
}
