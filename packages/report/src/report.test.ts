import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import { scratch, trials } from "@referent/testing";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { buildReport } from "./build.ts";
import { gainIntervalCell } from "./cells.ts";
import {
  rankerExperiment,
  readerExperiment,
  readerPredictions,
  runFiles,
  search,
  TOKENS,
  within,
} from "./folders.fixture.ts";
import { type ReportOptions, writeReport } from "./report.ts";

async function reportOn(files: Record<string, string>, options: Partial<ReportOptions> = {}) {
  const out = scratch();
  const written = await writeReport({ paths: [scratch(files)], out, examples: 8, ...options });
  const read = (name: string): string => readFileSync(join(out, name), "utf8");
  const { document } = parseHTML(read("report.html"));
  const texts = (selector: string): string[] =>
    [...document.querySelectorAll(selector)].map((node) => node.textContent.trim());
  return { ...written, read, texts, markdown: read("report.md") };
}

const TWO = [
  { variant: "attsum", outcomes: "1100000000" },
  { variant: "attsum-feat", outcomes: "0111111111" },
];

describe("scores", () => {
  test("have no sign where they round to nothing", () => {
    const texts = [
      [-1e-5, 1e-5],
      [-1e-4, 1e-4],
    ].map((interval) => gainIntervalCell(interval).text);
    expect(texts).toEqual(["0.00 to 0.00", "−0.01 to +0.01"]);
  });

  test("are means over seeds, and are tested over those where there are several", async () => {
    const seeds = (variant: string, rights: number[]) =>
      rights.map((right, i) => ({ variant, seed: i + 1, outcomes: "1".repeat(right).padEnd(1000, "0") }));
    const plans = [
      ...seeds("attsum", [400, 440, 480]),
      ...seeds("attsum-l1", [480, 410, 460]),
      ...seeds("attsum-feat", [700, 710, 720]),
    ];
    const { markdown, read } = await reportOn(readerExperiment(plans));
    expect(markdown).toContain("| AttSum | 3 | 44.00 ± 4.00 | 33.");
    expect(markdown).toContain("| AttSum-Feat | 3 | **71.00 ± 1.00** |");
    // McNemar's test of the first seeds alone would give p = 2⁻⁷⁹.
    expect(markdown).toMatch(/\| AttSum \+ L¹ \| \+1\.00 \| −7\.\d\d to \+9\.\d\d \| 0\.7\d\d † \|/);
    const [gain, low, high, p] = read("csv/grid.mcnemar-1.csv")
      .split("\n")[2]
      .split(",")
      .slice(1)
      .map(Number);
    expect([gain, low > 0.15, high < 0.4, p < 0.01]).toEqual([expect.closeTo(0.27, 9), true, true, true]);
    expect(markdown).not.toContain("two seeds of one method");
  });

  test("of single runs are tested by McNemar's, with a warning", async () => {
    const { markdown, read } = await reportOn(readerExperiment(TWO));
    // 2 × (1 + 9) / 2⁹
    expect(markdown).toContain("| AttSum-Feat | +70.00 | 8 | 1 | 0.0391 |");
    expect(Number(read("csv/grid.mcnemar-1.csv").split("\n")[1].split(",")[4])).toBeCloseTo(20 / 512, 12);
    expect(markdown).toContain("two seeds of one method");
  });

  test.each([[[1]], [[1, 2]]])("are less sure where examples share documents (seeds %j)", async (seeds) => {
    const plans = seeds.flatMap((seed) => TWO.map((plan) => ({ ...plan, seed })));
    const files = readerExperiment(plans);
    // The first four examples come from one book, and the rest from another.
    const inBooks = (text: string): string => {
      let line = 0;
      return text.replace(/"correct":/g, () => `"document":"${line++ < 4 ? "a" : "b"}","correct":`);
    };
    const named = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, inBooks(text)]));
    const figures = async (given) => {
      const { read } = await reportOn(given);
      const [score, test] = ["accuracy", "mcnemar-1"].map((table) =>
        read(`csv/grid.${table}.csv`).split("\n")[1].split(","),
      );
      return { high: Number(score[5]), p: Number(test[4]) };
    };
    const [plain, widened] = [await figures(files), await figures(named)];
    expect([plain.p < 0.05, plain.high < 0.6]).toEqual([true, true]);
    expect([widened.p > 0.2, widened.high > 0.9]).toEqual([true, true]);
  });

  test("pool the folds of a seed by their sizes, and leave out a seed that lacks one", async () => {
    const { markdown } = await reportOn(
      readerExperiment([
        { variant: "a", fold: "1", outcomes: "00" },
        { variant: "a", fold: "2", outcomes: "11111100" },
        { variant: "a", fold: "1", seed: 2, outcomes: "11" },
        { variant: "b", fold: "2", outcomes: "01111111" },
        { variant: "b", fold: "1", outcomes: "10" },
      ]),
    );
    expect(markdown).toContain("| a | 1 | 60.00 |");
    expect(markdown).toContain("| b | +20.00 | 3 | 1 | 0.625 † |");
  });

  test("do not count examples twice where folds share one file", async () => {
    const files = readerExperiment(
      ["1", "2"].map((fold) => ({ variant: "a", fold, outcomes: "1110000000" })),
    );
    files["experiment.json"] = files["experiment.json"].replace("valid2.jsonl", "valid1.jsonl");
    expect((await reportOn(files)).markdown).toContain("| a | 2 | 30.00 ± 0.00 | 1.60–60.32 |");
  });

  test("of a ranker stand beside its baselines, settings and published row", async () => {
    const { markdown } = await reportOn(rankerExperiment());
    expect(markdown).toContain("| TAG baseline | – | 50.00 | – | 100.00 | 100.00 | 100.00 |");
    expect(markdown).toContain("| PS baseline | – | 0.00 | – | – | – | – |");
    expect(markdown).toContain(
      "| no-tag-cut | 36 | 423 | 417 | – | 46 | 3.64 | 1.75e-5 | 1.00e-4 | 0.57 | 0.86 | 0.65 | 0.63 | 1,234 | 2.5 | 2 | 2,271,652 | 2 |",
    );
  });
});

