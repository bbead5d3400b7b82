// Measures how the CPU time of reading a book grows with its length, in each format, and the longest step.
// pnpm exec tsx --conditions=referent-source tooling/bench/formats.ts [--awkward]
// --awkward adds inputs that are known to make parsers take quadratic time.

import { STORY, WRITERS } from "../../packages/testing/src/story.ts";
import { FORMATS, type Format, layoutSteps } from "../../packages/text/src/index.ts";

type Workload = [name: string, format: Format, input: (times: number) => string | Uint8Array];

const ROUNDS = 5;

/** About 500,000 characters, times `times`. Each paragraph has a number, or an EPUB would shrink too far. */
function book(times: number): typeof STORY {
  const lines = STORY.flatMap(({ paragraphs }) => paragraphs);
  return Array.from({ length: 30 * times }, (_, chapter) => ({
    title: `Chapter ${(chapter % 300) + 1}`,
    paragraphs: Array.from({ length: 240 }, (_, i) => `${lines[i % lines.length]} No ${chapter * i}.`),
  }));
}

const AWKWARD: Record<Exclude<Format, "epub">, string[]> = {
  text: [
    "*a ",
    "_a_b",
    "[a](",
    "[Illustration",
    "`a ",
    "~~~a\nb\n",
    "\n",
    " ",
    "> ",
    "Chapter 1\n\n",
    "Contents\n\nA B\n\n",
    "I\n\nPART I\n\n",
  ],
  markdown: [
    "*a _b ",
    "a** ",
    "[",
    "![a](",
    "<a ",
    "<!--",
    "- a\n",
    "> a\n",
    "# a\n",
    "|a\n|-\n",
    "[a]: b\n",
    "a\n",
  ],
  html: ["<p>a", "<b>a", "</p>a", "<a b ", "&amp", "a <br>", "<h1>a</h1>b", "<!--"],
};

const workloads: Workload[] = FORMATS.map((format) => [
  "a novel",
  format,
  (times) => WRITERS[format](book(times)),
]);
for (const [format, pieces] of process.argv.includes("--awkward") ? Object.entries(AWKWARD) : []) {
  for (const piece of pieces) {
    const input = (times: number): string => `a\n\n${piece.repeat((20_000 * times) / piece.length)}`;
    workloads.push([`${JSON.stringify(piece)} repeated`, format as Format, input]);
  }
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function measure(input: string | Uint8Array, format: Format): { total: number; longest: number } {
  const steps = layoutSteps(input, { format });
  const start = cpuMilliseconds();
  let [before, longest] = [start, 0];
  for (let done = false; !done; ) {
    done = steps.next().done === true;
    const now = cpuMilliseconds();
    [before, longest] = [now, Math.max(longest, now - before)];
  }
  return { total: before - start, longest };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

console.log("| Format | Input | 1×, ms | 10×, ms | Growth | Longest step at 1×, ms | At 10×, ms |");
console.log("| --- | --- | ---: | ---: | ---: | ---: | ---: |");
for (const [name, format, input] of workloads) {
  const inputs = [input(1), input(10)];
  // The first reading also compiles the code, which would flatter the growth.
  measure(inputs[1], format);
  const rounds = Array.from({ length: ROUNDS }, () => inputs.map((one) => measure(one, format)));
  const [totals, longest] = (["total", "longest"] as const).map((key) =>
    [0, 1].map((size) => median(rounds.map((round) => round[size][key]))),
  );
  const figures = [...totals, totals[1] / totals[0], ...longest].map((figure) => figure.toFixed(1));
  console.log(`| ${[format, name, ...figures].join(" | ")} |`);
}
