import { isIP } from "node:net";
import { hostname } from "node:os";
import { messageOf, ReferentError, UsageError } from "@referent/common";
import { Redis, type RedisOptions } from "ioredis";

export const QUEUE_NAME = "referent";

const USUAL_PORT = 6379;
const CONNECT_MS = 3_000;
const RECONNECT_MS = 500;

export interface QueueAddress {
  /** Without the user and password, for messages. */
  shown: string;
  /** The client gets these and never the text, which it would read by rules of its own. */
  parts: Pick<RedisOptions, "host" | "port" | "username" | "password" | "db" | "tls">;
}

function partsOf(url: URL): QueueAddress["parts"] {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return {
    host,
    port: Number(url.port || USUAL_PORT),
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    db: Number(url.pathname.slice(1)),
    // A server that hosts several names picks its certificate by the one that it is sent.
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
  };
}

export function parseAddress(address: string): QueueAddress {
  try {
    const url = new URL(address);
    const database = url.pathname + url.search + url.hash;
    if (url.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(database)) {
      return { shown: `${url.protocol}//${url.host}${url.pathname}`, parts: partsOf(url) };
    }
  } catch {}
  // The address is not quoted, since any part of a malformed one may be the password.
  throw new UsageError({
    code: "QUEUE_ADDRESS",
    cause: "the queue's address is not redis://[[user]:password@]host[:port][/database]",
    remedy:
      "Write it like redis://localhost:6379, or rediss://… for TLS. Percent-encode symbols in a password.",
  });
}

export function queueFault({ shown }: QueueAddress, error: unknown): ReferentError {
  const problem = (error as NodeJS.ErrnoException).code ?? messageOf(error);
  // Only a reply's first word is shown, since a server may quote the command, password and all.
  const reply = (error as Error).name === "ReplyError" ? problem.split(" ")[0] : undefined;
  return new ReferentError(
    reply === undefined
      ? {
          code: "QUEUE_UNREACHABLE",
          cause: `cannot reach the queue at ${shown} (${problem})`,
          remedy:
            "Start Redis or Valkey there, and give the command again. Without --queue, jobs run locally.",
        }
      : {
          code: "QUEUE_REFUSED",
          cause: `the queue at ${shown} answered ${reply}`,
          remedy: "Check the user, password and database number in the address, and the server's log.",
        },
  );
}

export function notShared(path: string): ReferentError {
  return new ReferentError({
    code: "FOLDER_NOT_SHARED",
    file: path,
    cause: `the machine ${hostname()} cannot see this`,
    remedy: "Mount the data and the output folder at the same path on every machine.",
  });
}

/** Connects or fails within seconds. After that, a command outlasts `patience` reconnections, or any number if null. */
export async function connect(address: QueueAddress, patience: number | null): Promise<Redis> {
  let connected = false;
  const redis = new Redis({
    ...address.parts,
    lazyConnect: true,
    disconnectTimeout: 0,
    maxRetriesPerRequest: patience,
    commandTimeout: patience === null ? undefined : 2 * patience * RECONNECT_MS,
    retryStrategy: () => (connected ? RECONNECT_MS : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MS);
      redis.on("error", reject).connect().then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    throw queueFault(address, error);
  } finally {
    clearTimeout(timer);
  }
  connected = true;
  return redis;
}
