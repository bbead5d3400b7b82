import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { EXPANSION_ALLOWANCE, LIMITS, type LimitName, seeded } from "../../packages/common/src/index.ts";
import { tar } from "../../packages/common/src/node/files.fixture.ts";
import { fileSource, readBytes, readConfigFile, readText } from "../../packages/common/src/node.ts";
import { STORY, testSet, textOf } from "../../packages/corpus/src/anaphora/anaphora.fixture.ts";
import { instanceInText } from "../../packages/corpus/src/anaphora/instance.ts";
import { ARRAU, asnEntry, csnEntry, markables } from "../../packages/corpus/src/anaphora/samples.fixture.ts";
import { cbtQuestion } from "../../packages/corpus/src/cloze/cloze.fixture.ts";
import { PDNC } from "../../packages/corpus/src/formats/speakers.fixture.ts";
import { annotate, fill, parse, speakers } from "../../packages/referent/src/index.ts";
import { readCast } from "../../packages/referent/src/node/cast-file.ts";
import { resolveConfig } from "../../packages/referent/src/research/config.ts";
import { pdfOf } from "../../packages/testing/src/pdf.ts";
import { docxOf, zipped } from "../../packages/testing/src/story.ts";
import { faultOf } from "./fault.fixture.ts";
import {
  anaphora,
  book,
  clauses,
  cloze,
  documents,
  examples,
  predictions,
  type Read,
  sentences,
} from "./readers.fixture.ts";
import { type Files, SAMPLES } from "./samples.fixture.ts";
import { save } from "./save.fixture.ts";
import { quotations } from "./speakers.fixture.ts";
import { annotations, answers } from "./study.fixture.ts";

afterEach(() => vi.restoreAllMocks());

/** The limits that would take hundreds of megabytes to reach are tested at a lower setting. */
const lower = (name: LimitName, most: number): unknown =>
  vi.spyOn(LIMITS[name], "most", "get").mockReturnValue(most);

const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
const words = (count: number): string[] => times(count, (i) => `w${i}`);
const flatTree = (count: number): string => `(S ${"(NN a)".repeat(count)})`;
const deepTree = (depth: number): string => `${"(S ".repeat(depth - 1)}(NN a${")".repeat(depth)}`;
const rows = (count: number): string =>
  times(count, (i) => `${i + 1}\ta\t_\tX\tNN\t_\t0\troot\t_\t_\n`).join("");

const secondLine = (kind: string, fields: object): Files => ({
  "a.jsonl": `\n${JSON.stringify({ formatVersion: 1, kind, id: "a", ...fields })}`,
});
const [anaphoraExample] = SAMPLES.anaphoraExamples["examples.jsonl"]
  .split("\n", 1)
  .map((one) => JSON.parse(one));
const withCandidates = (lengths: number[], context = words(100)): Files => {
  const candidates = lengths.map((end) => ({ ...anaphoraExample.candidates[0], sentence: 0, start: 0, end }));
  return secondLine("anaphora", { ...anaphoraExample, context: [context], candidates });
};
const arrau = (count: number, tag: string): Files => ({
  ...ARRAU,
  "Basedata/flood_words.xml": `<words>${times(count, (i) => `<word id="word_${i + 1}">a</word>`).join("")}</words>`,
  "markables/flood_parse_level.xml": markables(`span="word_1..word_${count}" tag="${tag}"`),
});

/** An EPUB of one page, and nothing but what that needs. */
const EPUB = {
  "META-INF/container.xml": '<rootfile full-path="a"/>',
  a: '<item id="b" href="b"/><itemref idref="b"/>',
};
const epub = (page: string) => ({ "a.epub": zipped({ ...EPUB, b: page }) });

type Case = [
  limit: LimitName,
  what: string,
  Read,
  files: (size: number) => Record<string, string | Uint8Array>,
  line?: number,
];

