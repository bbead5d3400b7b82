// Measures how the CPU time of reading a book grows with its length, in each format, and the longest step.
// pnpm exec tsx --conditions=referent-source tooling/bench/formats.ts [--awkward] [--rounds 5]
// --awkward reads, in place of a novel, inputs that are known to make parsers take quadratic time.

import { parseArgs } from "node:util";
import { pdfOf, typeset } from "../../packages/testing/src/pdf.ts";
import { STORY, WRITERS } from "../../packages/testing/src/story.ts";
import { buildDocument, type Format, openLayout } from "../../packages/text/src/index.ts";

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

const AWKWARD: Partial<Record<Format, string[]>> = {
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
  html: [
    "<p>a",
    "<b>a",
    "</p>a",
    "<a b ",
    "&amp",
    "a <br>",
    "<h1>a</h1>b",
    "<!--",
    "<sup>1</sup>a",
    "<td>A<td>Go on.<tr>",
    '<a href="#">a</a> ',
  ],
  transcript: [
    "Ann: a\n",
    "ANN\n",
    "A. ",
    "Ann: [a] (b) ",
    "0:01\n",
    "Ann Lee Tom ",
    "1\n\nA\n\n\f",
    "SCENE I\nA: [b] c\n",
  ],
  vtt: ["0:01 --> 0:02\n", "0:01 --> 0:02\na\n\n", "<v A>", "<i>a ", "- a. ", "NOTE\n"],
  fountain: ["/*", "/* a */b ", "[[a", "A\n(b)\nc\n", "A\nb\n\n", "(a) ", ".A\n\n"],
};

/** The same lines as a transcript has them, and as subtitles do. */
const linesOf = (times: number): string[] =>
  book(times).flatMap(({ paragraphs }) => paragraphs.map((text) => text.replaceAll("_", "")));
const label = (i: number): string => ["NORA", "TOM"][i % 2];
const clock = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(11, 23);
const BOOKS: Partial<Record<Format, (times: number) => string | Uint8Array>> = {
  ...Object.fromEntries(
    Object.entries(WRITERS).map(([format, write]) => [format, (times: number) => write(book(times))]),
  ),
  pdf: (times) => pdfOf(typeset(linesOf(times))),
  transcript: (times) =>
    linesOf(times)
      .map((line, i) => `${label(i)}: ${line}\n`)
      .join(""),
  srt: (times) =>
    linesOf(times)
      .map((line, i) => `${i + 1}\n${clock(i)} --> ${clock(i + 1)}\n${line}\n\n`)
      .join(""),
  fountain: (times) =>
    linesOf(times)
      .map((line, i) => `${label(i)}\n${line}\n\n`)
      .join(""),
};

const workloads: Workload[] = options.awkward
  ? Object.entries(AWKWARD).flatMap(([format, pieces]) =>
      pieces.map(
        (piece): Workload => [
          `${JSON.stringify(piece)} repeated`,
          format as Format,
          (times) =>
            `${format === "vtt" ? "0:00 --> 0:01\n" : ""}a\n\n${piece.repeat((10_000 * times) / piece.length)}`,
        ],
      ),
    )
  : Object.entries(BOOKS).map(([format, input]) => ["a novel", format as Format, input]);

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** From the file's content to its tokens, sentences and quotes. */
async function timeOf(
  input: string | Uint8Array,
  format: Format,
): Promise<{ whole: number; longestStep: number }> {
  const start = cpuMilliseconds();
  let [last, longestStep] = [start, 0];
  function endStep(): void {
    const now = cpuMilliseconds();
    [last, longestStep] = [now, Math.max(longestStep, now - last)];
  }
  const layout = await openLayout(input, { format }, async () => endStep());
  for (const _ of buildDocument(layout)) endStep();
  return { whole: cpuMilliseconds() - start, longestStep };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

console.log("| Format | Input | 1×, ms | 10×, ms | Growth | Longest step at 10×, ms |");
console.log("| --- | --- | ---: | ---: | ---: | ---: |");
for (const [name, format, input] of workloads) {
  const inputs = [input(1), input(10)];
  // The first reading also compiles the code, which would flatter the growth.
  await timeOf(inputs[1], format);
  const rounds = [];
  for (let i = 0; i < Number(options.rounds); i++)
    rounds.push([await timeOf(inputs[0], format), await timeOf(inputs[1], format)]);
  const one = median(rounds.map(([small]) => small.whole));
  const [ten, step] = [
    median(rounds.map(([, large]) => large.whole)),
    median(rounds.map(([, large]) => large.longestStep)),
  ];
  const figures = [one, ten, ten / one, step].map((figure) => figure.toFixed(1));
  console.log(`| ${[format, name, ...figures].join(" | ")} |`);
}
