// The mentions that leave no choice: a name that one person bears, and what grammar ties to a speaker or addressee.
import { flatMapInSteps, type Steps, spanIndexAt } from "@referent/text";
import { clash, genderOf } from "../gender.ts";
import type { Mention, Story } from "../mentions/mention.ts";
import { bearersOf } from "../people/leanings.ts";
import { type Bearer, kindOf, type People, type Person } from "../people/person.ts";
import { isAddress, type Speech } from "./speakers.ts";

/** Null is nobody of the cast. */
export type Pins = Map<Mention, Bearer | null>;

/** A description that the caller lists beside another alias is that person's wherever it stands. */
const isTold = ({ member, names }: Person, { key }: Mention, told: ReadonlySet<string>): boolean =>
  member !== undefined && names.length > 1 && told.has(key);

/** Somebody who is known only as "the porter" is the nearest "the porter" to each of their lines. */
function nearestDescription({ names: [{ mentions }] }: Person, token: number): Mention | undefined {
  const next = spanIndexAt(mentions, token);
  const [before, after] = [mentions[next - 1], mentions[next]];
  return before && !(4 * (after?.head - token) < token - before.head) ? before : after;
}

/** An "I" that the network did not take for a mention is as likely a number or an initial. */
const MISSED = 0.5;

/** It is no surer than the name that the narrator has been given. */
const asNarrator = ({ row, chance }: Mention, narrator: Bearer): Bearer => ({
  person: narrator.person,
  chance: narrator.chance * (row < 0 ? MISSED : chance),
});

/** `fixed` are the caller's, which come before all others. `told` are the keys of the caller's aliases. */
export function* findPins(
  story: Story,
  people: People,
  speeches: Speech[],
  fixed: Pins,
  told: ReadonlySet<string>,
): Steps<Pins> {
  const pins: Pins = new Map(fixed);
  const tagLines = new Map(story.tagged.map((mention, line) => [mention, line]));
  function pinOf(mention: Mention): Bearer | undefined {
    const { kind, line, role } = mention;
    const bearers = bearersOf(people, mention);
    const speech = speeches[tagLines.get(mention) ?? line];
    if (bearers.length > 0 && isTold(bearers[0].person, mention, told)) return { ...bearers[0], chance: 1 };
    if (kind === "name") {
      const inScene =
        role === "speaker" ? speech.speaker : role === "vocative" ? speech.addressees[0] : undefined;
      if (bearers.length === 1) return { ...bearers[0], chance: mention.chance };
      const isBearer = bearers.some(({ person }) => person === inScene?.person);
      return isBearer ? inScene : role === "speaker" ? bearers[0] : undefined;
    }
    if (role === "speaker" && !/^(we|they|it|you)$/.test(kind)) return speech.speaker;
    if (kind === "i") return line < 0 ? asNarrator(mention, bearers[0]) : speech.speaker;
    if (!isAddress(mention)) return undefined;
    return speech.addressees.find(({ person }) => !clash(mention.gender, genderOf(person.votes)));
  }
  yield* flatMapInSteps(story.mentions, (mention) => {
    const pin = pins.has(mention) ? undefined : pinOf(mention);
    if (pin) pins.set(mention, pin);
    return [];
  });
  yield* flatMapInSteps(speeches.entries(), ([line, { speaker, addressees }]) => {
    for (const one of speaker ? [speaker, ...addressees] : []) {
      const mention =
        kindOf(one.person) === "described" && nearestDescription(one.person, story.lines[line].start);
      if (mention && !pins.has(mention)) pins.set(mention, one);
    }
    return [];
  });
  return pins;
}
