import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { cli } from "@referent/testing";

export interface Serving {
  url: string;
  stop(): void;
}

/** Runs the built `referent serve` until it is stopped. */
export async function startServing(args: string[], env = process.env): Promise<Serving> {
  const child = spawn(process.execPath, [cli, "serve", "--json", ...args], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const line of createInterface(child.stdout))
    return { url: JSON.parse(line).url, stop: () => child.kill() };
  throw new Error("referent serve stopped before it gave its address. Has `pnpm build` been run?");
}