// biome-ignore format: one case a line
const CASES: Case[] = [
  ["line", "a line", cloze("lambada"), (n) => ({ a: `a b\na ${"b".repeat(n - 2)}\n` }), 2],
  ["line", "a last line", cloze("lambada"), (n) => ({ a: `a b\na ${"b".repeat(n - 2)}` }), 2],
  ["line", "a tree of many lines", clauses, (n) => ({ a: `\n(NN\n${"a".repeat(n - 4)}\n)` }), 2],
  ["object", "an ASN object", anaphora("asn"), (n) => ({ a: `\n{${"\n".repeat(n - asnEntry().length)}${asnEntry().slice(1)}` }), 2],
  ["wholeFile", "plain text", (path) => readText(fileSource(path)), (n) => ({ a: "a".repeat(n) })],
  ["wholeFile", "XML or Parquet", (path) => readBytes(fileSource(path)), (n) => ({ a: "a".repeat(n) })],
  ["wholeFile", "LAMBADA", cloze("lambada"), (n) => ({ a: "a b".padEnd(n, "\n") })],
  ["wholeFile", "predictions", predictions, (n) => ({ a: "id,correct\n1,1".padEnd(n, "\n") })],
  ["wholeFile", "answers", answers, (n) => ({ a: "id,answer\nq1,a\nq2,b".padEnd(n, "\n") })],
  ["text", "an annotated text", annotations, (n) => ({ "a.txt": "Ann".padEnd(n), "a.ann": "T1\tPER 0 3\tAnn" })],
  ["config", "a config", resolveConfig, (n) => ({ a: "preset: cbt/default #".padEnd(n, "-") })],
  ["config", "a cast", readCast, (n) => ({ a: "cast: [] #".padEnd(n, "-") })],
  ["text", "a PDNC novel", quotations("pdnc"), (n) => ({ ...PDNC, "novel_text.txt": PDNC["novel_text.txt"].padEnd(n) })],
  ["sentence", "LitBank's quotations", quotations("litbank-quotations"), (n) => ({ "a.txt": `\n${words(n).join(" ")}`, "a.ann": "QUOTE\tQ1\t0\t0\t0\t0\tw0" }), 2],
  ["text", "Markdown", book, (n) => ({ "a.md": "a".repeat(n) })],
  ["text", "a page's text", book, (n) => ({ "a.html": `<p>${"a".repeat(n - 1)}` })],
  ["text", "an EPUB's text", book, (n) => epub("a".repeat(n - 1))],
  ["text", "a Word file's text", book, (n) => ({ "a.docx": docxOf(`<w:p><w:r><w:t>${"a".repeat(n - 1)}</w:t></w:r></w:p>`) })],
  ["text", "subtitles", book, (n) => ({ "a.srt": "0:01 --> 0:02\n".padEnd(n, "a") })],
  ["text", "Fountain", book, (n) => ({ "a.fountain": "a".repeat(n) })],
  ["pages", "a PDF", book, (n) => ({ "a.pdf": pdfOf(times(n, (i) => [[`Day ${i * i} came.`, 72, 90]])) })],
  ["pdf", "a PDF", book, (n) => ({ "a.pdf": pdfOf([Buffer.from("BT /F 9 Tf 9 9 Td (Go.) Tj ET".padEnd(n))]) })],
  ["paragraphs", "a Word file", book, (n) => ({ "a.docx": docxOf("<w:p><w:r><w:t>a</w:t></w:r></w:p>".repeat(n)) })],
  ["paragraphs", "subtitles", book, (n) => ({ "a.srt": "0:01 --> 0:02\nGo.\n\n".repeat(n) })],
  ["paragraphs", "a transcript", book, (n) => ({ "a.txt": "Ann: I do.\n".repeat(n) })],
  ["html", "a page", book, (n) => ({ "a.html": "<p>a".padEnd(n) })],
  ["html", "an EPUB", book, (n) => epub("a".padEnd(n - Object.values(EPUB).join("").length))],
  ["paragraphs", "plain text", book, (n) => ({ "a.txt": "a\n\n".repeat(n) })],
  ["paragraphs", "Markdown", book, (n) => ({ "a.md": "- a\n".repeat(n) })],
  ["paragraphs", "a page", book, (n) => ({ "a.html": "<p>a".repeat(n) })],
  ["paragraphs", "an EPUB", book, (n) => epub("<p>a".repeat(n))],
  ["depth", "Markdown", book, (n) => ({ "a.md": `\n${">".repeat(n)}a` }), 2],
  ["depth", "a page", book, (n) => ({ "a.html": `${"<div>".repeat(n)}a` })],
  ["depth", "an EPUB", book, (n) => epub(`${"<div>".repeat(n)}a`)],
  ["depth", "a config", readConfigFile, (n) => ({ a: `\n${"[".repeat(n)}${"]".repeat(n)}` }), 2],
  ["depth", "a tree to mine", clauses, (n) => ({ a: `\n${deepTree(n)}` }), 2],
  ["depth", "a tree for the parser", sentences("trees"), (n) => ({ a: `\n${deepTree(n)}` }), 2],
  ["depth", "a tree beside CoNLL-U", anaphora("gum"), (n) => ({ "a.conllu": rows(1), "a.ptb": `\n${deepTree(n)}` }), 2],
  ["depth", "a tree in ARRAU", anaphora("arrau"), (n) => arrau(31, deepTree(n)), 4],
  ["depth", "a sentence example", examples.sentence, (n) => secondLine("sentence", { tokens: ["a"], pos: ["NN"], brackets: times(n - 1, () => ({ label: "S", start: 0, end: 1 })) }), 2],
  ["sentence", "a tree", sentences("trees"), (n) => ({ a: `\n${flatTree(n)}` }), 2],
  ["sentence", "CoNLL-U", sentences("conllu"), (n) => ({ a: rows(n) }), 2001],
  ["sentence", "CoNLL-UA", anaphora("conll-ua"), (n) => ({ a: `# global.columns = ID FORM DISCOURSE_DEIXIS\n${times(n, (i) => `${i + 1} a _\n`).join("")}` }), 2002],
  ["sentence", "CoNLL-2012", documents("conll2012"), (n) => ({ a: `#begin document (a)\n${times(n, (i) => `a 0 ${i} a NN -\n`).join("")}#end document` }), 2002],
  ["sentence", "LitBank", documents("litbank"), (n) => ({ "a.txt": `\n${words(n).join(" ")}`, "a.ann": "MENTION\tT1\t0\t0\t0\t0\tw0\tPER" }), 2],
  ["text", "a document example", examples.document, (n) => secondLine("document", { text: "a".repeat(n) }), 2],
  ["sentence", "ARRAU", anaphora("arrau"), (n) => arrau(n, "(NN a)"), 4],
  ["sentence", "CSN", anaphora("csn"), (n) => ({ a: `\n${csnEntry(words(n).join(" "), "w1")}` }), 2],
  ["sentence", "ASN's sentence", anaphora("asn"), (n) => ({ a: `\n${asnEntry({ sentence: words(n).join(" ") })}` }), 2],
  ["sentence", "ASN's text", anaphora("asn"), (n) => ({ a: `\n${asnEntry({ text: `this fact ${words(n - 2).join(" ")}` })}` }), 2],
  ["sentence", "a sentence example", examples.sentence, (n) => secondLine("sentence", { tokens: words(n) }), 2],
  ["sentence", "an anaphora example", examples.anaphora, (n) => withCandidates([1], words(n)), 2],
  ["candidates", "CBT", cloze("cbt"), (n) => ({ a: cbtQuestion(`XXXXX\tAnn\t\t${words(n).join("|")}`) }), 21],
  ["candidates", "a cloze example", examples.cloze, (n) => secondLine("cloze", { tokens: ["a"], blank: null, answer: "a", candidates: words(n) }), 2],
  ["candidates", "an anaphora example", examples.anaphora, (n) => withCandidates(times(n, () => 1)), 2],
  ["candidateTokens", "an anaphora example", examples.anaphora, (n) => withCandidates(times(Math.ceil(n / 100), (i) => Math.min(100, n - 100 * i))), 2],
];

