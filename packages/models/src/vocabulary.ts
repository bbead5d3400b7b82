import { z } from "zod";

/** A model's symbol lists by name, such as `words` and `tags`. A symbol's position is its id. */
export const vocabulariesSchema = z.record(z.string(), z.array(z.string()).min(1));
export type Vocabularies = z.infer<typeof vocabulariesSchema>;

/** Id 0 of every vocabulary. */
export const UNKNOWN = "<unknown>";

export function idsOf(symbols: readonly string[]): (symbol: string) => number {
  const ids = new Map(symbols.map((symbol, id) => [symbol, id]));
  return (symbol) => ids.get(symbol) ?? 0;
}

/** Numbers symbols as they are first met. Packed examples hold these, until counting has settled the vocabulary. */
export interface Interner {
  readonly symbols: string[];
  intern(symbol: string): number;
}

/** Beyond `capacity` symbols, new ones are all unknown. */
export function interner(capacity = Number.POSITIVE_INFINITY): Interner {
  const symbols = [UNKNOWN];
  const ids = new Map<string, number>();
  return {
    symbols,
    intern(symbol) {
      const known = ids.get(symbol);
      if (known !== undefined || symbols.length >= capacity) return known ?? 0;
      ids.set(symbol, symbols.length);
      return symbols.push(symbol) - 1;
    },
  };
}

/** The symbols counted at least `minimum` times, commonest first. */
export function frequent(symbols: readonly string[], counts: ArrayLike<number>, minimum: number): string[] {
  return symbols
    .map((symbol, id) => ({ symbol, count: id === 0 ? 0 : (counts[id] ?? 0) }))
    .filter(({ count }) => count > 0 && count >= minimum)
    .sort((a, b) => b.count - a.count || (a.symbol < b.symbol ? -1 : 1))
    .map(({ symbol }) => symbol);
}
