const LIMIT = 200_000;
/** V8 stores a substring this long as a view, which would keep a whole book alive. */
const SLICED_FROM = 13;

/** Remembers `compute`'s results, and starts afresh when there are too many. */
export function memoize<T extends object | string | number>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= LIMIT) known.clear();
      const copy = key.length < SLICED_FROM ? key : key.split("").join("");
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}