test.each(CASES)(
  "the %s limit admits %s at it, and refuses one past it",
  async (name, _, read, files, line) => {
    if (LIMITS[name].most >= 500_000) lower(name, 1000);
    if (name === "pages") lower(name, 10);
    const { most, code, remedy } = LIMITS[name];
    await read(save(files(most)));
    const path = save(files(most + 1));
    expect(await faultOf(() => read(path))).toEqual({
      code,
      file: expect.stringContaining(path),
      line,
      cause: expect.stringContaining(most.toLocaleString("en")),
      remedy,
    });
  },
);

test.each<[string, Read, string]>([
  ["brackets that never close", clauses, "(".repeat(1_000_000)],
  ["a config", resolveConfig, "[".repeat(20_000)],
  ["a config that holds itself", resolveConfig, "a: &a {b: *a}\na.b: *a"],
  ["a key", resolveConfig, `{"${"a.".repeat(20_000)}a": 1}`],
  ["a preset", resolveConfig, "preset: {toString: 1}"],
  ["an outcome", predictions, `{"id":1,"correct":${"[".repeat(50_000)}${"]".repeat(50_000)}}`],
])("endless nesting in %s is refused by name", async (_, read, text) => {
  const file = save({ a: text });
  expect(await faultOf(() => read(file))).toMatchObject({ file });
});