describe("published figures", () => {
  const six = (examples: number) =>
    ["", "-l1", "-l2", "-feat", "-feat-l1", "-feat-l2"].map((name, i) => ({
      variant: `attsum${name}`,
      outcomes: "1".repeat(3 * i).padEnd(examples, "0"),
    }));

  test("stand in the paper's three tables, with p > 0.05 marked in every format", async () => {
    const { markdown, read, texts, sections } = await reportOn(readerExperiment(six(2000), { data: "cbt" }));
    expect(sections[0].warning).toBeUndefined();
    expect(markdown).toContain("| Published: Validation | Published: Validation source | Published: Test |");
    expect(markdown).toContain("| 79.40 | read | 72.40 | recalled |");
    expect(markdown).toContain("as read in the paper's tables");
    expect(markdown).toContain("Validation also chose");
    expect(markdown).toContain("| AttSum + L¹ | +0.15 | 3 | 0 | 0.250 † | 0.0391 |");
    expect(markdown).toContain("| AttSum-Feat + L¹ | AttSum + L¹ | +0.45 | 9 | 0 | 0.00391 | 0.0151 |");
    expect(markdown).toContain("| Against AttSum-Feat | Validation: Gain |");
    expect(markdown).toContain("| AttSum-Feat + L² | +0.30 | 6 | 0 | 0.0313 | 0.0590 † |");
    expect(texts(".not-significant")).toEqual(["0.250†", "0.250†", "0.493†", "0.0590†"]);
    expect(read("latex/grid.mcnemar-3.tex")).toContain(
      "0.0313 & \\textcolor{red}{0.0590\\textsuperscript{\\dag}}",
    );
  });

  test.each([
    [{ sample: true }, 2000, "model-written"],
    [{}, 20, "validation has 20 examples here, and 2,000 there"],
  ] as const)("are marked as not comparable: %j with %i examples", async (heading, examples, reason) => {
    const { texts, read } = await reportOn(readerExperiment(six(examples), { data: "cbt", ...heading }));
    expect(texts(".warning")[0]).toContain(reason);
    for (const table of ["accuracy", "mcnemar-2"]) {
      expect(read(`latex/grid.${table}.tex`)).toContain(reason);
      expect(read(`csv/grid.${table}.csv`)).toContain("(other data)");
    }
  });
});

