import { type Entity, type EntityMention, isPronoun } from "@referent/cast";
import { SURE } from "../chances.ts";
import type { Labels } from "./labels.ts";

/** The mentions whose scores lie in one fifth of the range, the sum of those scores, and how many are right. */
export interface Band {
  mentions: number;
  scores: number;
  right: number;
}

const BANDS = 5;

const emptyBands = (): Band[] => Array.from({ length: BANDS }, () => ({ mentions: 0, scores: 0, right: 0 }));

/**
 * The mention that each of an entity's is scored against: the last name or noun before it, or else the first
 * after it, or else the pronoun before it. The first that is no pronoun has none.
 */
function referencesOf(mentions: EntityMention[]): (EntityMention | undefined)[] {
  const first = mentions.find((mention) => !isPronoun(mention));
  let latest = first;
  return mentions.map((mention, i) => {
    const reference = first ? latest : mentions[i - 1];
    if (!isPronoun(mention)) latest = mention;
    return reference === mention ? undefined : reference;
  });
}

/** A mention is right if the corpus marks its head, in the same entity as the head of its reference. */
function* judgeMentions(
  entities: Entity[],
  { byHead }: Labels,
): Generator<{ score: number; isRight: boolean }> {
  for (const { mentions } of entities) {
    const inOrder = mentions.toSorted((a, b) => a.head - b.head);
    const references = referencesOf(inOrder);
    for (const [i, { head, score }] of inOrder.entries()) {
      const entity = byHead.get(head)?.entity;
      yield {
        score,
        isRight: entity !== undefined && entity === byHead.get(references[i]?.head ?? head)?.entity,
      };
    }
  }
}

export function bandsOf(entities: Entity[], labels: Labels): Band[] {
  const bands = emptyBands();
  for (const { score, isRight } of judgeMentions(entities, labels)) {
    const band = bands[Math.min(BANDS - 1, Math.floor(score * BANDS) || 0)];
    band.mentions++;
    band.scores += score;
    band.right += Number(isRight);
  }
  return bands;
}

/** Of the mentions of people that score SURE: how many are right, of how many. */
export function countSure(entities: Entity[], labels: Labels): [number, number] {
  const people = entities.filter(({ type }) => type === "person");
  const sure = [...judgeMentions(people, labels)].filter(({ score }) => score >= SURE);
  return [sure.filter(({ isRight }) => isRight).length, sure.length];
}

export function poolBands(documents: Band[][]): Band[] {
  return emptyBands().map((_, i) => {
    const sum = (key: keyof Band): number => documents.reduce((total, bands) => total + bands[i][key], 0);
    return { mentions: sum("mentions"), scores: sum("scores"), right: sum("right") };
  });
}
