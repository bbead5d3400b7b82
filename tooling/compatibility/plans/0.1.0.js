// How to run the examples in the docs of release 0.1.0. They leave files and variables to the reader, and
// this supplies them. Every text here is model-written.

const NOVEL = `# The Gate

Ann Lee came in with Tom. She sat down.

"Are you tired, Tom?" asked Ann.

"Yes," said Tom.

# The Bridge

"Good night, Ann," said Tom.

${'"Is it far?" asked Ann.\n\n"Not very," said Tom.\n\n'.repeat(3)}`;

const ARTICLE = "The council closed the library. This angered parents.";

const PDNC = {
  "novel_text.txt": '"Come in," said Bob.\n\n"No," said Ann.\n',
  "quotation_info.csv": `quoteID,quoteText,quoteByteSpans,speaker,addressees,quoteType
Q0,"Come in,","[[1, 9]]",Bob,['Ann'],Explicit
Q1,"No,","[[23, 26]]",Ann,['Bob'],Explicit
`,
  "character_info.csv": `Character ID,Main Name,Aliases,Gender,Category
0,Bob,['Bob'],M,major
1,Ann,['Ann'],F,major
`,
};

const tenOf = (make) => Array.from({ length: 10 }, (_, i) => make(i));

/** In brat's format. */
function annotatedText(i) {
  const quote = `"Is gate ${i} shut?"`;
  return [
    [`annotated/${i}.txt`, `${quote} asked Ann.\n`],
    [`annotated/${i}.ann`, `T1\tQuote 0 ${quote.length}\t${quote}\nA1\tSpeaker T1 Ann\n`],
  ];
}

/** The files that examples are `given`, and a script that makes more. `block(id)` is a block of the docs. */
export const stock = (block) => ({
  files: {
    "novel.md": NOVEL,
    "article.txt": ARTICLE,
    "answers.csv": `id,answer\n${tenOf((i) => `q${i},${i === 0 ? "Ann" : "Bob"}\n`).join("")}`,
    "baseline.csv": "id,correct\n1,0\n2,1\n",
    "ours.jsonl": '{"id":"1","correct":true}\n{"id":"2","correct":true}\n',
    "cast.yaml": "cast:\n  - { name: Miss Lee, aliases: [Ann, Ann Lee] }\n",
    "questions.jsonl": tenOf((i) => block("docs/your-own-data.md 4").replace('"q1"', `"q${i}"`)).join(""),
    ...Object.fromEntries([
      ...tenOf((i) => [`marked/${i}.conllua`, block("docs/your-own-data.md 6")]),
      ...tenOf(annotatedText).flat(),
      ...Object.entries(PDNC).map(([name, content]) => [`pdnc/Visit/${name}`, content]),
    ]),
  },
  script: `
    pandoc --quiet novel.md -o novel.epub
    referent sample --out sample
    mkdir novels books gum
    head -n 400 sample/lambada/novels/sample-01.txt > novels/story.txt
    head -n 200 sample/cbt/books/sample-01.txt > books/story.txt
    head -n 20 sample/lambada/lambada_development_plain_text.txt > lambada_development_plain_text.txt
    cp sample/gum/dev/sample_dev_01.* gum
    tar -czf cbt.tgz -C sample cbt/cbtest_NE_valid_2000ex.txt
    tar -czf questions.tgz questions.jsonl
    referent prepare lambada lambada_development_plain_text.txt --out cloze.jsonl
    referent prepare documents gum --out documents.jsonl
    referent train lambada/default --set dim=8 --train cloze.jsonl --valid cloze.jsonl --out run
    referent evaluate run cloze.jsonl --predictions predictions.jsonl`,
});

const CLOZE = { "train.jsonl": "cloze.jsonl", "valid.jsonl": "cloze.jsonl" };

const WITH_NOVEL = `const novel = ${JSON.stringify(NOVEL)};`;
const WITH_BACKEND =
  'import { referenceBackend } from "@referent/engine"; const backend = referenceBackend();';
const WITH_CONTEXT = "const load = (): never => assert.fail(); const pause = async () => {};";

