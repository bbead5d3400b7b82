import { expect, test } from "vitest";
import { cpuBackend } from "../../packages/backend-cpu/src/backend.ts";
import { KERNELS, MAX_NUMBERS } from "../../packages/backend-cpu/src/machine.ts";
import { kernelSets, nativeMachine } from "../../packages/backend-cpu/src/native.ts";
import { seeded } from "../../packages/common/src/index.ts";
import { ranker, reader, trainee } from "./models.ts";
import { LAYER_CASES } from "./transformer-layers.ts";

const EACH_KERNEL = 1000;
const MARGIN = 64;
const MARK = 0x7fc0beef;
const WILD = [-2, -1, 0, 1, 2, 3, 47, 49, 1000, 2 ** 31 - 1, -(2 ** 31)];

/** The calls of a real training step of each model, with copies of their arguments. */
function recordCalls(instructions) {
  const machine = nativeMachine({ threads: 2, instructions });
  const calls = [];
  const copied = ({ buffer, offset, rows, cols, stride }) => ({
    rows,
    cols,
    stride,
    values: buffer.slice(offset, offset + rows * stride),
  });
  const backend = cpuBackend({
    ...machine,
    run(kernel, tasks, matrices, numbers) {
      calls.push({ kernel, tasks, numbers, matrices: matrices.map((matrix) => matrix && copied(matrix)) });
      machine.run(kernel, tasks, matrices, numbers);
    },
  });
  trainee(backend, reader, { entityLoss: "repeat", dropout: 0.1 }).train(1, seeded(1));
  trainee(backend, ranker, {}).train(1, seeded(1));
  for (const layer of LAYER_CASES) layer.run(backend);
  // No layer has a use for this one, which widens bfloat16 values to floats.
  const matrices = [backend.tensor(3, 20), backend.tensor(3, 20)].map(copied);
  calls.push({ kernel: "float32.prepare", tasks: 2, numbers: Array(MAX_NUMBERS).fill(0), matrices });
  backend.close();
  return calls;
}

/** The call with one size, index, number or argument changed. */
function mutated(call, random) {
  const near = (value) => (random.below(2) ? value + random.below(5) - 2 : WILD[random.below(WILD.length)]);
  const matrices = call.matrices.map((matrix) => matrix && { ...matrix, values: matrix.values.slice() });
  const result = { ...call, matrices, numbers: [...call.numbers] };
  const [i, n] = [random.below(matrices.length), random.below(call.numbers.length)];
  const matrix = matrices[i] ?? {};
  const ints = new Int32Array(matrix.values?.buffer);
  const k = random.below(ints.length);
  const changes = [
    () => Object.assign(matrix, { rows: near(matrix.rows) }),
    () => Object.assign(matrix, { cols: near(matrix.cols) }),
    () => Object.assign(matrix, { stride: near(matrix.stride) }),
    () => ints.fill(near(ints[k]), k, k + 1),
    () => matrices.splice(i, 1, undefined),
    () => matrices.splice(i, 1, matrices[random.below(matrices.length)]),
    () => result.numbers.splice(n, 1, [near(call.numbers[n]), Number.NaN, 1e300][random.below(3)]),
    () => Object.assign(result, { tasks: random.below(8) }),
  ];
  changes[random.below(changes.length)]();
  return result;
}

/** A buffer that ends where the matrix does, with `margin` marked floats on either side. */
function placed({ rows, cols, stride, values }, margin) {
  const needed = rows > 0 ? (rows - 1) * stride + cols : 0;
  const length = needed >= 0 && needed <= 4 * values.length + 64 ? needed : values.length;
  const whole = new Int32Array(length + 2 * margin).fill(MARK);
  const buffer = new Float32Array(whole.buffer, 4 * margin, length);
  buffer.set(values.subarray(0, length));
  return {
    rows,
    cols,
    stride,
    offset: 0,
    buffer,
    margins: [whole.subarray(0, margin), whole.subarray(length + margin)],
  };
}

// Margins show a stray write. Without them, AddressSanitizer sees a stray read too: tooling/check-sanitizer.js tries every set.
const sets = kernelSets();
const trials = process.env.REFERENT_ISOLATE
  ? [[sets[0], MARGIN], ...sets.map((set) => [set, 0])]
  : [sets[0], sets.at(-1)].map((set) => [set, MARGIN]);

test.each(trials)(
  "native kernels run or refuse a mutated call, and stay inside its buffers (%s, margin %d)",
  (instructions, margin) => {
    const calls = recordCalls(instructions);
    const machine = nativeMachine({ threads: 2, instructions });
    for (const name of KERNELS.filter((kernel) => machine.bfloat16 || !kernel.startsWith("bfloat16"))) {
      const random = seeded(name, margin, instructions);
      const own = calls.filter(({ kernel }) => kernel === name);
      const endings = new Set();
      for (let round = 0; round < EACH_KERNEL; round++) {
        const { tasks, numbers, matrices } = mutated(own[random.below(own.length)], random);
        const args = matrices.map((matrix) => matrix && placed(matrix, margin));
        try {
          machine.run(name, tasks, args, numbers);
          endings.add("ran");
        } catch (error) {
          endings.add(error.name);
        }
        if (args.some((arg) => arg?.margins.some((side) => side.some((value) => value !== MARK))))
          endings.add(`strayed in round ${round}`);
      }
      expect([...endings].sort(), name).toEqual(["RangeError", "ran"]);
    }
    machine.close();
  },
);
