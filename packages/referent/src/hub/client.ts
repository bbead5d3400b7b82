import { setTimeout as sleep } from "node:timers/promises";
import { listCommits } from "@huggingface/hub";
import pRetry from "p-retry";
import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from "undici";
import { accessToken, endpoint, proxyFor } from "./environment.ts";
import { cutOff, explainRequest, refused, Setback } from "./faults.ts";
import type { DownloadRetry } from "./progress.ts";

/** One file of a model on the hub. */
export interface RemoteFile {
  name: string;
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
  /** A model's latest commits, newest first. None, from a mirror that does not list them. */
  history(model: string): Promise<string[]>;
  /** The file's bytes from an offset on. It carries on after any number of breaks, as long as more arrive. */
  read(file: RemoteFile, from: number): AsyncGenerator<Uint8Array>;
  close(): Promise<void>;
}

const BACK_OFF = { retries: 3, minTimeout: 500, factor: 3 };
const SILENCE_MILLISECONDS = 60_000;
const MOST_COMMITS = 100;

/** These become names in the cache, so nothing else may pass. */
const COMMIT = /^[0-9a-f]{40}$/;
const HASH = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

function factsOf(label: string, { headers }: Response): Pick<RemoteFile, "commit" | "hash" | "size"> {
  const commit = headers.get("x-repo-commit") ?? "";
  const hash = (headers.get("x-linked-etag") ?? headers.get("etag") ?? "").replace(/^W\/|"/g, "");
  const size = Number(headers.get("x-linked-size") ?? headers.get("content-length"));
  if (COMMIT.test(commit) && HASH.test(hash) && size > 0) return { commit, hash, size };
  throw refused(label, "the server did not give this file's commit, hash and size, as the hub does");
}

/** A client of the hub that the environment names, with its token and through its proxy. */
export async function hubClient(
  signal?: AbortSignal,
  onRetry?: (retry: DownloadRetry) => void,
): Promise<HubClient> {
  const [hubUrl, token] = [endpoint(), await accessToken()];
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyFor("http"),
    httpsProxy: proxyFor("https"),
    headersTimeout: SILENCE_MILLISECONDS,
    bodyTimeout: SILENCE_MILLISECONDS,
  });

  // The token is added here, as the library refuses a mirror's, which does not start with "hf_".
  async function request(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const isHub = new URL(url).origin === new URL(hubUrl).origin;
    const headers = {
      "accept-encoding": "identity",
      ...(token && isHub && { authorization: `Bearer ${token}` }),
      ...(init.headers as object),
    };
    const response = await fetch(url, { ...init, headers, dispatcher, signal });
    if (response.status < 400) return response;
    await response.body?.cancel();
    throw Setback.ofAnswer(response);
  }

  /** Follows redirects within the hub only: one that leaves it carries the headers that describe the file. */
  async function head(url: URL, hops = 5): Promise<Response> {
    const response = await request(url, { method: "HEAD", redirect: "manual" });
    const next = new URL(response.headers.get("location") ?? url, url);
    return next.href !== url.href && next.origin === url.origin && hops > 0 ? head(next, hops - 1) : response;
  }

  async function retrying<T>(attempt: () => Promise<T>, explain: (last: Setback) => Error): Promise<T> {
    async function shouldRetry({ error }: { error: Error }): Promise<boolean> {
      const { isPassing, seconds, status } = error as Setback;
      const cause = status ? `the hub answered with status ${status}` : "the connection to the hub failed";
      if (isPassing && !signal?.aborted) onRetry?.({ cause, seconds: Math.max(0, seconds) });
      if (isPassing && seconds > 0) await sleep(1000 * seconds, undefined, { signal });
      return isPassing;
    }
    try {
      const once = (): Promise<T> => attempt().catch((error) => Promise.reject(Setback.of(error)));
      return await pRetry(once, { ...BACK_OFF, shouldRetry, signal });
    } catch (error) {
      signal?.throwIfAborted();
      throw explain(Setback.of(error));
    }
  }

  /** One request's share. Not the library's `downloadFile`, which takes any answer for the range asked for. */
  async function* bytesOf({ url, size }: RemoteFile, from: number): AsyncGenerator<Uint8Array, never> {
    const { status, headers, body } = await request(url, {
      headers: from > 0 ? { range: `bytes=${from}-${size - 1}` } : {},
    });
    let position = status === 206 ? Number(/\d+/.exec(headers.get("content-range") ?? "")?.[0] ?? from) : 0;
    for await (const chunk of position <= from && body ? body : []) {
      const wanted = chunk.subarray(Math.max(0, from - position), size - position);
      position += chunk.length;
      if (wanted.length > 0) yield wanted;
    }
    throw new Error("the answer lacks the rest of the file");
  }

  return {
    // Not the library's `fileDownloadInfo`, which drops the commit, and the hash of a file that is redirected.
    async describe(model, name, revision) {
      const label = `${model}/${name}`;
      const url = `${hubUrl}/${model}/resolve/${revision}/${name}`;
      const response = await retrying(
        () => head(new URL(url)),
        (last) => explainRequest(last, label),
      );
      return { name, label, url, ...factsOf(label, response) };
    },

    async history(model) {
      const commits: string[] = [];
      const through = request as unknown as typeof globalThis.fetch;
      try {
        for await (const { oid } of listCommits({
          repo: { name: model, type: "model" },
          hubUrl,
          fetch: through,
        }))
          if (commits.push(oid) === MOST_COMMITS) break;
      } catch {
        signal?.throwIfAborted();
      }
      return commits.filter((commit) => COMMIT.test(commit));
    },

    async *read(file, from) {
      let received = from;
      let chunks: ReturnType<typeof bytesOf> | undefined;
      async function next(): Promise<Uint8Array> {
        const open = chunks ?? bytesOf(file, received);
        chunks = undefined;
        const { value } = await open.next();
        chunks = open;
        return value;
      }
      // Each chunk has its own retries, so only failures in a row end a download.
      while (received < file.size) {
        const chunk = await retrying(next, (last) =>
          last.status ? explainRequest(last, file.label) : cutOff(file.label, received, file.size),
        );
        received += chunk.length;
        yield chunk;
      }
    },

    close: () => dispatcher.destroy(),
  };
}
