import { HubApiError } from "@huggingface/hub";
import { messageOf, ReferentError } from "@referent/common";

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
    remedy: "Check the connection, and run the command again.",
  });
}

export function wrongHash(file: string, found: string, expected: string, remedy: string): ReferentError {
  const cause = `this file's hash is ${found}, and should be ${expected}`;
  return new ReferentError({ code: "DOWNLOAD_WRONG_HASH", file, cause, remedy });
}

export function refused(file: string, cause: string): ReferentError {
  const remedy = "Check HF_TOKEN and HF_ENDPOINT, or try again later.";
  return new ReferentError({ code: "DOWNLOAD_REFUSED", file, cause, remedy });
}

/** Whether the same request may succeed a moment later. */
export function isTransient(error: unknown): boolean {
  if (error instanceof HubApiError) return error.statusCode === 429 || error.statusCode >= 500;
  return !(error instanceof ReferentError);
}

/** Words a request's last failure. */
export function explainRequest(error: unknown, file: string): ReferentError {
  if (error instanceof ReferentError) return error;
  if (!(error instanceof HubApiError)) {
    const reason = messageOf((error as Error).cause ?? error) || messageOf(error);
    return offline(file, `this is not in the cache, and the hub cannot be reached (${reason})`);
  }
  // The hub answers 401 for a name that does not exist, so as not to reveal private ones.
  if (error.statusCode !== 404 && error.statusCode !== 401)
    return refused(file, `the hub answered with status ${error.statusCode}`);
  return new ReferentError({
    code: "DOWNLOAD_NOT_FOUND",
    file,
    cause: `there is no such folder here, and no such file on the hub (status ${error.statusCode})`,
    remedy: "Check the name. A private model needs a valid HF_TOKEN.",
  });
}
