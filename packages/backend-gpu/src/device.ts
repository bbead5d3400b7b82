import { messageOf, ReferentError } from "@referent/common";
import type { Binding } from "./binding.ts";

/** An array in the device's memory, of any rank. */
export interface Handle {
  readonly id: number;
  readonly shape: number[];
  /** What frees it. */
  pool: Pool;
}

export type Pool = Set<Handle>;

/** Numbers and integer arrays are uploaded as 32-bit integers: axes, shapes and indices. */
type Input = Handle | number | number[] | Int32Array;
type Attributes = Record<string, number | boolean>;

/** Runs TensorFlow's operations by name, and frees their results by scope. */
export interface Device {
  /** Freed only by `close`. */
  readonly lasting: Pool;
  floats(values: Float32Array | number, shape?: number[]): Handle;
  integers(values: Int32Array, shape: number[]): Handle;
  read(handle: Handle): Float32Array;
  op(name: string, inputs: Input[], attributes?: Attributes): Handle;
  /** An operation with several results. */
  ops(name: string, inputs: Input[], attributes: Attributes, results: number): Handle[];
  scope<T>(body: () => T): T;
  /** A scope that hands the arrays it returns to the enclosing one. */
  tidy<T extends Handle | Handle[]>(body: () => T): T;
  move(handle: Handle, pool: Pool): void;
  free(handle: Handle): void;
  close(): void;
}

/** RESOURCE_EXHAUSTED, as the binding reports it. The words after it vary with the kernel and the version. */
const OUT_OF_MEMORY = /Invalid TF_Status: 8\b|OOM when allocating|failed to allocate memory|out of memory/i;

function explain(name: string, error: unknown): Error {
  const message = messageOf(error);
  if (!OUT_OF_MEMORY.test(message)) return new RangeError(`${name} failed: ${message}`);
  return new ReferentError({
    code: "OUT_OF_MEMORY",
    cause: `the tensorflow back end ran out of memory in ${name}`,
    remedy: "Lower batchSize or the model's size.",
  });
}

function explained<T>(name: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw explain(name, error);
  }
}

export function createDevice(binding: Binding): Device {
  /** The lasting pool, and then one for each open scope. */
  const pools: Pool[] = [new Set()];

  function innermost(): Pool {
    if (pools.length === 0) throw new RangeError("The back end is closed");
    return pools[pools.length - 1];
  }

  function hold(id: number, shape: number[], pool: Pool): Handle {
    const handle = { id, shape, pool };
    pool.add(handle);
    return handle;
  }

  function upload(values: Float32Array | Int32Array, shape: number[]): Handle {
    const pool = innermost();
    const type = values instanceof Int32Array ? binding.TF_INT32 : binding.TF_FLOAT;
    // A copy, since TensorFlow goes on using an array that happens to be aligned as it likes.
    const id = explained("an upload", () => binding.createTensor(shape, type, values.slice()));
    return hold(id, shape, pool);
  }

  function idOf(input: Input): number {
    if (typeof input === "number") return upload(Int32Array.of(input), []).id;
    return "id" in input ? input.id : upload(new Int32Array(input), [input.length]).id;
  }

  function ops(name: string, inputs: Input[], attributes: Attributes, results: number): Handle[] {
    const pool = innermost();
    const list = Object.entries(attributes).map(([key, value]) => ({
      name: key,
      type: typeof value === "boolean" ? binding.TF_ATTR_BOOL : binding.TF_ATTR_INT,
      value,
    }));
    // TensorFlow infers the element type, except from a list of N inputs.
    if ("N" in attributes) list.push({ name: "T", type: binding.TF_ATTR_TYPE, value: binding.TF_FLOAT });
    const ids = inputs.map(idOf);
    const made = explained(name, () => binding.executeOp(name, list, ids, results));
    return made.map(({ id, shape }) => hold(id, shape, pool));
  }

  function free(handle: Handle): void {
    if (handle.pool.delete(handle)) binding.deleteTensor(handle.id);
  }

  function move(handle: Handle, pool: Pool): void {
    handle.pool.delete(handle);
    handle.pool = pool.add(handle);
  }

  function scope<T>(body: () => T): T {
    innermost();
    pools.push(new Set());
    try {
      return body();
    } finally {
      pools.pop()?.forEach(free);
    }
  }

  return {
    lasting: pools[0],
    floats: (values, shape = []) =>
      upload(typeof values === "number" ? Float32Array.of(values) : values, shape),
    integers: upload,
    read: ({ id, shape }) =>
      shape.includes(0) ? new Float32Array() : explained("a read", () => binding.tensorDataSync(id)),
    op: (name, inputs, attributes = {}) => ops(name, inputs, attributes, 1)[0],
    ops,
    scope,
    tidy(body) {
      const outer = innermost();
      return scope(() => {
        const result = body();
        for (const handle of [result].flat() as Handle[])
          if (handle.pool === innermost()) move(handle, outer);
        return result;
      });
    },
    move,
    free,
    close() {
      for (const pool of pools.splice(0)) pool.forEach(free);
    },
  };
}
