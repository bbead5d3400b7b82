// A browser keeps a page's texts under its address, so the port must be the same each time, or the reader be told.
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { ReferentError } from "@referent/common";
import { LOOPBACK, type PageServer, servePage } from "./server.ts";

export interface Served extends PageServer {
  /** False where another `referent serve` has the port, and is used as it is. */
  isOwn?: boolean;
  warning?: string;
}

/** How many ports are tried in turn before any free one will do. */
const NEARBY = 10;
const PATIENCE_MS = 2000;

async function isReferent(port: number): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const asking = request({
    host: LOOPBACK,
    port,
    method: "HEAD",
    path: "/api/analyse",
    agent: false,
    signal,
  });
  try {
    const [{ statusCode, headers }] = (await once(asking.end(), "response")) as [IncomingMessage];
    return statusCode === 204 && headers["cross-origin-embedder-policy"] === "require-corp";
  } catch {
    return false;
  }
}

/** Serves the page on its usual port, or else on the first that is free after it. */
export async function serveNear(usual: number, folder?: string): Promise<Served> {
  const warning = `another program has port ${usual}. The texts that you saved there are safe, and show again once it is free.`;
  for (let port = usual; port < usual + NEARBY; port++) {
    const moved = port === usual ? {} : { warning };
    try {
      return { ...(await servePage(port, folder, port === usual ? undefined : usual)), ...moved };
    } catch (error) {
      if (!(error instanceof ReferentError) || error.code !== "PORT_IN_USE") throw error;
    }
    if (await isReferent(port))
      return { url: `http://${LOOPBACK}:${port}/`, close: async () => {}, isOwn: false, ...moved };
  }
  return { ...(await servePage(0, folder, usual)), warning };
}
