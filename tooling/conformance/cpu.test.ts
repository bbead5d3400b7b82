import { afterAll, beforeAll, describe } from "vitest";
import { nativeBackend, wasmBackend } from "../../packages/backend-cpu/src/node.ts";
import { referenceBackend } from "../../packages/engine/src/index.ts";
import { oracleTests } from "./oracle.ts";

describe.each([
  ["reference", referenceBackend],
  ["native", nativeBackend],
  ["portable", () => nativeBackend({ portable: true })],
  ["wasm", wasmBackend],
])("%s", (_, open) => {
  let backend = null;
  beforeAll(async () => {
    backend = await open();
  });
  afterAll(() => backend.close());
  oracleTests(() => backend);
});
