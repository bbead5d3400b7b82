// AddressSanitizer knows only whole allocations, and all of a step's tensors share one arena.
// Here a kernel gets each matrix in an allocation of its own, so that a stray access is seen.

/** Rows keep their stride. The gaps between them hold NaN, which spoils any result that reads one. */
function copyOf({ buffer, offset, rows, cols, stride }) {
  const floats = Math.max(1, (rows - 1) * stride + cols);
  const bits = new Int32Array(new ArrayBuffer(4 * floats)).fill(-1);
  const original = new Int32Array(buffer.buffer, buffer.byteOffset + 4 * offset);
  for (let i = 0; i < rows && cols > 0; i++)
    bits.set(original.subarray(i * stride, i * stride + cols), i * stride);
  const before = bits.slice();
  return {
    matrix: { buffer: new Float32Array(bits.buffer), offset: 0, rows, cols, stride },
    /** Only what changed, since two arguments may be views of one matrix. */
    writeBack() {
      for (let i = 0; i < floats; i++) {
        if (bits[i] === before[i]) continue;
        if (!(i % stride < cols && i < rows * stride)) throw new Error("A kernel wrote outside its matrix");
        original[i] = bits[i];
      }
    },
  };
}

export function isolated(machine) {
  return {
    ...machine,
    run(kernel, tasks, matrices, numbers) {
      const copies = matrices.map((matrix) => matrix && copyOf(matrix));
      const views = copies.map((copy) => copy?.matrix);
      machine.run(kernel, tasks, views, numbers);
      for (const copy of copies) copy?.writeBack();
    },
  };
}
