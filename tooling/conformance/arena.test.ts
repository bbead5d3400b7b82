import { expect, test } from "vitest";
import { cpuBackend } from "../../packages/backend-cpu/src/backend.ts";
import { nativeMachine } from "../../packages/backend-cpu/src/native.ts";
import { seeded } from "../../packages/common/src/index.ts";
import { reader, trainee } from "./models.ts";

test("the arena stops growing over steps on changing batches", () => {
  const machine = nativeMachine({ threads: 1 });
  const chunks = [];
  const backend = cpuBackend({
    ...machine,
    allocate: (floats) => chunks[chunks.push(machine.allocate(floats)) - 1],
  });
  const model = trainee(backend, reader, { entityLoss: "repeat", dropout: 0.1 });
  const mark = () => backend.scope(() => backend.tensor(1, 1).offset);
  model.train(1, seeded(1));
  const first = { chunks: chunks.length, mark: mark() };
  for (let step = 2; step <= 300; step++) model.train(step, seeded(step));
  expect({ chunks: chunks.length, mark: mark() }).toEqual(first);
  backend.close();
});
