/** Segments of these lengths, end to end: segment s is offsets[s] up to offsets[s + 1]. */
export function offsetsOf(lengths: ArrayLike<number>): Int32Array {
  const offsets = new Int32Array(lengths.length + 1);
  for (let s = 0; s < lengths.length; s++) offsets[s + 1] = offsets[s] + lengths[s];
  return offsets;
}

export function lengthsOf(offsets: Int32Array): Int32Array {
  return offsets.subarray(1).map((end, s) => end - offsets[s]);
}

/** The segment of each row. */
export function ownersOf(offsets: Int32Array): Int32Array {
  const owners = new Int32Array(offsets[offsets.length - 1]);
  for (let s = 1; s + 1 < offsets.length; s++) owners.fill(s, offsets[s], offsets[s + 1]);
  return owners;
}

/** The integers from `start` up to `end`. */
export function range(start: number, end: number): Int32Array {
  const values = new Int32Array(end - start);
  for (let i = 0; i < values.length; i++) values[i] = start + i;
  return values;
}
