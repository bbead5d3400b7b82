/** What a command left out, by reason, so that nothing is dropped silently. */
export type Skips = Record<string, { count: number; first: string[] }>;

const NAMES_KEPT = 5;

/** `name` identifies the item to the user: an id, or `file:line`. */
export function skip(skips: Skips, reason: string, name: string): void {
  skips[reason] ??= { count: 0, first: [] };
  const entry = skips[reason];
  entry.count++;
  if (entry.first.length < NAMES_KEPT) entry.first.push(name);
}

export function describeSkips(skips: Skips, verb = "Skipped"): string[] {
  return Object.entries(skips).map(
    ([reason, { count, first }]) =>
      `${verb} ${count.toLocaleString("en")}: ${reason} (${first.join(", ")}${count > first.length ? ", …" : ""})`,
  );
}
