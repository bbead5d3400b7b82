// Whom a corpus says each mention, name and entity is. Only equality between these numbers means anything.
import type { Group, Mention, Name, Person, Story } from "@referent/cast";
import { keyOf } from "@referent/cast";
import { spanIndexAt } from "@referent/text";
import { groupBy } from "../batching.ts";
import { labelsOf } from "../coref/labels.ts";
import type { CastExample } from "../decoding.ts";
import { indexOver } from "../speakers/gold.ts";
import { bearerFinder, majority } from "../speakers/labels.ts";

export interface Identities {
  ofMention(mention: Mention): number | undefined;
  /** Null for a description that the corpus gives to several people. The name may be from an excerpt. */
  ofName(name: Name): number | null | undefined;
  ofPerson(person: Person): number | undefined;
  ofGroup(group: Group): number | undefined;
}

function markedMentions(
  example: CastExample,
  { document, lines, mentions, tagged }: Story,
): Map<Mention, number> {
  const { entities, characters = [], quotations = [], references = [] } = example;
  const marked = new Map<Mention, number | undefined>();
  if (entities) {
    const { byHead } = labelsOf(example, document);
    for (const mention of mentions) marked.set(mention, byHead.get(mention.head)?.entity);
  } else {
    const ids = new Map(characters.map(({ name }, id) => [name, id]));
    const byEnd = new Map(
      references.map(({ end, character }) => [spanIndexAt(document.tokens, end - 1), ids.get(character)]),
    );
    for (const mention of mentions)
      marked.set(mention, byEnd.get(mention.head) ?? byEnd.get(mention.core.end - 1));
    for (const { parts, speaker } of quotations) {
      for (const tag of parts.flatMap((part) => tagged[indexOver(document, lines, part)] ?? []))
        marked.set(tag, speaker ?? undefined);
    }
  }
  return new Map([...marked].flatMap(([mention, id]) => (id === undefined ? [] : [[mention, id] as const])));
}

/** How many of a group's latest mentions say who it is. */
const LATEST = 12;

export function identitiesOf(example: CastExample, story: Story): Identities {
  const marked = markedMentions(example, story);
  const votesOf = (mentions: Mention[]): number[] => mentions.flatMap((mention) => marked.get(mention) ?? []);
  // Entities and characters are numbered apart, so only one of the two can be used.
  const bearerOf = bearerFinder(example.entities ? { ...example, characters: [] } : example, "exact");
  const uses = groupBy(story.mentions, keyOf);
  const names = new Map<string, number | null | undefined>();
  function identify({ kind, text, key }: Name): number | null | undefined {
    const votes = votesOf(uses.get(key) ?? []);
    if (kind !== "described")
      return (votes.length > 4 ? majority(votes, 0.6) : undefined) ?? bearerOf(text) ?? majority(votes, 0.6);
    return votes.length < 2 ? undefined : (majority(votes, 0.75) ?? null);
  }
  function ofName(name: Name): number | null | undefined {
    if (!names.has(name.key)) names.set(name.key, identify(name));
    return names.get(name.key);
  }
  const ofPerson = (person: Person): number | undefined =>
    person.names.flatMap((name) => (name.kind === "described" ? [] : (ofName(name) ?? [])))[0];
  return {
    ofMention: (mention) => marked.get(mention),
    ofName,
    ofPerson,
    ofGroup: ({ person, mentions }) =>
      (person && ofPerson(person)) ?? majority(votesOf(mentions.slice(-LATEST)), 0),
  };
}
