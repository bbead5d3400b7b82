// Measures how the CPU time of reading a book grows with its length, in each format, and the longest step.
// pnpm exec tsx --conditions=referent-source tooling/bench/formats.ts [--awkward] [--rounds 5]
// --awkward reads, in place of a novel, inputs that are known to make parsers take quadratic time.

import { parseArgs } from "node:util";
import { STORY, WRITERS } from "../../packages/testing/src/story.ts";
import {
  buildDocument,
  FORMATS,
  type Format,
  finish,
  layoutSteps,
  type Steps,
} from "../../packages/text/src/index.ts";

type Workload = [name: string, format: Format, input: (times: number) => string | Uint8Array];

const { values: options } = parseArgs({
  options: { awkward: { type: "boolean" }, rounds: { type: "string", default: "5" } },
});

/** About 100,000 characters, times `times`. Each paragraph has a number, or an EPUB would shrink too far. */
function book(times: number): typeof STORY {
  const lines = STORY.flatMap(({ paragraphs }) => paragraphs);
  return Array.from({ length: 6 * times }, (_, chapter) => ({
    title: `Chapter ${chapter + 1}`,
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

const workloads: Workload[] = options.awkward
  ? Object.entries(AWKWARD).flatMap(([format, pieces]) =>
      pieces.map(
        (piece): Workload => [
          `${JSON.stringify(piece)} repeated`,
          format as Format,
          (times) => `a\n\n${piece.repeat((10_000 * times) / piece.length)}`,
        ],
      ),
    )
  : FORMATS.map((format) => ["a novel", format, (times) => WRITERS[format](book(times))]);

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeOf(work: () => unknown): number {
  const start = cpuMilliseconds();
  work();
  return cpuMilliseconds() - start;
}

/** From the file's content to its tokens, sentences and quotes. */
function* read(input: string | Uint8Array, format: Format): Steps<unknown> {
  return yield* buildDocument(yield* layoutSteps(input, { format }));
}

function longestStep(input: string | Uint8Array, format: Format): number {
  const steps = read(input, format);
  let [done, longest] = [false, 0];
  const step = (): void => {
    done = steps.next().done === true;
  };
  while (!done) longest = Math.max(longest, timeOf(step));
  return longest;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

console.log("| Format | Input | 1×, ms | 10×, ms | Growth | Longest step at 10×, ms |");
console.log("| --- | --- | ---: | ---: | ---: | ---: |");
for (const [name, format, input] of workloads) {
  const inputs = [input(1), input(10)];
  // The first reading also compiles the code, which would flatter the growth.
  finish(read(inputs[1], format));
  const rounds = Array.from({ length: Number(options.rounds) }, () =>
    inputs.map((one) => timeOf(() => finish(read(one, format)))),
  );
  const [one, ten] = [0, 1].map((size) => median(rounds.map((round) => round[size])));
  const figures = [one, ten, ten / one, longestStep(inputs[1], format)].map((figure) => figure.toFixed(1));
  console.log(`| ${[format, name, ...figures].join(" | ")} |`);
}
