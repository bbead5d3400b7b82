import { join } from "node:path";
import { assert, expect, test } from "vitest";
import { readScale, scaledVariants } from "./scale.ts";

test("a scale of format version 1 still opens", async () => {
  const scale = await readScale(join(import.meta.dirname, "fixtures/scale-v1.yaml"));
  const { lambada, anaphora } = scale.value;
  assert(lambada && anaphora);
  expect(lambada).toMatchObject({ seeds: [1, 2], vectors: true, books: 5, blanks: "final", examples: 1000 });
  expect(await scaledVariants(scale, "lambada", lambada, "lambada-variants")).toMatchObject([
    { name: "attsum", config: { dim: 24 } },
    { name: "attsum-feat", config: { dim: 32 } },
  ]);
});

test("a scale of format version 2 still opens", async () => {
  const scale = await readScale(join(import.meta.dirname, "fixtures/scale-v2.yaml"));
  const { anaphora } = scale.value;
  assert(anaphora);
  expect(anaphora).toMatchObject({ vectors: "learnt", clauses: ["embedded", "main"], books: 24 });
  const [first] = await scaledVariants(scale, "anaphora", anaphora, "anaphora-ablation");
  expect(first.config).toMatchObject({ batchSize: 16, validationsPerEpoch: 4 });
});
