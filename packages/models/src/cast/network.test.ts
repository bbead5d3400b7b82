import { freshWeights, parameterStore, read, referenceBackend, withTape } from "@referent/engine";
import { expect, test } from "vitest";
import { softmax } from "../chances.ts";
import { parseConfig } from "../registry.ts";
import { createChooser } from "./network.ts";

test("one choice is read as a batch of them is scored", () => {
  const backend = referenceBackend();
  const store = parameterStore(backend, (spec) => freshWeights(1)(spec).map((value) => 10 * value));
  const chooser = createChooser(store, parseConfig({ task: "cast", width: 5 }), 9);
  const choice = { shared: [1, 2], options: [[3, 4, 5, 1, 2], [3, 6, 7], [8]] };
  const scores = withTape(backend, "infer", (tape) => read(chooser.score(tape, [choice]).scores));
  expect([...chooser.reader(backend)(choice)]).toEqual(
    [...softmax(scores)].map((one) => expect.closeTo(one, 5)),
  );
});
