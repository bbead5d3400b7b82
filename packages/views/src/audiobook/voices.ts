// Deals voices by gender, so that people who talk together sound different.
import type { Gender } from "@referent/cast";
import type { Character } from "../speakers.ts";
import { meetingsIn, type Turn } from "./turns.ts";

/** How many voices of each gender are dealt by default. Most speech engines have as many. */
const VOICES = 4;
/** A listener must tell apart those who speak within this many turns of each other. */
const EARSHOT = 4;

/** `female-2` is a speech engine's second female voice. Any other voice is the engine's own name for one. */
export function parseVoice(voice: string): { gender: Gender; variant: number } | { name: string } {
  const [, gender, variant] = /^(male|female)-([1-9]\d{0,2})$/.exec(voice) ?? [];
  return gender ? { gender: gender as Gender, variant: Number(variant) } : { name: voice };
}

export interface VoiceOptions {
  /** How many voices of each gender there are to deal. */
  voices?: number;
  narration?: { voice?: string | null };
}

/**
 * The voice of narration, and that of each character by id. `narrator` is the id, or -1, of a teller who
 * has the same voice in and out of quotes. Those with the most lines choose first.
 */
export function dealVoices(
  characters: Character[],
  conversations: Turn[][],
  narrator: number,
  { voices: count = VOICES, narration: told }: VoiceOptions,
): { narration: string; voices: string[] } {
  const poolOf = (gender: Gender | null): string[] =>
    gender
      ? Array.from({ length: count }, (_, i) => `${gender}-${i + 1}`)
      : [...poolOf("male"), ...poolOf("female")];
  const voices = characters.map(({ voice }) => voice);
  const speaking = (gender: Gender): number =>
    characters.filter((one) => one.gender === gender && one.lines > 0).length;
  const teller: Character | undefined = characters[narrator];
  const pool = poolOf(teller?.gender ?? (speaking("male") < speaking("female") ? "male" : "female"));
  const narration = told?.voice ?? teller?.voice ?? pool.find((one) => !voices.includes(one)) ?? pool[0];
  if (teller) voices[teller.id] ??= narration;

  const meetings = meetingsIn(conversations, EARSHOT);
  const loads = new Map<string | undefined, number>();
  const load = (voice: string | undefined, lines: number): unknown =>
    loads.set(voice, (loads.get(voice) ?? 0) + lines);
  for (const { id, lines } of characters) load(voices[id], lines);
  for (const { id, gender, lines } of characters) {
    if (voices[id] !== undefined) continue;
    // Narration is heard beside every line.
    const clashes = new Map<string | undefined, number>([[narration, 1 + 2 * EARSHOT * lines]]);
    for (const [other, times] of meetings.get(id) ?? [])
      clashes.set(voices[other], (clashes.get(voices[other]) ?? 0) + times);
    const by = (costs: typeof loads, a: string, b: string): number =>
      (costs.get(a) ?? 0) - (costs.get(b) ?? 0);
    [voices[id]] = poolOf(gender).sort((a, b) => by(clashes, a, b) || by(loads, a, b));
    load(voices[id], lines);
  }
  return { narration, voices: voices as string[] };
}
