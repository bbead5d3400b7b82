// An entry of its own, since it loads a dictionary.
export type { Tally } from "./study/deeds.ts";
export type { CharacterEdge } from "./study/networks.ts";
export { type CharactersResult, type Profile, profilesOf } from "./study/profiles.ts";
