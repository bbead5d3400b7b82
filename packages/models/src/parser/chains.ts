import type { Bracket } from "@referent/corpus";
import type { Span } from "@referent/text";
import { groupBy } from "../batching.ts";
import { cell } from "./chart.ts";

/** All the phrases over one span as one label, outer first: `S+VP`. */
export interface Chain extends Span {
  label: string;
}

/** What the anaphora miners read on an SBAR. Every other function tag is dropped. */
const CLAUSE_FUNCTIONS = ["ADV", "PRD", "PRP", "TMP"];

function plainLabel(label: string): string {
  const [tag, ...functions] = label.split("-");
  const kept = tag === "SBAR" ? CLAUSE_FUNCTIONS.filter((name) => functions.includes(name)) : [];
  return [tag, ...kept].join("-");
}

export function toChains(brackets: readonly Bracket[]): Chain[] {
  return [...groupBy(brackets, ({ start, end }) => cell(start, end)).values()].map((group) => ({
    ...group[0],
    label: group.map(({ label }) => plainLabel(label)).join("+"),
  }));
}

export function fromChains(chains: readonly Chain[], shift = 0): Bracket[] {
  return chains.flatMap(({ label, start, end }) =>
    label.split("+").map((one) => ({ label: one, start: start + shift, end: end + shift })),
  );
}
