/** IEEE half precision: a sign, 5 bits of exponent and 10 of fraction. Node 20 has no Float16Array. */
const LARGEST = 0x7bff;
const SMALLEST_NORMAL = 2 ** -14;
const SUBNORMAL_STEP = 2 ** -24;

function valueOfHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction === 0 ? sign * Infinity : Number.NaN;
  return sign * (exponent === 0 ? fraction * SUBNORMAL_STEP : (1024 + fraction) * 2 ** (exponent - 25));
}

let table: Float32Array | undefined;

export function fromHalves(halves: Uint16Array): Float32Array {
  table ??= new Float32Array(1 << 16).map((_, bits) => valueOfHalf(bits));
  const values = new Float32Array(halves.length);
  for (let i = 0; i < halves.length; i++) values[i] = table[halves[i]];
  return values;
}

/** Rounds to the nearest half. A value past the largest, which is 65,504, becomes the largest. */
export function toHalves(values: Float32Array): Uint16Array {
  const floats = new Int32Array(values.buffer, values.byteOffset, values.length);
  const halves = new Uint16Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    // Rounds away 13 bits of the fraction, and moves the exponent's bias from 127 to 15.
    let bits = Math.min(LARGEST, (((floats[i] & 0x7fffffff) + 0x1000) >>> 13) - ((127 - 15) << 10));
    if (size < SMALLEST_NORMAL) bits = Math.round(size / SUBNORMAL_STEP);
    else if (Number.isNaN(size)) bits = 0x7e00;
    halves[i] = ((floats[i] >>> 16) & 0x8000) | bits;
  }
  return halves;
}

/** The bits of the smallest normal half and of the largest, as 32-bit floats. */
const [LEAST_BITS, MOST_BITS] = new Int32Array(Float32Array.of(SMALLEST_NORMAL, valueOfHalf(LARGEST)).buffer);

/** What `fromHalves(toHalves(values))` gives, but in place. */
export function roundToHalves(values: Float32Array): Float32Array {
  const floats = new Int32Array(values.buffer, values.byteOffset, values.length);
  for (let i = 0; i < floats.length; i++) {
    const size = floats[i] & 0x7fffffff;
    if (size >= LEAST_BITS && size <= MOST_BITS) floats[i] = (floats[i] + 0x1000) & ~0x1fff;
    else values[i] = fromHalves(toHalves(values.subarray(i, i + 1)))[0];
  }
  return values;
}

/** A bfloat16 is the upper half of a 32-bit float. */
export function fromBfloat16(halves: Uint16Array): Float32Array {
  const floats = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) floats[i] = halves[i] << 16;
  return new Float32Array(floats.buffer);
}