describe("disagreements", () => {
  test("quote no corpus unless they are asked for, or it is the built-in sample", async () => {
    const shown = async (heading) =>
      (await reportOn(readerExperiment(TWO, heading), { examples: undefined })).read("report.html");
    expect(await shown({})).not.toMatch(/thanked|mira/);
    expect(await shown({ sample: true })).toContain("thanked");
  });

  test("take each kind in turn up to the cap, with attention on the passage", async () => {
    const { texts } = await reportOn(readerExperiment(TWO), { examples: 3 });
    expect(texts("summary .aside")).toEqual([
      "only AttSum-Feat is right · e2",
      "only AttSum is right · e0",
      "only AttSum-Feat is right · e3",
    ]);
    expect(texts(".passage").slice(0, 2)).toEqual([
      "mira75 thanked odo and smiled at ___",
      "mira thanked odo75 and smiled at ___",
    ]);
  });

  test("cut a long passage down to what was attended to and the blank", async () => {
    const { texts } = await reportOn(readerExperiment(TWO, {}, [...TOKENS, ...Array(300).fill("x")]));
    expect(texts(".passage")[0]).toMatch(/^mira75 thanked odo and smiled at (x ){7}\[…\] (x ){40}___$/);
  });

  test("show a ranker's top candidate in its context", async () => {
    const { texts } = await reportOn(rankerExperiment());
    expect(texts(".chosen")).toEqual(["rents fell", "we said rents fell"]);
    expect(texts(".passage")[0]).toBe("we said rents fell ¶ this news spread");
  });

  test("a ranker with cues is listed without the LSTM's settings", async () => {
    const lstm = rankerExperiment();
    const cues = { ...lstm };
    for (const variant of ["full", "no-tag-cut"])
      Object.assign(cues, runFiles(variant, "anaphora/default", { variant, outcomes: "1" }));
    const headings = async (files) =>
      (await reportOn(files)).read("csv/ranker.hyperparameters.csv").split("\n")[0];
    expect(await headings(lstm)).toMatch(/h_lstm(?!.*cues)/);
    expect(await headings(cues)).toMatch(/^(?!.*h_lstm).*Learning rate.*cues/);
  });

  test("show a trimmed clause there too, and the highest of the upper bounds", async () => {
    const files = rankerExperiment();
    const example = JSON.parse(files["valid.jsonl"]);
    example.context[0].push("when", "mills", "shut");
    const tree = "S 0 7,NP 0 1,VP 1 7,VBD 1 2,S 2 7,NP 2 3,VP 3 7,VBD 3 4,SBAR 4 7"
      .split(",")
      .map((one) => one.split(" "));
    example.trees = { context: [tree.map(([tag, start, end]) => [tag, Number(start), Number(end)])] };
    for (const candidate of example.candidates) candidate.end = 7;
    const experiment = files["experiment.json"].replace('"hasPositive":1', '"hasPositive":0');
    const { texts } = await reportOn({
      ...files,
      "valid.jsonl": JSON.stringify(example),
      "experiment.json": experiment,
    });
    expect(texts(".chosen")).toEqual(["rents fell", "we said rents fell"]);
    expect(texts("tr").find((row) => row.startsWith("Upper bound"))).toContain("100");
  });

  test("do without passages whose file has gone or changed, and say so", async () => {
    const { "valid.jsonl": examples, ...gone } = readerExperiment(TWO);
    for (const files of [gone, { ...gone, "valid.jsonl": examples.replaceAll("odo", "ada") }]) {
      const { texts } = await reportOn(files);
      expect(texts(".passage")).toEqual([]);
      expect(texts(".notes").join()).toContain("valid.jsonl has moved or changed");
    }
  });
});

