// The ways to correct a text, in the terms of what is on the screen.
import { isDescription } from "@referent/cast";
import { counted } from "@referent/common";
import { useMemo } from "preact/hooks";
import type { CastMember } from "referent";
import { compile } from "../log/compile.ts";
import { type Change, type Correction, newId, type Who } from "../log/correction.ts";
import type { Person } from "../people.ts";
import type { NotesChange } from "../state/notes.ts";

/** Somebody new. `from` is whoever has had their name until now, or is being split. */
export interface Newcomer {
  name: string;
  from?: Person;
}

export interface Places {
  quotes?: number[];
  mentions?: number[];
  /** Aliases, with every mention of them. */
  names?: string[];
}

export interface Corrector {
  /** Where the quotes start that the user has given to somebody, or to nobody. */
  settled: Set<number>;
  /** The voice that the user has given it. */
  narration?: string;
  /** `what` names the places, as in "a line". */
  give(places: Places, what: string, to: Person | Newcomer | null): void;
  split(person: Person, places: Places, to: Person | Newcomer): void;
  rename(person: Person, to: Newcomer): void;
  merge(person: Person, into: Person): void;
  keepApart(one: Person, other: Person): void;
  /** Whether the user has split the two, or said that they differ. */
  areApart(one: Person, other: Person): boolean;
  /** Null is the narration. */
  set(person: Person | null, traits: Pick<CastMember, "voice" | "gender">): void;
  /** By default it comes last. */
  add(correction: Correction, index?: number): void;
  undo(id: string): void;
}

export const isPerson = (one: Person | Newcomer): one is Person => "entity" in one;

export function useCorrector(log: Correction[], change: (change: NotesChange) => void): Corrector {
  const { originOf, corrections } = useMemo(() => compile(log), [log]);
  const settled = new Set(corrections.fixed.flatMap((one) => ("speaker" in one ? (one.start ?? []) : [])));

  const add = (correction: Correction, index?: number): void =>
    change(({ corrections: all }) => ({ corrections: all.toSpliced(index ?? all.length, 0, correction) }));
  const record = (step: Change, says: string): void => add({ ...step, id: newId(), says });

  /** A description that is listed is somebody's wherever it stands, so only their names are. */
  function whoIs(one: Person | Newcomer): Who {
    if (!isPerson(one)) return { name: one.name, key: newId() };
    const who = { name: one.name, aliases: one.aliases.filter((alias) => !isDescription(alias)) };
    return one.kind === "passing" ? who : (originOf(one.name) ?? who);
  }

  function transfer(
    { quotes = [], mentions = [], names }: Places,
    to: Person | Newcomer | null,
    from?: Person,
  ): Change {
    // Somebody who is passing has no name to go by, so one of their own mentions comes along.
    const anchor =
      to && isPerson(to) && to.kind === "passing" ? to.marks.slice(0, 1).map(({ at }) => at) : [];
    const loser = from ?? (to && !isPerson(to) ? to.from : undefined);
    return {
      kind: "give",
      to: to && whoIs(to),
      quotes,
      mentions: [...mentions, ...anchor],
      names,
      from: loser && whoIs(loser),
    };
  }

  return {
    settled,
    narration: corrections.narration?.voice ?? undefined,
    add,
    undo: (id) => change(({ corrections: all }) => ({ corrections: all.filter((one) => one.id !== id) })),
    give: (places, what, to) => record(transfer(places, to), `Gave ${what} to ${to?.name ?? "nobody"}.`),
    split(person, places, to) {
      const count = (places.quotes?.length ?? 0) + (places.mentions?.length ?? 0);
      const extent = count > 0 ? `, in ${counted(count, "place")}` : "";
      record(transfer(places, to, person), `Split ${to.name} from ${person.name}${extent}.`);
    },
    rename: (person, { name, from }) =>
      record(
        { kind: "rename", who: whoIs(person), name, from: from && whoIs(from) },
        `Renamed ${person.name} to ${name}.`,
      ),
    merge: (person, into) =>
      record(
        { kind: "merge", who: whoIs(person), into: whoIs(into) },
        `Merged ${person.name} into ${into.name}.`,
      ),
    keepApart: (one, other) => record(transfer({}, other, one), `Kept ${one.name} apart from ${other.name}.`),
    areApart(one, other) {
      const pair = [one, other].map(({ name }) => originOf(name)?.name);
      const isOfPair = (who?: Who | null): boolean => pair.includes(who?.name ?? "");
      return log.some((step) => step.kind === "give" && isOfPair(step.from) && isOfPair(step.to));
    },
    set(person, traits) {
      const [[trait, value]] = Object.entries(traits);
      const whose = `the ${trait} of ${person?.name ?? "the narration"}`;
      record(
        { kind: "set", who: person && whoIs(person), traits },
        value ? `Set ${whose} to ${value}.` : `Left ${whose} to the program.`,
      );
    },
  };
}
