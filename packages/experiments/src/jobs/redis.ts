import { hostname } from "node:os";
import { messageOf, ReferentError, UsageError } from "@referent/common";
import { Redis } from "ioredis";

export const QUEUE_NAME = "referent";

const CONNECT_MS = 3_000;
const RECONNECT_MS = 500;

function parseAddress(address: string): URL {
  try {
    const url = new URL(address);
    decodeURIComponent(url.username + url.password);
    const database = url.pathname + url.search + url.hash;
    if (url.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(database)) return url;
  } catch {}
  // The address is not quoted, since any part of a malformed one may be the password.
  throw new UsageError({
    code: "QUEUE_ADDRESS",
    cause: "the queue's address is not redis://[[user]:password@]host[:port][/database]",
    remedy:
      "Write it like redis://localhost:6379, or rediss://… for TLS. Percent-encode symbols in a password.",
  });
}

/** The address without its user and password, for messages. */
export function describeQueue(address: string): string {
  const { protocol, host, pathname } = parseAddress(address);
  return `${protocol}//${host}${pathname}`;
}

export function queueFault(address: string, error: unknown): ReferentError {
  const problem = (error as NodeJS.ErrnoException).code ?? messageOf(error);
  // Only a reply's first word is shown, since a server may quote the command, password and all.
  const reply = (error as Error).name === "ReplyError" ? problem.split(" ")[0] : undefined;
  return new ReferentError(
    reply === undefined
      ? {
          code: "QUEUE_UNREACHABLE",
          cause: `cannot reach the queue at ${describeQueue(address)} (${problem})`,
          remedy:
            "Start Redis or Valkey there, and give the command again. Without --queue, jobs run locally.",
        }
      : {
          code: "QUEUE_REFUSED",
          cause: `the queue at ${describeQueue(address)} answered ${reply}`,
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
export async function connect(address: string, patience: number | null): Promise<Redis> {
  parseAddress(address);
  let connected = false;
  const redis = new Redis(address, {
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
