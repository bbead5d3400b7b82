// The figures of docs/results.md on examples that share a document. Its argument is the number of trials.
import { percent } from "@referent/common";
import { byDocumentRates } from "../src/simulation.fixture.ts";

const trials = Number(process.argv[2] ?? 1000);
for (const documents of [5, 30, 100]) {
  const { byDocument, independent } = byDocumentRates({ trials, documents });
  const rates = [byDocument.differ, independent.differ, byDocument.missed, independent.missed];
  console.log(`| ${documents} | ${rates.map(percent).join(" | ")} |`);
}
