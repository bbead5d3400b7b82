// Measures the longest time for which each call keeps the event loop from running, on a book:
//   npx tsx --conditions=referent-source scripts/measure-pauses.ts BOOK.txt [CALL…]
// It counts the main thread's processor time, so that other programs on the machine add nothing. Linux only.
import { readFileSync } from "node:fs";
import {
  analyse,
  annotate,
  entities,
  fill,
  parse,
  resolve,
  rewrite,
  script,
  speakers,
} from "../src/index.ts";

const CALLS: Record<string, (text: string) => Promise<unknown>> = {
  speakers,
  script,
  annotate,
  parse,
  resolve,
  entities,
  rewrite,
  analyse,
  fill: (text) => fill(`${text.replaceAll("_", "")} Ann met ___.`),
  "analyse-base": (text) => analyse(text, { tier: "base" }),
  "fill-base": (text) => fill(`${text.replaceAll("_", "")} Ann met ___.`, { tier: "base" }),
};
const [book, ...names] = process.argv.slice(2);

const milliseconds = (): number =>
  Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]) / 1e6;

async function longestTurn(work: () => Promise<unknown>): Promise<number> {
  let [last, longest, isWorking] = [milliseconds(), 0, true];
  function tick(): void {
    const now = milliseconds();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (isWorking) setImmediate(tick);
  }
  setImmediate(tick);
  await work();
  isWorking = false;
  tick();
  return Math.round(longest);
}

const text = readFileSync(book, "utf8");
for (const name of names.length > 0 ? names : Object.keys(CALLS)) {
  const loading = await longestTurn(() => CALLS[name]('"It rained," said Ann. This was sad.'));
  const reading = await longestTurn(() => CALLS[name](text));
  console.log(`${name}: at most ${loading} ms while its models load, and ${reading} ms on the book`);
}
