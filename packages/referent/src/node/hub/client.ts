import { setTimeout as sleep } from "node:timers/promises";
import { downloadFile, HUB_URL, HubApiError } from "@huggingface/hub";
import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from "undici";
import { cutOff, explainRequest, isTransient, refused } from "./faults.ts";

/** One file of a model on the hub. */
export interface RemoteFile {
  /** The model's name and the file's, for messages. */
  label: string;
  url: string;
  commit: string;
  /** A large file's SHA-256, or the SHA-1 that git gives a small one. */
  hash: string;
  size: number;
}

export interface HubClient {
  describe(model: string, name: string, revision: string): Promise<RemoteFile>;
  /** The file's bytes. After a break it carries on from where it was. */
  read(file: RemoteFile): AsyncGenerator<Uint8Array>;
  close(): Promise<void>;
}

/** The wait before each new attempt. */
const RETRY_MILLISECONDS = [500, 2000, 4000];
const SILENCE_MILLISECONDS = 60_000;

/** These become names in the cache, so nothing else may pass. */
const COMMIT = /^[0-9a-f]{40}$/;
const HASH = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

function remoteFile(label: string, url: string, { headers }: Response): RemoteFile {
  const commit = headers.get("x-repo-commit") ?? "";
  const hash = (headers.get("x-linked-etag") ?? headers.get("etag") ?? "").replace(/^W\/|"/g, "");
  const size = Number(headers.get("x-linked-size") ?? headers.get("content-length"));
  if (COMMIT.test(commit) && HASH.test(hash) && size > 0) return { label, url, commit, hash, size };
  throw refused(label, "the server did not give this file's commit, hash and size, as the hub does");
}

/** A client of the hub at HF_ENDPOINT, with HF_TOKEN, through any proxy that the environment names. */
export function hubClient(signal?: AbortSignal): HubClient {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const endpoint = (HF_ENDPOINT || HUB_URL).replace(/\/+$/, "");
  const dispatcher = new EnvHttpProxyAgent({
    headersTimeout: SILENCE_MILLISECONDS,
    bodyTimeout: SILENCE_MILLISECONDS,
  });
  // The token is added here, as the library refuses a mirror's, which does not start with "hf_".
  const always = {
    "accept-encoding": "identity",
    ...(HF_TOKEN && { authorization: `Bearer ${HF_TOKEN.trim()}` }),
  };
  const request = (url: string | URL, init: RequestInit = {}): Promise<Response> =>
    fetch(url, { ...init, headers: { ...always, ...(init.headers as object) }, dispatcher, signal });

  /** Follows redirects within the hub only: one that leaves it carries the headers that describe the file. */
  async function head(url: URL, hops = 5): Promise<Response> {
    const response = await request(url, { method: "HEAD", redirect: "manual" });
    if (response.status >= 400) throw new HubApiError(url.href, response.status);
    const next = new URL(response.headers.get("location") ?? url, url);
    return next.href !== url.href && next.origin === url.origin && hops > 0 ? head(next, hops - 1) : response;
  }

  /** Waits for the next attempt, if there is to be one. */
  async function retries(error: unknown, failures: number): Promise<boolean> {
    signal?.throwIfAborted();
    if (!isTransient(error) || failures === RETRY_MILLISECONDS.length) return false;
    await sleep(RETRY_MILLISECONDS[failures], undefined, { signal });
    return true;
  }

  async function open(
    { label, url, hash, size }: RemoteFile,
    from: number,
  ): Promise<AsyncIterable<Uint8Array>> {
    const blob = await downloadFile({
      repo: label,
      path: "",
      downloadInfo: { url, etag: hash, size },
      xet: false,
      fetch: request as unknown as typeof globalThis.fetch,
    });
    return (blob as Blob).slice(from).stream() as unknown as AsyncIterable<Uint8Array>;
  }

  return {
    // Not the library's `fileDownloadInfo`, which drops the commit, and the hash of a file that is redirected.
    async describe(model, name, revision) {
      const label = `${model}/${name}`;
      const url = `${endpoint}/${model}/resolve/${revision}/${name}`;
      for (let failures = 0; ; failures++) {
        try {
          return remoteFile(label, url, await head(new URL(url)));
        } catch (error) {
          if (!(await retries(error, failures))) throw explainRequest(error, label);
        }
      }
    },

    async *read(file) {
      let received = 0;
      for (let failures = 0; ; failures++) {
        let failure: unknown;
        try {
          for await (const chunk of await open(file, received)) {
            received += chunk.length;
            yield chunk;
            if (received > file.size) break;
          }
        } catch (error) {
          failure = error;
        }
        if (received >= file.size) return;
        if (!(await retries(failure, failures))) throw cutOff(file.label, received, file.size);
      }
    },

    close: () => dispatcher.destroy(),
  };
}
