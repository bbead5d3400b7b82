import type { Random } from "@referent/common";
import type { MarkedCharacter, MarkedQuotation } from "../documents/example.ts";
import { GIVEN_NAMES, PLACES, SURNAMES } from "./phrases.ts";

export interface Person extends MarkedCharacter {
  index: number;
  /** What the text calls them once they are introduced. */
  short: string;
  /** What others call them to their face. Nobody knows a stranger's name. */
  called?: string;
}

/** Narration, or a quote and who says it. */
export type Piece = string | { words: string; speaker: Person | null; addressee?: Person };

/** A short text that is being written, with its labels. */
export class Scene {
  text = "";
  readonly characters: MarkedCharacter[] = [];
  readonly quotations: MarkedQuotation[] = [];
  readonly random: Random;
  private readonly introduced = new Set<Person>();

  constructor(random: Random) {
    this.random = random;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.random.below(items.length)];
  }

  chance(share: number): boolean {
    return this.random.next() < share;
  }

  enter(name: string, short = name, gender?: Person["gender"]): Person {
    return {
      name,
      short,
      called: short,
      gender,
      aliases: [],
      index: this.characters.push({ name, aliases: [short], gender }) - 1,
    };
  }

  /** Whether nobody goes by any of these words. */
  isFree(words: string): boolean {
    const taken = this.characters.flatMap(({ name, aliases }) => [name, ...aliases]).join();
    return words.split(" ").every((word) => !taken.includes(word));
  }

  givenName(gender: keyof typeof GIVEN_NAMES): string {
    return this.pick(GIVEN_NAMES[gender].filter((name) => this.isFree(name)));
  }

  surname(): string {
    return this.pick(SURNAMES.filter((name) => this.isFree(name)));
  }

  /** Somebody who shares no name with the others. With `full`, the caller writes their full name itself. */
  newPerson(style: "given" | "full" | "unintroduced"): Person {
    const gender = this.pick(["female", "male"] as const);
    const [given, surname] = [this.givenName(gender), this.surname()];
    if (style === "given") return this.enter(given, given, gender);
    const person = this.enter(`${given} ${surname}`, surname, gender);
    if (style === "full") this.introduced.add(person);
    return person;
  }

  /** Gives somebody other names, and says so in the labels. */
  rename(person: Person, names: Partial<Pick<Person, "short" | "called">>): Person {
    this.characters[person.index].aliases.push(
      ...Object.values(names).map((name) => (name === "I" ? "Narrator" : name)),
    );
    return Object.assign(person, names);
  }

  /** A person's full name the first time, and then their short one. */
  refer(person: Person): string {
    const isNew = person.short !== "I" && !this.introduced.has(person);
    this.introduced.add(person);
    return isNew ? person.name : person.short;
  }

  fill(template: string, person?: Person, other?: Person): string {
    const objectOf = (one: Person): string => (one.short === "I" ? "me" : this.refer(one));
    const own = person?.short === "I" ? "my" : person?.gender === "female" ? "her" : "his";
    return template
      .replace("NAME", () => (person ? this.refer(person) : ""))
      .replace(/(?<=^|\. )OTHER/, () => (other ? capitalised(this.refer(other)) : ""))
      .replace("OTHER", () => (other ? objectOf(other) : ""))
      .replace("HIS", own)
      .replace("PLACE", this.pick(PLACES));
  }

  paragraph(...pieces: Piece[]): void {
    if (this.text !== "") this.text += "\n\n";
    this.write(pieces);
  }

  /** Goes on in the same paragraph. */
  runOn(...pieces: Piece[]): void {
    if (this.text !== "") this.text += " ";
    this.write(pieces);
  }

  private write(pieces: Piece[]): void {
    for (const [i, piece] of pieces.entries()) {
      if (i > 0) this.text += " ";
      const start = this.text.length;
      this.text += typeof piece === "string" ? piece : `"${piece.words}"`;
      if (typeof piece === "string") continue;
      const { speaker, addressee } = piece;
      const parts = [{ start, end: this.text.length }];
      this.quotations.push({
        parts,
        speaker: speaker?.index ?? null,
        addressees: addressee ? [addressee.index] : [],
      });
    }
  }
}

export const pronounOf = ({ gender, short }: Person): string =>
  short === "I" ? short : gender === "female" ? "she" : "he";
export const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);
