import { writeJsonLines } from "@referent/common/node";
import { counted } from "./format.ts";
import { progressBar } from "./progress-bar.ts";

/** Runs `work`, and says now and then how far it has come. */
async function withProgress<T>(describe: () => string, work: () => Promise<T>): Promise<T> {
  const bar = progressBar();
  const timer = setInterval(() => bar.show(undefined, describe()), 250);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    bar.clear();
  }
}

/** Writes examples whole or not at all, and returns how many there were. `read` tells how much input is done. */
export function writeExamples(
  file: string,
  examples: AsyncIterable<unknown>,
  read?: () => string,
): Promise<number> {
  let written = 0;
  async function* tallied(): AsyncGenerator<unknown> {
    for await (const example of examples) {
      written++;
      yield example;
    }
  }
  const describe = (): string => `${read ? `${read()}, ` : ""}${counted(written, "example")}`;
  return withProgress(describe, () => writeJsonLines(file, tallied()));
}
