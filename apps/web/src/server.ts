import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, ReferentError } from "@referent/common";
import sirv from "sirv";
import { baseTierHandler, type Refuse } from "./base-tier.ts";
import { CONTENT_SECURITY_POLICY } from "./policy.ts";

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

export const LOOPBACK = "127.0.0.1";
const BUILT_PAGE = fileURLToPath(new URL("../dist/page", import.meta.url));

const HEADERS = {
  "Content-Security-Policy": `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  // Some browsers give WebAssembly shared memory only to an isolated page.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** The URL paths of the page's own files. sirv alone would follow a link out of the folder. */
function pathsIn(folder: string): Set<string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)).split(sep));
  return new Set(["/", ...paths.map((parts) => `/${parts.map(encodeURIComponent).join("/")}`)]);
}

function pageHandler(folder: string, usualPort?: number): RequestListener {
  const paths = pathsIn(folder);
  // In `dev` it looks at the disk for each request, and so outlives a rebuild.
  const serveFile = sirv(resolve(folder), {
    dev: true,
    // An asset's name holds a hash of its content.
    setHeaders: (response, path) =>
      response.setHeader(
        "Cache-Control",
        path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      ),
  });
  const serveCall = baseTierHandler();
  return (request, response) => {
    const { method, url = "/", headers } = request;
    const call = (["analyse", "fill"] as const).find((name) => url === `/api/${name}`);
    const refuse: Refuse = (status, reason) => {
      const allowed = call ? "HEAD, POST" : "GET, HEAD";
      response
        .writeHead(status, { Allow: allowed, "Content-Type": "text/plain", Connection: "close" })
        .end(`${reason}\n`);
    };
    const notFound = (): void => refuse(404, "The page has no such file.");
    response.setHeaders(new Headers(HEADERS));
    if (usualPort) response.setHeader("Referent-Usual-Port", usualPort);
    // Another site may point its own name at this address.
    const isOwnName = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "");
    if (!isOwnName) refuse(403, "Open this page as localhost or 127.0.0.1.");
    else if (call) serveCall(call, request, response, refuse);
    else if (method !== "GET" && method !== "HEAD") refuse(405, "This address takes no data.");
    else if (paths.has(url.split("?")[0])) serveFile(request, response, notFound);
    else notFound();
  };
}

/** Serves the built page to this computer alone. Port 0 takes any free one. The page is told of a `usualPort`. */
export async function servePage(
  port: number,
  folder: string = BUILT_PAGE,
  usualPort?: number,
): Promise<PageServer> {
  if (!existsSync(join(folder, "index.html"))) {
    throw new ReferentError({
      code: "PAGE_NOT_BUILT",
      file: folder,
      cause: "the page has not been built",
      remedy: "Run `pnpm build`.",
    });
  }
  const server = createServer(pageHandler(folder, usualPort));
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    const inUse = error.code === "EADDRINUSE";
    throw new ReferentError({
      code: inUse ? "PORT_IN_USE" : "PORT_REFUSED",
      cause: inUse ? `port ${port} is in use` : `port ${port} cannot be opened (${messageOf(error)})`,
      remedy: "Choose another with --port, or give --port 0 for any free one.",
    });
  });
  const { address, port: chosen } = server.address() as AddressInfo;
  return {
    url: `http://${address}:${chosen}/`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
