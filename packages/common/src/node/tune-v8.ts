import { getHeapStatistics, setFlagsFromString } from "node:v8";

const LARGE_HEAP_BYTES = 300e6;
/** These spare the compiler more time than they cost. Later versions lack the first, and were not measured. */
const ONLY_NODE_20 = [
  "--interrupt-budget=250000",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
];

let isTuned = false;

/** Suits V8 to a process that reads a few books and ends. It affects the whole process, so only our own programs call it. */
export function tuneV8(): void {
  if (isTuned) return;
  isTuned = true;
  // By default a fifth of the processor time goes to the compiler, mostly for inlining.
  setFlagsFromString("--max-inlined-bytecode-size=60");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=400");
  // The other cores are busy, so a thread that shares out its collections only waits for them.
  setFlagsFromString("--no-parallel-scavenge");
  if (process.versions.node.startsWith("20.")) for (const flag of ONLY_NODE_20) setFlagsFromString(flag);

  // Letting a heap triple between collections saves time on one novel, and would cost a gigabyte on a series.
  setFlagsFromString("--heap-growing-percent=200");
  const watch = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return;
    setFlagsFromString("--heap-growing-percent=8");
    clearInterval(watch);
  }, 1000).unref();
}