test("a text may reach the limit on its length and on candidates, and not pass it", async () => {
  lower("text", 1000);
  const text = '"Go," said Mary.'.padEnd(1000);
  expect((await speakers(text)).quotes).toHaveLength(1);
  expect(await faultOf(() => speakers([text, `${text} `]))).toMatchObject({
    code: "TEXT_TOO_LONG",
    file: "texts[1]",
  });
  const ask = (count: number) => fill("w1 saw w2. So did ___", { candidates: words(count), limit: 1 });
  expect((await ask(LIMITS.candidates.most)).candidates).toHaveLength(1);
  await expect(ask(LIMITS.candidates.most + 1)).rejects.toThrow("TOO_MANY_CANDIDATES");
});

test("a text may reach the limit on its tokens, and not pass it", async () => {
  lower("tokens", 1500);
  expect((await speakers('"a" '.repeat(500))).quotes).toHaveLength(500);
  await expect(speakers('"'.repeat(1501))).rejects.toThrow("TOO_MANY_TOKENS");
});

test("an answer may reach the limit on its size, and not pass it", async () => {
  // Each quote has its own five characters, and the name twice. The cast has the name once more.
  const text = `Mary sat. ${'"Go." '.repeat(10)}`;
  lower("answer", 134);
  expect((await speakers(text, { rule: "paper" })).quotes).toHaveLength(10);
  lower("answer", 133);
  await expect(speakers(text, { rule: "paper" })).rejects.toThrow("ANSWER_TOO_LARGE");
});

test("a sentence of plain text past the limit becomes several, and no token is lost", async () => {
  lower("sentence", 50);
  const lengths = async (count: number): Promise<number[]> =>
    (await annotate(words(count).join(" "))).sentences.map(({ tokens }) => tokens.length);
  expect([await lengths(50), await lengths(51)]).toEqual([[50], [50, 1]]);
  const text = words(120).join(" ");
  expect((await parse(text)).sentences.map((one) => one.text).join(" ")).toBe(text);
});

test("a book's sentence past the limit is left out and counted", async () => {
  const { most } = LIMITS.sentence;
  const skipped = {};
  const book = save({ tale: [most, most + 1].map((count) => words(count).join(" ")).join("\n") });
  expect(await sentences("books", skipped)(book)).toMatchObject([{ tokens: { length: most } }]);
  expect(skipped).toEqual({ "a sentence of over 2,000 tokens": { count: 1, first: ["tale:2"] } });
});

test("a corpus's anaphor with too many candidates is kept as unusable", () => {
  const link = { id: "a", anaphor: { start: 26, end: 27, head: 26 }, antecedents: [[{ start: 0, end: 20 }]] };
  const build = () => testSet([instanceInText(textOf(STORY), link, "oracle")])[0];
  const { length } = build().candidates;
  lower("candidates", length);
  expect(build().unusable).toBeUndefined();
  lower("candidates", length - 1);
  expect(build()).toMatchObject({ unusable: `over ${length - 1} candidates`, candidates: [] });
});

async function unpackedSize(path: string): Promise<number> {
  let size = 0;
  for await (const { length } of fileSource(path).bytes()) size += length;
  return size;
}

const squeezed = (size: number): Buffer => gzipSync(Buffer.alloc(size, "a"));

test("any file may unpack to the allowance, and past it only within the ratio", async () => {
  const [full, extra] = [squeezed(EXPANSION_ALLOWANCE), squeezed(1)];
  expect(await unpackedSize(save({ a: full }))).toBe(EXPANSION_ALLOWANCE);
  const file = save({ a: Buffer.concat([full, extra]) });
  expect(await faultOf(() => unpackedSize(file))).toMatchObject({ code: "EXPANSION_TOO_GREAT", file });

  const ratio = (EXPANSION_ALLOWANCE + 1) / (full.length + extra.length);
  lower("expansion", Math.ceil(ratio));
  expect(await unpackedSize(file)).toBe(EXPANSION_ALLOWANCE + 1);
  lower("expansion", Math.ceil(ratio) - 1);
  await expect(unpackedSize(file)).rejects.toThrow(/EXPANSION_TOO_GREAT.*gunzip/s);
});

test("gigabytes in bzip2, or compressed twice in an archive, are refused before they are unpacked", async () => {
  const megabyte = readFileSync(new URL("fixtures/megabyte.bz2", import.meta.url));
  // Each layer stays within the ratio, so only their product gives it away.
  const { bits } = seeded(1);
  const member = gzipSync(times(1000, () => `${bits()}`.padEnd(1000)).join(""));
  const twice = gzipSync(await tar({ "a.gz": Buffer.concat(Array(500).fill(member)) }));
  for (const files of [{ a: Buffer.concat(Array(5000).fill(megabyte)) }, { "a.tgz": twice }]) {
    await expect(unpackedSize(save(files))).rejects.toThrow("EXPANSION_TOO_GREAT");
  }
});
