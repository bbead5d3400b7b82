// A choice as the network reads it: features that all its options share, and each option's own.

/** Every call for one kind of thing gives the same keys, in the same order. */
export type Features = Record<string, number | string | boolean | undefined>;

export interface Described {
  shared: Features;
  /** The last option, somebody new, has no features and is not among them. */
  options: Features[];
}

/** Feature ids. */
export interface Encoded {
  shared: number[];
  options: number[][];
}

/** 0, 1, 2, 3 to 4, 5 to 8, and so on. */
export const band = (count: number, most = 8): number =>
  count <= 0 ? 0 : Math.min(most, 1 + Math.ceil(Math.log2(count)));

const CHANCES = [0.005, 0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97];

/** From 0 to 10, finest at the ends. */
export function chanceBand(chance = 0): number {
  let i = 0;
  while (chance > CHANCES[i]) i++;
  return i;
}

/** One value for a pair of small whole numbers. */
export const both = (a: number | boolean, b: number | boolean): number => 100 * Number(a) + Number(b);

/** A feature is spelt out only when it is first met, since a novel has millions. */
function bagEncoder(prefix: string, idOf: (feature: string) => number): (features: Features) => number[] {
  const known: Map<Features[string], number>[] = [];
  return (features) => {
    const ids: number[] = [];
    for (const name in features) {
      const value = features[name];
      known[ids.length] ??= new Map();
      let id = known[ids.length].get(value);
      if (id === undefined) {
        id = idOf(`${prefix}${name}=${value}`);
        known[ids.length].set(value, id);
      }
      ids.push(id);
    }
    return ids;
  };
}

export function choiceEncoder(
  kind: string,
  idOf: (feature: string) => number,
): (choice: Described) => Encoded {
  const [encodeShared, encodeOption] = [bagEncoder(`${kind} `, idOf), bagEncoder(`${kind} option `, idOf)];
  return ({ shared, options }) => ({
    shared: encodeShared(shared),
    options: [...options.map(encodeOption), [idOf(`${kind} new`)]],
  });
}
