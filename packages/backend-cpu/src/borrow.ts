import type { Machine } from "./machine.ts";

/** WebAssembly's memory never shrinks, so what one borrower gives back is kept for the next. */
const spareChunks = new WeakMap<Machine, Float32Array[]>();

/** The same threads and kernels, with memory of its own. Closing it gives back only that memory. */
export function borrow(machine: Machine): Machine {
  const spare = spareChunks.get(machine) ?? [];
  spareChunks.set(machine, spare);
  const held: Float32Array[] = [];
  return {
    ...machine,
    allocate(floats) {
      const place = spare.findIndex(({ length }) => length === floats);
      const [chunk] = place < 0 ? [machine.allocate(floats)] : spare.splice(place, 1);
      held.push(chunk);
      return chunk;
    },
    close() {
      const returned = held.splice(0);
      // Native memory goes back to the system once nothing refers to it.
      if (machine.name === "wasm") spare.push(...returned);
    },
  };
}
