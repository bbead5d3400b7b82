import { spawn } from "node:child_process";
import type { Served } from "@referent/web";
import { InvalidArgumentError } from "commander";
import { command, type JsonOption, notice, print, wholeNumber } from "../command.ts";

interface Options extends JsonOption {
  port?: number;
  open: boolean;
}

const USUAL_PORT = 4717;

function portNumber(text: string): number {
  const port = wholeNumber(text);
  if (port > 65535) throw new InvalidArgumentError("Expected a port from 0 to 65535.");
  return port;
}

/** Without a display, xdg-open would start a text browser in this terminal. */
function browserOpener(): string | undefined {
  if (process.platform === "darwin") return "open";
  if (process.platform === "win32") return "explorer.exe";
  return process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? "xdg-open" : undefined;
}

function openBrowser(url: string): void {
  const opener = browserOpener();
  const explain = (): void => notice("Found no browser to open. Open the address yourself.");
  if (opener) spawn(opener, [url], { stdio: "ignore", detached: true }).on("error", explain).unref();
  else explain();
}

export const serve = command(
  "serve",
  "open the web page, on this computer only",
  "serve",
  "serve --port 8080 --no-open",
)
  .option("--port <number>", `0 takes any free one (default: ${USUAL_PORT} if it is free)`, portNumber)
  .option("--no-open", "do not open a browser")
  .action(async (options: Options) => {
    const { serveNear, servePage } = await import("@referent/web");
    const {
      url,
      isOwn = true,
      warning,
    }: Served = options.port === undefined ? await serveNear(USUAL_PORT) : await servePage(options.port);
    print(options, { url }, `Referent is ${isOwn ? "" : "already "}at ${url}`);
    if (warning) notice(`warning: ${warning}`);
    if (options.open) openBrowser(url);
    if (isOwn) notice("Press Ctrl+C to stop.");
  });
