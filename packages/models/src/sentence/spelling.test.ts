import { expect, test } from "vitest";
import { affixIds, shapeId, shapeOf } from "./spelling.ts";

test.each([
  ["McCoy-2", "XxXx-0"],
  ["NATO", "XX"],
  ["Émile", "Xx"],
  ["猫が", "x"],
  ["1,000.5", "0*0.0"],
  ["😀", "*"],
  ["-lrb-", "("],
])("the shape of %s is %s", (token, shape) => {
  expect(shapeOf(token)).toBe(shape);
});

test("the hashes that stored weights depend on do not change", () => {
  expect([shapeId("Walking"), ...affixIds("walking", 6000)].join(" ")).toMatchInlineSnapshot(
    `"9 2675 3078 3626 5375 1126 4454"`,
  );
});
