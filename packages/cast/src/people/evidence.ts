// What a whole text shows of whether two names are one person's.
import { flatMapInSteps, type Steps } from "@referent/text";
import { linksOf, type Mention, type Story } from "../mentions/mention.ts";
import { wordAt } from "../tagged-document.ts";
import { keyOf, type Name } from "./names.ts";

/** Each counts occasions. */
export interface Evidence {
  /** The coreference network links one to the other. It adds up the links' chances. */
  linked: number;
  /** One is called out, and the other speaks in the turn before or after. */
  answers: number;
  /** One stands beside the other: "Livesey, the doctor". */
  apposed: number;
  /** They stand within a few mentions of each other. */
  near: number;
  /** They share a sentence and a voice. */
  meet: number;
  /** "Tom and Huck". */
  listed: number;
  /** They speak in turn. */
  converse: number;
  /** One speaks of the other, or to them. */
  names: number;
}

export const noEvidence = (): Evidence => ({
  linked: 0,
  answers: 0,
  apposed: 0,
  near: 0,
  meet: 0,
  listed: 0,
  converse: 0,
  names: 0,
});

/** In mentions of names, and in tokens: how far apart two are still near. */
const [WINDOW, REACH] = [6, 150];

export type Relations = Map<Name, Map<Name, Evidence>>;

export function* gatherEvidence(story: Story, names: Map<string, Name>): Steps<Relations> {
  const { document, lines, mentions, tagged } = story;
  const relations: Relations = new Map([...names.values()].map((name) => [name, new Map()]));
  const nameOf = (mention: Mention | undefined): Name | undefined =>
    mention && names.get(keyOf(mention) ?? "");
  function note(a: Name | undefined, b: Name | undefined, kind: keyof Evidence, amount = 1): void {
    if (!a || !b || a === b) return;
    const evidence = relations.get(a)?.get(b) ?? noEvidence();
    relations.get(a)?.set(b, evidence);
    relations.get(b)?.set(a, evidence);
    evidence[kind] += amount;
  }
  const speakers = new Map<number, Name | undefined>();
  for (const [i, { turn }] of lines.entries()) speakers.set(turn, speakers.get(turn) ?? nameOf(tagged[i]));
  for (const [turn, speaker] of speakers) note(speaker, speakers.get(turn + 1), "converse");

  const recent: Mention[] = [];
  yield* flatMapInSteps(mentions, (mention) => {
    const name = nameOf(mention);
    if (!name) return [];
    for (const { antecedent, probability } of linksOf(story, mention))
      note(name, nameOf(antecedent), "linked", probability);
    const turn = lines[mention.line]?.turn;
    if (turn !== undefined) note(name, speakers.get(turn), "names");
    if (mention.role === "vocative")
      for (const step of [-1, 1]) note(name, speakers.get(turn + step), "answers");
    for (const other of recent.filter(({ head }) => mention.head - head < REACH)) {
      const isAdjacent =
        Math.min(mention.start, mention.core.start) - other.core.end <= 1 ||
        mention.core.start - other.core.end <= 1;
      const between = isAdjacent ? wordAt(document, other.core.end) : "";
      const isTogether = other.sentence === mention.sentence && other.line < 0 === mention.line < 0;
      const isApposed = between === "," && other.kind !== mention.kind;
      const kind = /^(and|or)$/.test(between)
        ? "listed"
        : isApposed
          ? "apposed"
          : isTogether
            ? "meet"
            : "near";
      note(name, nameOf(other), kind);
    }
    if (recent.push(mention) > WINDOW) recent.shift();
    return [];
  });
  return relations;
}
