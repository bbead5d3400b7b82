import { spawnSync } from "node:child_process";

export const python = process.env.REFERENT_PYTHON ?? "python3";

/** Whether a program runs. If not, it says that its tests are skipped. */
export function has(name: string, program: string, ...args: string[]): boolean {
  const isThere = spawnSync(program, args).status === 0;
  if (!isThere) process.stderr.write(`Skipped, as it is not installed: the tests with ${name}\n`);
  return isThere;
}