const READ_DOCUMENT = {
  after: `assert.equal(cleanTextOf(document, document.sentences[1]), "Nobody came.");
    assert.deepEqual(document.quotes.map(({ start, end, speech }) => [start, end, speech]), [[0, 4, true]]);`,
};

const WRITE_REPORT = {
  given: { "runs/a": "run" },
  after: 'assert.match((await import("node:fs")).readFileSync(html, "utf8"), /<table/);',
};

/**
 * Every program is compiled between its `before` and its `after`. It is then run, less what `without` matches,
 * unless it `needs` something that is not at hand. Those that print what they promise need no entry.
 */
export const programs = {
  "docs/annotation.md 1": READ_DOCUMENT,
  "docs/annotation.md 2": {
    // It reads a layer that it did not ask for, which that release's types refused too.
    neverCompiled: true,
    before: `import { readDocument } from "@referent/text"; ${WITH_CONTEXT}
      const document = readDocument('"Who?" asked Mrs. Ann Lee.');`,
    after: "assert.equal(speech[0].speaker?.start, names[0].start);",
  },
  "docs/api.md 2": {
    before: `import { analyse } from "referent"; ${WITH_NOVEL}`,
    after: "assert.ok(mentions.some(({ text }) => text === characters[0].name));",
  },
  "docs/api.md 4": { before: 'import { fill } from "referent";', without: /.*tier: "base".*/ },
  "docs/api.md 5": {
    before: `import { resolve } from "referent"; const text = "${ARTICLE}";`,
    after: 'assert.equal(anaphors[0].text, "This");',
  },
  "docs/api.md 9": {
    given: { "public/my-reader": "run" },
    before: 'import { fill, loadModel } from "referent"; const text = "Ann met Tom, and he thanked ___.";',
    after: "assert.ok((await fill(text, { model })).candidates.length > 0);",
  },
  "docs/encoders.md 3": {
    needs: "a task's network around it",
    before: `declare const [store, pretrained, settings]: Parameters<typeof addEncoder>;
      declare const config: { encoder: typeof settings };
      declare const document: { tokens: Parameters<typeof pretrained.tokeniser.split>[0] };
      declare const [tape, , noise]: Parameters<ReturnType<typeof addEncoder>["words"]>;`,
  },
  "docs/other-systems.md 3": {
    given: { "data/test.jsonl": "questions.jsonl", "answers.csv": "answers.csv" },
    after:
      'assert.equal(Reflect.get(scores, "accuracy"), 0.1); assert.equal(typeof compareOverSeeds, "function");',
  },
  "docs/reading-files.md 2": {
    given: { "novel.epub": "novel.epub" },
    after: `assert.match(plain.slice(quotes[0].start, quotes[0].end), /^.Are you tired, Tom\\?.$/);
      assert.equal(chapters.at(-1)?.title, "The Bridge");`,
  },
  "docs/report.md 2": WRITE_REPORT,
  "docs/speakers.md 3": {
    before: WITH_NOVEL,
    after: "assert.equal(characters.length, 2); assert.ok(doubtful.length < quotes.length);",
  },
  "docs/speakers.md 6": {
    before: `import { speakers } from "referent";
      const novel = ${JSON.stringify(NOVEL.replaceAll("Tom", "Watson"))};
      const { quotes, characters } = await speakers(novel);
      const corrected =`,
    after:
      'assert.deepEqual([quotes[7].speaker === "Watson", corrected.quotes[7].speaker], [false, "Watson"]);',
  },
  "docs/tagger-and-parser.md 1": {
    before: `import { readModel } from "referent/node"; ${WITH_BACKEND}
      const [storedTagger, storedParser] = [await readModel("tagger"), await readModel("parser")];`,
    after: `assert.deepEqual(tagger.tag(backend, sentences)[0].pos.slice(0, 2), ["NNP", "VBD"]);
      assert.deepEqual(parser.parse(backend, sentences)[0].tokens, sentences[0]);`,
  },
  "docs/tiers.md 3": { needs: "the hub" },
  "docs/training.md 2": {
    given: { "train.jsonl": "questions.jsonl", "valid.jsonl": "questions.jsonl" },
    after: 'assert.equal((await evaluate({ model: "runs/a", examples: "valid.jsonl" })).examples, 10);',
  },
  "packages/annotate/README.md 1": {
    before: WITH_CONTEXT,
    after: 'assert.equal(cleanTextOf(document, names[0]), "Mrs. Ann Lee");',
  },
  "packages/backend-cpu/README.md 1": { after: "assert.match(backend.instructions ?? '', /\\w/);" },
  "packages/backend-gpu/README.md 1": { needs: "TensorFlow" },
  "packages/common/README.md 1": {
    given: { "corpus.tgz": "questions.tgz", "more/questions.jsonl": "questions.jsonl" },
    before: 'import { z } from "zod"; const schema = z.object({ id: z.string() });',
    after: "assert.equal(rows.length, 20);",
  },
  "packages/corpus/README.md 1": {
    given: { "cbtest_NE_valid_2000ex.txt": "sample/cbt/cbtest_NE_valid_2000ex.txt", ...CLOZE },
    after: `const { value } = await readClozeExamples("train.jsonl").next();
      assert.ok(truncate(value, TOKEN_LIMITS.cbt).tokens.length > 0);`,
  },
  "packages/engine/README.md 1": { after: "assert.equal(store.all.length, 2);" },
  "packages/experiments/README.md 1": { needs: "minutes" },
  "packages/models/README.md 1": {
    given: { "my-model": "run/best", "examples.jsonl": "cloze.jsonl" },
    before: `import { readFile } from "node:fs/promises"; ${WITH_BACKEND}
      const examples = [JSON.parse((await readFile("examples.jsonl", "utf8")).split("\\n")[0])];`,
    after: "assert.equal(predictions.length, 1);",
  },
  "packages/report/README.md 1": WRITE_REPORT,
  "packages/sample/README.md 1": { after: "assert.ok([...sampleFiles()].length > 0);" },
  "packages/stats/README.md 1": {
    given: { "baseline.csv": "baseline.csv", "ours.jsonl": "ours.jsonl" },
    after: `const figures = [mcnemar(171, 134), mcnemar(171, 134, "mid-p"), ...holm([0.01, 0.04]), ...wilson(1487, 2000)];
      assert.equal(figures.map((one) => one.toFixed(4)).join(), "0.0391,0.0342,0.0200,0.0400,0.7239,0.7622");
      assert.deepEqual([systems.length, comparisons.length], [2, 1]);`,
  },
  "packages/text/README.md 1": READ_DOCUMENT,
  "packages/training/README.md 1": {
    given: { "runs/default": "run" },
    after: "assert.ok(best && curve.length > 0);",
  },
  "packages/vectors/README.md 1": {
    before: `const sentences = Array.from({ length: 300 }, (_, i) => ["the", "river", "w" + (i % 99), "rose"]);
      const documents = (async function* () { yield sentences; })();`,
    after: 'assert.equal(vectors.get("river")?.length, 64);',
  },
};

