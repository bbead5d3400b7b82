type Value = string | number | boolean | undefined;

/** A tag for template strings. It gives the same text as no tag would. */
export type Spell = (parts: TemplateStringsArray, ...values: Value[]) => string;

interface Branch {
  next: Map<unknown, Branch>;
  text?: string;
}

/** A novel has a million features and a few thousand spellings. Making and hashing each anew would take most of the time. */
export function speller(): Spell {
  const root: Branch = { next: new Map() };
  function follow({ next }: Branch, key: unknown): Branch {
    let branch = next.get(key);
    if (!branch) {
      branch = { next: new Map(), text: undefined };
      next.set(key, branch);
    }
    return branch;
  }
  return (parts, ...values) => {
    let branch = follow(root, parts);
    for (const value of values) branch = follow(branch, value);
    branch.text ??= String.raw({ raw: parts }, ...values);
    return branch.text;
  };
}
