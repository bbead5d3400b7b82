import { resolve, sep } from "node:path";

const EXTENSIONS = /(\.predictions)?\.(jsonl?|ndjson|csv|tsv|txt)(\.gz|\.bz2)?$/i;

const distinct = (names: string[]): boolean => new Set(names).size === names.length;

function partsOf(path: string): string[] {
  const parts = resolve(path).replace(EXTENSIONS, "").split(sep);
  return parts.at(-1) === "predictions" ? parts.slice(0, -1) : parts;
}

/** Short names that tell paths apart: `runs/a/predictions.jsonl` and `runs/b/predictions.jsonl` are `a` and `b`. */
export function systemNames(paths: readonly string[]): string[] {
  let parts = paths.map(partsOf);
  const endAlike = (): boolean => parts.every((own) => own.length > 1 && own.at(-1) === parts[0].at(-1));
  if (distinct(parts.map((own) => own.join("/")))) {
    while (parts.length > 1 && endAlike()) parts = parts.map((own) => own.slice(0, -1));
    for (let depth = 1; ; depth++) {
      const names = parts.map((own) => own.slice(-depth).join("/"));
      if (distinct(names)) return names;
    }
  }
  return distinct([...paths]) ? [...paths] : paths.map((path, i) => `${path} (${i + 1})`);
}
