export interface Random {
  /** Uniform over 32-bit unsigned integers. */
  bits(): number;
  /** Uniform in [0, 1). */
  next(): number;
  /** A uniform integer in [0, limit). */
  below(limit: number): number;
  normal(): number;
  /** Shuffles in place, and returns its argument. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T;
}

/** A bijection on 32-bit integers in which every input bit reaches every output bit. */
export function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (x ^ (x >>> 16)) >>> 0;
}

/**
 * A generator fixed by its keys. Deriving one for each purpose, as in `seeded(seed, "dropout", step)`,
 * leaves no generator state to store in a checkpoint.
 */
export function seeded(...keys: (number | string)[]): Random {
  let counter = 0;
  let stream = 1;
  for (const character of keys.join("\0")) {
    const code = character.codePointAt(0) ?? 0;
    counter = scramble(counter + code + 1);
    stream = scramble(Math.imul(stream, 31) ^ code);
  }
  const bits = (): number => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(scramble(counter) ^ stream);
  };
  const next = (): number => bits() / 2 ** 32;
  const below = (limit: number): number => Math.floor(next() * limit);
  return {
    bits,
    next,
    below,
    normal: () => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
    shuffle(items) {
      for (let i = items.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [items[i], items[j]] = [items[j], items[i]];
      }
      return items;
    },
  };
}