describe("inputs", () => {
  test("a search's best trial is a finished one, and its failures are listed", async () => {
    const { sections, markdown, texts } = await reportOn(search());
    expect(sections[0].headline).toBe("60.00% on validation, in trial 3");
    expect(texts("figcaption")).toEqual(["Score by trial", "Score by l2 (log scale)", "Score by equal"]);
    expect(markdown).toContain("| 4 | diverged |");
  });

  test("an experiment in which every run failed shows their errors", async () => {
    const run = {
      variant: "a",
      seed: 3,
      status: "failed" as const,
      error: "no memory",
      folder: "x",
      evaluations: {},
    };
    const { markdown } = await reportOn(readerExperiment([], { runs: [run] }));
    expect(markdown).toContain("| a, seed 3 | no memory |");
  });

  test("plain runs are compared by the predictions that reproduce their validation", async () => {
    const files = [...TWO, { variant: "other", outcomes: "1111100000" }].map((plan) => ({
      ...runFiles(plan.variant, "lambada/attsum", plan),
      [`${plan.variant}/predictions.jsonl`]: readerPredictions(
        plan.variant === "other" ? "10" : plan.outcomes,
      ),
    }));
    const { markdown } = await reportOn(Object.assign({}, ...files));
    expect(markdown).toContain("| other | 1 | 50.00 |");
    expect(markdown).toContain("other's predictions.jsonl is left out");
    expect(markdown).toContain("| AttSum-Feat | +70.00 | 8 | 1 | 0.0391 |\n\n");
  });

  test("plain runs that differ by seed are one model, with test tables and an outside system beside it", async () => {
    const runs = ["1110", "1100"].map((outcomes, i) => ({
      ...runFiles(`mine-${i + 1}`, "lambada/attsum", { variant: "", outcomes: "10", seed: i + 1 }),
      [`mine-${i + 1}/test.predictions.jsonl`]: readerPredictions(outcomes),
    }));
    const folder = scratch(
      Object.assign(
        { "llm.csv": "id,correct\ne3,1\ne0,0\ne1,0\ne2,0\n", "other.csv": "id,correct\nx,1\n" },
        ...runs,
      ),
    );
    const { markdown } = await reportOn({}, { paths: [folder, join(folder, "llm.csv")] });
    expect(markdown).toMatch(/\| mine \| 2 \| 50\.00 ± 0\.00 \| [^|]+ \| \*\*62\.50 ± 17\.68\*\* \|/);
    expect(markdown).toContain("| llm | 1 | – | – | 25.00 |");
    expect(markdown).toContain("| llm | −37.50 |");
    await expect(reportOn({}, { paths: [folder, join(folder, "other.csv")] })).rejects.toMatchObject({
      code: "REPORT_NO_MATCH",
    });
  });

  test("each folder is reported once, and equal names get files of their own", async () => {
    const folder = scratch({ ...within("a", search()), ...within("b/c", search()) });
    symlinkSync(folder, join(folder, "b/loop"));
    const { sections } = await buildReport([folder, join(folder, "a/study.json")], "", 0);
    expect(sections.map(({ id }) => id)).toEqual(["search", "search-2"]);
  });

  test.each([
    ["REPORT_NOTHING_FOUND", { "notes.txt": "" }],
    ["FORMAT_TOO_NEW", { "experiment.json": '{"formatVersion": 2}' }],
    ["PREDICTIONS_MISSING_ID", { ...readerExperiment(TWO), "runs/1/valid.jsonl": readerPredictions("01") }],
  ])("%s leaves nothing behind", async (code, files) => {
    const out = scratch();
    await expect(writeReport({ paths: [scratch(files)], out })).rejects.toMatchObject({ code });
    expect(readdirSync(out)).toEqual([]);
  });

  test("a file with any one value changed gives a report or a coded error", async () => {
    const files = {
      ...within("a", readerExperiment(TWO)),
      ...within("b", rankerExperiment()),
      ...within("c", search()),
    };
    const folder = scratch(files);
    expect((await buildReport([folder], "", 2)).sections).toHaveLength(3);
    const value = fc.constantFrom(null, -1, 0, 1e300, "", "constructor", [], {}, true);
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.keys(files)),
      fc.nat(),
      value,
      async (name, n, other) => {
        const values = [...files[name].matchAll(/(?<=:)("[^"]*"|[\w.+-]+)/g)];
        const { index, 0: old } = values[n % values.length];
        const text =
          files[name].slice(0, index) + JSON.stringify(other) + files[name].slice(index + old.length);
        writeFileSync(join(folder, name), text);
        await buildReport([join(folder, name[0])], "", 2).catch((error) =>
          expect(error).toBeInstanceOf(ReferentError),
        );
        writeFileSync(join(folder, name), files[name]);
      },
    );
    await fc.assert(property, { ...trials(60), endOnFailure: true });
  });
});

