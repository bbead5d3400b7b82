import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ReferentError } from "@referent/common";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../../../tooling/testing.js";
import { readVectors } from "../formats/vectors.ts";
import { collect, STORY, testSet, tree } from "./anaphora.fixture.ts";
import { anaphoraExampleSchema } from "./example.ts";
import { lookUpTrees } from "./fit-tree.ts";
import type { Instance } from "./instance.ts";
import { mineClauses, mineShellNouns } from "./mine.ts";
import { type AnaphoraCorpus, anaphoraReaders } from "./prepare.ts";
import { ARRAU, asnEntry, CONLL_UA, CSN, CSN_TREES, GUM, STORY_TREES } from "./samples.fixture.ts";

const trees = lookUpTrees([...STORY, CSN_TREES].map(tree));
const corpus = (name: AnaphoraCorpus) => (folder: string) =>
  collect(anaphoraReaders[name]([folder], { setting: "window", trees, skipped: {} }));

const cases: [string, Record<string, string>, (folder: string) => Promise<Instance[]>][] = [
  ["gum", GUM, corpus("gum")],
  ["arrau", ARRAU, corpus("arrau")],
  ["conll-ua", { "a.conllua": CONLL_UA }, corpus("conll-ua")],
  ["csn", { "FACT.txt": CSN }, corpus("csn")],
  ["asn", { "a.json": asnEntry() }, corpus("asn")],
  ["clauses", { t: STORY_TREES }, (folder) => collect(mineClauses([folder], 1, {}))],
  ["shell nouns", { t: CSN_TREES }, (folder) => collect(mineShellNouns([folder], ["fact"], {}))],
  [
    "vectors",
    { v: "2 2\na 0.1 0.2\nb c 0.3 0.4\n" },
    (folder) => readVectors(join(folder, "v"), () => true).then(() => []),
  ],
];

const edit = fc.record({
  at: fc.noBias(fc.nat(9999)),
  remove: fc.nat(8),
  insert: fc.constantFrom("", ...'()[]{}<>"\\|=-.:_09 \t\n\u00a0', "constructor"),
});

test.each(cases)("damaged %s input gives valid examples or a coded error", async (_, files, read) => {
  const folder = scratch(files);
  const damage = fc.asyncProperty(
    fc.constantFrom(...Object.keys(files)),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    async (name, edits) => {
      const damaged = edits.reduce((text, { at, remove, insert }) => {
        const position = at % text.length;
        return text.slice(0, position) + insert + text.slice(position + remove);
      }, files[name]);
      writeFileSync(join(folder, name), damaged);
      const instances = await read(folder).catch((error) =>
        error instanceof ReferentError ? [] : Promise.reject(error),
      );
      writeFileSync(join(folder, name), files[name]);
      for (const example of testSet(instances))
        expect(anaphoraExampleSchema.safeParse(example).error).toBeUndefined();
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 150 });
});
