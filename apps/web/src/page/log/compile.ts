// From the user's steps to what a cast file holds, which is all that the decoder is told.
import { aliasKey } from "@referent/cast";
import type { CastMember, Corrections } from "referent";
import type { Correction, Who } from "./correction.ts";

export interface Compiled {
  corrections: Required<Pick<Corrections, "cast" | "fixed">> & Corrections;
  /** For each of `fixed`, the id of the step that it comes from. */
  owners: string[];
  /** Who a listed character was at first, by any of their names. */
  originOf(name: string): Who | undefined;
}

interface Entry extends Pick<CastMember, "voice" | "gender"> {
  origin: Who;
  /** The usual one first. */
  names: string[];
}

export const isSameName = (a: string, b: string): boolean => aliasKey(a) === aliasKey(b);

/** The characters that must be listed. No name is ever held by two. */
function roster() {
  const entries = new Set<Entry>();
  const byOrigin = new Map<string, Entry>();
  const keyOf = ({ key, name }: Who): string => key ?? aliasKey(name);
  const holder = (name: string): Entry | undefined =>
    [...entries].find(({ names }) => names.some((one) => isSameName(one, name)));
  const known = (who: Who): Entry | undefined =>
    byOrigin.get(keyOf(who)) ?? (who.key ? undefined : holder(who.name));

  function absorb(into: Entry, from: Entry): void {
    if (into === from) return;
    entries.delete(from);
    into.names.push(...from.names);
    into.voice ??= from.voice;
    into.gender ??= from.gender;
    for (const [key, entry] of byOrigin) if (entry === from) byOrigin.set(key, into);
  }

  /** To take somebody's usual name is to take all that is theirs. */
  function take(entry: Entry, name: string): void {
    const other = holder(name);
    if (other === entry) return;
    if (other && isSameName(other.names[0], name)) absorb(entry, other);
    else {
      if (other) other.names = other.names.filter((one) => !isSameName(one, name));
      entry.names.push(name);
    }
  }

  function listed(who: Who): Entry {
    const found = known(who);
    if (found) return found;
    const entry: Entry = { origin: who, names: [] };
    entries.add(entry);
    byOrigin.set(keyOf(who), entry);
    for (const name of [who.name, ...(who.aliases ?? [])]) if (who.key || !holder(name)) take(entry, name);
    return entry;
  }

  function rename(entry: Entry, name: string): void {
    take(entry, name);
    entry.names = [name, ...entry.names.filter((one) => !isSameName(one, name))];
  }

  return { entries, holder, known, absorb, take, listed, rename };
}

export function compile(log: Correction[]): Compiled {
  const { entries, holder, known, absorb, take, listed, rename } = roster();
  const places = new Map<
    string,
    { id: string; start: number; role: "speaker" | "character"; to: Who | null }
  >();
  let narration: Corrections["narration"];
  function fix(id: string, start: number, role: "speaker" | "character", to: Who | null): void {
    // The later stands, and must also come later.
    places.delete(role + start);
    places.set(role + start, { id, start, role, to });
  }
  function load(id: string, { cast = [], fixed = [], narration: told }: Corrections): void {
    for (const { name, aliases = [], voice, gender } of cast) {
      const other = holder(name);
      const entry =
        other && isSameName(other.names[0], name) ? other : listed({ name, key: `${id} ${name}` });
      for (const alias of aliases) take(entry, alias);
      Object.assign(entry, voice && { voice }, gender && { gender });
    }
    for (const one of fixed) {
      const [role, name] =
        "character" in one ? (["character", one.character] as const) : (["speaker", one.speaker] as const);
      fix(id, one.start as number, role, name === null ? null : { name });
    }
    narration = told ?? narration;
  }

  for (const step of log) {
    if ("from" in step && step.from) listed(step.from);
    if (step.kind === "file") load(step.id, step.content);
    else if (step.kind === "rename") rename(listed(step.who), step.name);
    else if (step.kind === "merge") absorb(listed(step.into), listed(step.who));
    else if (step.kind === "give") {
      if (step.to && (step.to.key || step.from)) listed(step.to);
      for (const name of step.names ?? []) if (step.to) take(listed(step.to), name);
      for (const start of step.quotes) fix(step.id, start, "speaker", step.to);
      for (const start of step.mentions) fix(step.id, start, "character", step.to);
    } else if (step.who) Object.assign(listed(step.who), step.traits);
    else narration = step.traits.voice ? { voice: step.traits.voice } : undefined;
  }

  const cast = Array.from(entries, ({ names: [name, ...aliases], voice, gender }) => ({
    name,
    aliases,
    ...(voice && { voice }),
    ...(gender && { gender }),
  }));
  const fixed = Array.from(places.values(), ({ start, role, to }) => {
    const name = to && (known(to)?.names[0] ?? to.name);
    return role === "speaker" ? { start, speaker: name } : { start, character: name };
  });
  return {
    corrections: { cast, fixed, ...(narration && { narration }) },
    owners: Array.from(places.values(), ({ id }) => id),
    originOf: (name) => holder(name)?.origin,
  };
}