describe("the output folder", () => {
  test("has its earlier report replaced, stale tables included, and keeps other files", async () => {
    const out = scratch({ "csv/mine.csv": "mine" });
    await writeReport({ paths: [scratch(readerExperiment(TWO))], out });
    await writeReport({ paths: [scratch(search())], out });
    expect(readdirSync(join(out, "csv"))).toEqual(["mine.csv", "search.failures.csv", "search.trials.csv"]);
    expect(readFileSync(join(out, "report.html"), "utf8")).not.toContain("AttSum");
  });

  test("keeps a file that the user has edited, whether or not the new report has one of that name", async () => {
    const [paths, out] = [[scratch(readerExperiment(TWO))], scratch()];
    await writeReport({ paths, out });
    const table = join(out, "latex/grid.accuracy.tex");
    writeFileSync(table, "mine");
    await expect(writeReport({ paths, out, title: "Second" })).rejects.toThrow(
      /accuracy.tex: this has been edited/,
    );
    expect(readFileSync(join(out, "report.md"), "utf8")).not.toContain("Second");
    await writeReport({ paths: [scratch(search())], out });
    expect(readdirSync(join(out, "latex")).filter((name) => name.startsWith("grid"))).toEqual([
      "grid.accuracy.tex",
    ]);
    expect(readFileSync(table, "utf8")).toBe("mine");
  });

  test("gets no escape code from a name", async () => {
    const { files } = await reportOn(
      readerExperiment(TWO.map((one) => ({ ...one, variant: `\x1b[2J${one.variant}` }))),
    );
    expect(files.filter((file) => readFileSync(file, "utf8").includes("\x1b"))).toEqual([]);
  });

  test("is left as it is if another file is in the way", async () => {
    const options = { paths: [scratch(search())], out: scratch({ "report.md": "mine" }) };
    await expect(writeReport(options)).rejects.toMatchObject({ code: "OUTPUT_EXISTS" });
    expect(readdirSync(options.out)).toEqual(["report.md"]);
    rmSync(join(options.out, "report.md"));
    expect(existsSync((await writeReport(options)).html)).toBe(true);
  });

  test("opens a version 1 list of files, but not one that points elsewhere", async () => {
    const paths = [scratch(search())];
    const listing = (name: string): string =>
      scratch({ ".report.json": `{"formatVersion": 1, "files": ["${name}"]}`, [name]: "old" });
    // That version has no hashes, so it cannot vouch for a file.
    await expect(writeReport({ paths, out: listing("report.md") })).rejects.toThrow("may have been edited");
    expect((await writeReport({ paths, out: listing("csv/old.csv") })).files).toHaveLength(6);
    const out = listing("thesis.tex");
    await expect(writeReport({ paths, out })).rejects.toThrow(".report.json");
    expect(existsSync(join(out, "thesis.tex"))).toBe(true);
  });
});
