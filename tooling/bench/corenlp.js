// Sets `analyse` against CoreNLP: the time for coreference and quotes, and the score on a file of documents.
// node tooling/bench/corenlp.js NOVEL EXAMPLES [--words 5000] [--rounds 5] [--settings fastest,neural]
// It needs Java, Maven and GNU time, and fetches 500 MB into .tools.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { printHeading, printRow, printTimes } from "../figures.js";
import { root, run } from "../programs.js";
import { interleaved, measure, readNovel } from "./measure.js";

/** With no constituency parser, no times, numbers or fine types of name, and a short look back. */
const LEAN = `-coref.md.type dependency -ner.applyFineGrained false -ner.useSUTime false
  -ner.applyNumericClassifiers false -coref.maxMentionDistance 15 -coref.maxMentionDistanceWithStringMatch 100`;
const SETTINGS = {
  fastest: `-annotators tokenize,pos,lemma,ner,depparse,coref,quote -coref.algorithm fastneural ${LEAN}`,
  neural: "-annotators tokenize,pos,lemma,ner,parse,depparse,coref,quote -coref.algorithm neural",
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: "string", default: "5000" },
    rounds: { type: "string", default: "5" },
    settings: { type: "string", default: "fastest" },
  },
});
const [novel, examples] = positionals;
const settings = options.settings.split(",");
const [jars, folder] = [join(root, ".tools/corenlp"), mkdtempSync(join(tmpdir(), "corenlp-"))];
process.on("exit", () => rmSync(folder, { recursive: true }));
if (!existsSync(jars))
  run("mvn", [
    "-q",
    "-f",
    "tooling/peer/corenlp.xml",
    "dependency:copy-dependencies",
    `-DoutputDirectory=${jars}`,
  ]);

/** One process for all the texts. */
function corenlp(setting, texts) {
  const files = texts.map((_, i) => join(folder, `${i}.txt`));
  for (const [i, file] of files.entries()) writeFileSync(file, texts[i]);
  const [list, usage] = [join(folder, "list"), join(folder, "usage")];
  writeFileSync(list, files.join("\n"));
  const java = ["java", "-Xmx12g", "-cp", join(jars, "*"), "edu.stanford.nlp.pipeline.StanfordCoreNLP"];
  const output = ["-fileList", list, "-outputFormat", "json", "-outputDirectory", folder];
  run("/usr/bin/time", [
    "-f",
    "%e %U %S %M",
    "-o",
    usage,
    ...java,
    ...SETTINGS[setting].split(/\s+/),
    ...output,
  ]);
  const [seconds, user, system, kilobytes] = readFileSync(usage, "utf8").split(" ").map(Number);
  const results = files.map((file) => JSON.parse(readFileSync(`${file}.json`, "utf8")));
  return { results, seconds, cpu: user + system, memory: kilobytes / 1024 };
}

const chainsOf = ({ corefs, sentences }) =>
  Object.values(corefs).map((chain) =>
    chain.map(({ sentNum, startIndex, endIndex }) => {
      const { tokens } = sentences[sentNum - 1];
      return [tokens[startIndex - 1].characterOffsetBegin, tokens[endIndex - 2].characterOffsetEnd];
    }),
  );

const documents = readFileSync(examples, "utf8").trim().split("\n").map(JSON.parse);

/** CoreNLP gives no types, so neither system's entities are sifted by the types that the corpus marks. */
function conllOf(answers) {
  const file = join(folder, "answers.jsonl");
  const lines = answers.map((answer, i) =>
    JSON.stringify({ id: documents[i].id, answer: JSON.stringify(answer) }),
  );
  writeFileSync(file, lines.join("\n"));
  const { result } = measure(["score", examples, file, "--task", "coref"]);
  return (100 * (result.scores ?? result).withoutSingletons.conll).toFixed(1);
}

const input = readNovel(novel, Number(options.words));
const peers = settings.map((setting) => [`CoreNLP, ${setting}`, () => corenlp(setting, [input])]);
const systems = { Referent: () => measure(["analyse"], { input }), ...Object.fromEntries(peers) };
printTimes(interleaved(systems, Number(options.rounds)));

const texts = documents.map(({ text }) => text);
const { entities } = await import("../../packages/referent/dist/index.js");
const ours = (await entities(texts)).map((result) =>
  result.entities.map(({ mentions }) => mentions.map(({ start, end }) => [start, end])),
);
printHeading(["System"], ["CoNLL F1"]);
printRow(["Referent", conllOf(ours)]);
for (const setting of settings)
  printRow([`CoreNLP, ${setting}`, conllOf(corenlp(setting, texts).results.map(chainsOf))]);
