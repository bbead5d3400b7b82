// What the scripts that measure share: a median, and the Markdown tables that the manual quotes.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** Columns of words stand to the left, and those of figures to the right. */
export function printHeading(words, figures) {
  printRow([...words, ...figures]);
  printRow([...words.map(() => "---"), ...figures.map(() => "--:")]);
}

/** Prints what `interleaved` gives. Each run's time is set against that of the first system in the same round. */
export function printTimes(runs) {
  const [[firstName, first]] = Object.entries(runs);
  printHeading(["System"], ["Seconds", `Times those of ${firstName}`, "Processor seconds", "Peak MB"]);
  for (const [name, own] of Object.entries(runs)) {
    const ratios = own.map(({ seconds }, round) => seconds / first[round].seconds);
    const range = `${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)}`;
    const of = (key) => median(own.map((run) => run[key]));
    const ratio = own === first ? "" : `${median(ratios).toFixed(2)} (${range})`;
    printRow([name, of("seconds").toFixed(1), ratio, of("cpu").toFixed(1), Math.round(of("memory"))]);
  }
}