/**
 * The shell examples that are run, and what each `prints`, with its `after`. The rest need the hub, a queue,
 * real corpora or minutes, or repeat these, and are only parsed.
 */
export const scripts = {
  "README.md 3": {
    given: {
      "train-novels": "novels",
      "lambada_development_plain_text.txt": "lambada_development_plain_text.txt",
      "other.jsonl": "predictions.jsonl",
    },
    prints: /mine .*other /s,
  },
  "apps/cli/README.md 1": { prints: /Usage: referent.*\[This\] angered parents/s },
  "docs/anaphora-data.md 1": {
    given: { treebank: "sample/treebanks", "gum/dev": "gum" },
    prints: /gum-dev\.jsonl/,
  },
  "docs/api.md 7": {
    given: { "article.txt": "article.txt", "chapter.txt": "novel.md" },
    prints: /\[Tom\].*\[This\].*"speaker":"Ann"/s,
  },
  "docs/api.md 8": { given: { "runs/default": "run" }, prints: /public\/my-reader/ },
  "docs/cloze-data.md 1": {
    given: {
      "lambada_development_plain_text.txt": "lambada_development_plain_text.txt",
      "train-novels": "novels",
      "CBTest.tgz": "cbt.tgz",
      books: "books",
    },
    prints: /cbt-train\.jsonl/,
  },
  "docs/cloze-data.md 2": { given: { books: "books", treebank: "gum" }, prints: /more\.jsonl/ },
  "docs/configs.md 1": { given: { "runs/a": "run" }, after: "cat config.yaml", prints: /^dim: 8$/m },
  "docs/coreference-training.md 1": {
    given: { "data/gum/train": "gum", "data/gum/dev": "gum", "story.txt": "novel.md" },
    prints: /CoNLL F1/,
  },
  "docs/coreference-training.md 3": {
    given: { "valid.jsonl": "documents.jsonl" },
    after: "cat response.conllu key.conllu",
    prints: /newdoc.*Entity=.*newdoc.*Entity=/s,
  },
  "docs/coreference.md 1": { prints: /^Ida lit the lamp\. Then Ida sat down\.$/ },
  "docs/finding-anaphors.md 2": {
    given: { "gum/train": "gum", "gum/dev": "gum", "story.txt": "article.txt" },
    prints: /F1/,
  },
  "docs/formats.md 1": { given: { "chapter.txt": "novel.md" }, prints: /Tom +"Yes,"/ },
  "docs/other-systems.md 1": {
    given: { "data/test.jsonl": "questions.jsonl" },
    after: "cat questions.csv",
    prints: /^q9,.*Bob let/m,
  },
  "docs/other-systems.md 2": {
    given: { "data/test.jsonl": "questions.jsonl", "answers.csv": "answers.csv", "runs/mine": "run" },
    after: "cat table.tex",
    prints: /^llm & 10\.00 /m,
  },
  "docs/reading-files.md 1": {
    given: { "novel.epub": "novel.epub", "books/novel.md": "novel.md" },
    after: "cat quotes.csv novel.txt",
    prints: /^file,chapter,line,start,end,speaker,text.*Ann Lee came in/ms,
  },
  "docs/recipes.md 1": {
    given: { "novel.epub": "novel.epub" },
    after: "cat script.csv",
    prints: /The Gate,.*speech,Tom,.*Yes/,
  },
  "docs/recipes.md 4": {
    given: { "novel.epub": "novel.epub" },
    after: "cat edges.csv",
    prints: /^Source,Target,Type,Weight.*^Tom,Ann( Lee)?,Directed,\d/ms,
  },
  "docs/recipes.md 5": {
    given: { "library/novel.epub": "novel.epub" },
    after: "cat results/novel.epub.json",
    prints: /"file":"novel\.epub".*"speaker":"Tom"/,
  },
  "docs/recipes.md 6": { after: "cat report/report.md", prints: /\| AttSum-Feat \| 3 \|/ },
  "docs/speakers.md 1": { prints: /line 1 +Ann .*\nline 3 +Tom\b.*\nline 5 +Ann\b/ },
  "docs/speakers.md 7": {
    given: { "chapter.txt": "novel.md", "novel.epub": "novel.epub", "cast.yaml": "cast.yaml" },
    after: "cat script.csv",
    prints: /\(narration\) +asked Ann\..*speech,Miss Lee,/s,
  },
  "docs/speakers.md 10": {
    given: { "pdnc/train": "pdnc", "pdnc/dev": "pdnc", "novel.txt": "novel.md" },
    prints: /Accuracy.*"Are you tired, Tom\?"/s,
  },
  "docs/web.md 2": {
    given: { "novel.epub": "novel.epub" },
    after: "cat novel.html",
    prints: /Ann Lee came in/,
  },
  "docs/your-own-data.md 1": { given: { annotated: "annotated" }, prints: /line 1 +Ann\b/ },
  "docs/your-own-data.md 5": { given: { "cloze.jsonl": "questions.jsonl" }, prints: /Dan let \[\w+\] in\./ },
  "docs/your-own-data.md 7": { given: { marked: "marked" }, prints: /\b10 .*anaphora\.jsonl/ },
  "packages/pretrained/README.md 1": {
    given: { "valid.jsonl": "cloze.jsonl" },
    prints: /Accuracy.*my-ranker/s,
  },
};
