import { readDocument } from "@referent/text";
import { expect, test } from "vitest";
import { runStages } from "./run-stages.ts";

const document = readDocument("Ann left.");

function setUp() {
  const [ran, progress] = [[], []];
  const stage = (adds, needs, more = {}) => ({
    adds,
    needs,
    async run(given, { pause }) {
      ran.push(adds);
      await pause(0.5);
      return `${adds}(${needs.map((need) => given[need])})`;
    },
    ...more,
  });
  const context = { load: async (task) => `a ${task}`, pause: async (done) => void progress.push(done) };
  return { ran, progress, stage, context };
}

test("each layer is worked out once, after those that it needs, and only if it is needed", async () => {
  const { ran, progress, stage, context } = setUp();
  const stages = [
    stage("speech", ["names", "tags"]),
    stage("names", ["tags"]),
    stage("trees", []),
    stage("tags", [], { cost: 2 }),
  ];
  const annotated = await runStages(document, ["speech", "names"], stages, context);
  expect(annotated).toEqual({
    ...document,
    tags: "tags()",
    names: "names(tags())",
    speech: "speech(names(tags()),tags())",
  });
  expect(ran).toEqual(["tags", "names", "speech"]);
  expect(progress).toEqual([0.25, 0.625, 0.875]);
  expect(document).not.toHaveProperty("tags");
});

test("a layer that a larger model makes takes more of the progress", async () => {
  const { progress, stage, context } = setUp();
  const stages = [stage("tags", []), stage("names", ["tags"])];
  await runStages(document, ["names"], stages, { ...context, costs: { tags: 3 } });
  expect(progress).toEqual([0.375, 0.875]);
});

test("a layer that the Document has is kept", async () => {
  const { stage, context } = setUp();
  const { names } = await runStages(
    { ...document, tags: "mine" },
    ["names"],
    [stage("names", ["tags"])],
    context,
  );
  expect(names).toBe("names(mine)");
});

test("a stage loads its model through the function that it is handed", async () => {
  const { stage, context } = setUp();
  const stages = [stage("tags", [], { run: (_, { load }) => load("tagger") }), stage("tags", [])];
  expect((await runStages(document, ["tags"], stages, context)).tags).toBe("a tagger");
});

test("a layer that no stage adds is named before any work is done", async () => {
  const { ran, stage, context } = setUp();
  const running = runStages(
    document,
    ["trees", "names"],
    [stage("trees", []), stage("names", ["tags"])],
    context,
  );
  await expect(running).rejects.toThrow('no stage adds the layer "tags"');
  expect(ran).toEqual([]);
});
