// The models are too sure that a "he" or "she" goes on meaning the same person, so a change of topic overrules them.
import { type EntityMention, holderOf, isPronoun } from "@referent/cast";
import { spanIndexAt } from "@referent/text";
import type { Tagged } from "./wording.ts";

/** How many people back a rival is looked for. */
const REACH = 20;

/** Tells whether somebody else who could be meant has been spoken of, in a later sentence than the entity's last mention. */
export function rivalFinder(document: Tagged): (pronoun: EntityMention, last: EntityMention) => boolean {
  const { sentences, quotes, tags, cast } = document;
  const people = cast.entities
    .filter(({ type }) => type === "person")
    .flatMap(({ gender, mentions }) =>
      mentions
        .filter(
          (one) => !isPronoun(one) && one.role !== "possessor" && !/^(NNS|CC)$/.test(tags.pos[one.head]),
        )
        .map(({ head }) => ({ start: head, end: head + 1, gender })),
    )
    .sort((a, b) => a.start - b.start);

  return ({ kind, head }, last) => {
    const [from, to] = [sentences[holderOf(sentences, last.head)].end, head].map((token) =>
      spanIndexAt(people, token),
    );
    const unlike = kind === "he" ? "female" : "male";
    return people
      .slice(Math.max(from, to - REACH), to)
      .some(({ start, gender }) => gender !== unlike && holderOf(quotes, start) === holderOf(quotes, head));
  };
}
