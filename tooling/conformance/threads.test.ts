import { expect, test } from "vitest";
import { nativeBackend } from "../../packages/backend-cpu/src/native.ts";
import { METHOD_CASES } from "./methods.ts";
import { MODEL_CASES } from "./models.ts";
import { LAYER_CASES } from "./transformer-layers.ts";
import { TRANSFORMER_CASES } from "./transformer-methods.ts";

const bytesOf = (results) => Buffer.concat(results.map(({ values }) => Buffer.from(values.buffer)));

test("the number of threads changes not one bit of any result", () => {
  const [alone, many] = [1, 5].map((threads) => nativeBackend({ threads }));
  const changed = [...METHOD_CASES, ...TRANSFORMER_CASES, ...LAYER_CASES, ...MODEL_CASES].filter(
    (one) => !bytesOf(one.run(alone)).equals(bytesOf(one.run(many))),
  );
  alone.close();
  many.close();
  expect(changed.map(({ name }) => name)).toEqual([]);
});
