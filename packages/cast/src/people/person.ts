import type { CastMember } from "../corrections.ts";
import type { Votes } from "../gender.ts";
import { aliasKey } from "../names/parse-name.ts";
import type { Name } from "./names.ts";

/** Somebody who has a name, a description that acts or speaks, or the narrator's "I". */
export interface Person {
  /** Their index in the cast. */
  id: number;
  names: Name[];
  votes: Votes;
  /** What the caller said of them. */
  member?: CastMember;
}

/** Somebody whom a name may mean, and the chance that it does. */
export interface Bearer {
  person: Person;
  chance: number;
  /** For a line's speaker or addressee: who else it may be, the likeliest first. */
  rivals?: Bearer[];
}

export interface People {
  /** The caller's come first. */
  cast: Person[];
  /** For each name's key. The first is the person who has it among their names. */
  bearers: Map<string, Bearer[]>;
  /** For a description that passes to somebody who enters later: who that is, and from which token. */
  heirs: Map<string, Bearer & { from: number }>;
}

export const usesOf = ({ names }: Person): number =>
  names.reduce((sum, { mentions }) => sum + mentions.length, 0);

export function kindOf({ names }: Person): Name["kind"] {
  let found: Name["kind"] = "described";
  for (const { kind } of names) if (kind !== "described" && found !== "narrator") found = kind;
  return found;
}

/** What a reader would call them: the name that the narration uses most. It comes first, and then the others. */
export function aliasesOf({ names, member }: Person): string[] {
  const worthOf = ({ kind, mentions, narrated, words }: Name): number => {
    const uses = narrated + 0.25 * (mentions.length - narrated);
    return kind === "named" ? (words.length > 0 ? uses : uses / 100) : kind === "narrator" ? 0 : -1 / uses;
  };
  const told = member ? [member.name, ...(member.aliases ?? [])] : [];
  const keys = new Set(told.map(aliasKey));
  const found = names.filter(({ key }) => !keys.has(key)).sort((a, b) => worthOf(b) - worthOf(a));
  return [...new Set([...told, ...found.map(({ text }) => text)])];
}
