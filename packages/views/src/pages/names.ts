const LONGEST_NAME = 48;
/** Windows keeps these for its devices, and a folder of results has its own index. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|index)$/;

/** Letters, digits and hyphens only, so that no title or path can leave its folder. It may be empty. */
export function slugOf(title: string): string {
  const words =
    title
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, LONGEST_NAME).join("").replace(/-$/, "");
}

/** Gives each book of a shelf a name for its results that no earlier one has. */
export function bookNamer(): (path: string) => string {
  const taken = new Set<string>();
  const tries = new Map<string, number>();
  return (path) => {
    const stem = slugOf(path.replace(/(?<=[^/\\])\.\w+(\.(gz|bz2))?$/i, "")) || "book";
    let name = stem;
    while (taken.has(name) || RESERVED.test(name)) {
      tries.set(stem, (tries.get(stem) ?? 1) + 1);
      name = `${stem}-${tries.get(stem)}`;
    }
    taken.add(name);
    return name;
  };
}
