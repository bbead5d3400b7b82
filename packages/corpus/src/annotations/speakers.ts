import { distinct } from "@referent/common";
import type { DocumentExample, MarkedCharacter } from "../documents/example.ts";
import { type AnnotatedText, isQuotation, type Mark } from "./annotated-text.ts";
import { chainsOf } from "./chains.ts";

const PRONOUN = /^(i|me|my|you|your|he|him|his|she|her|we|us|our|they|them|their|it|its|who|\w+sel(f|ves))$/i;

/** What a chain's mentions call somebody, names first. One who is only ever "I" tells the story. */
function namesOf(text: string, chain: Mark[]): string[] {
  const words = distinct(chain.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, " ")));
  const isName = (one: string): number => Number(/^(?!(The|An?) )\p{Lu}/u.test(one));
  const names = words.filter((one) => !PRONOUN.test(one)).sort((a, b) => isName(b) - isName(a));
  return names.length > 0 || !words.includes("I") ? names : ["Narrator"];
}

/** A quotation's speaker is given by name, or by a link between it and a mention. Those who share a name are one. */
export function speakersOf(annotated: AnnotatedText): Pick<DocumentExample, "characters" | "quotations"> {
  const chainOf = new Map(
    chainsOf(annotated).flatMap((chain) => chain.map((mark) => [mark, chain] as const)),
  );
  const characters: MarkedCharacter[] = [];
  const bearers = new Map<string, number>();
  function characterOf(names: string[]): number | null {
    if (names.length === 0) return null;
    const known = names.map((name) => bearers.get(name.toLowerCase())).find((index) => index !== undefined);
    const index = known ?? characters.push({ name: names[0], aliases: [] }) - 1;
    for (const name of names.filter((one) => !bearers.has(one.toLowerCase()))) {
      bearers.set(name.toLowerCase(), index);
      if (name !== characters[index].name) characters[index].aliases.push(name);
    }
    return index;
  }
  const people = new Map<Mark, { names: string[]; isAddressee: boolean }[]>();
  for (const { label, from, to } of annotated.links) {
    const [quote, chain] = isQuotation(from) ? [from, chainOf.get(to)] : [to, chainOf.get(from)];
    if (!chain || !isQuotation(quote)) continue;
    const person = { names: namesOf(annotated.text, chain), isAddressee: /^(address|listen)/.test(label) };
    people.set(quote, [...(people.get(quote) ?? []), person]);
  }
  const quotations = annotated.marks
    .filter(isQuotation)
    .sort((a, b) => a.start - b.start)
    .map((quote) => {
      const linked = people.get(quote) ?? [];
      const named = quote.speaker?.trim() ? [quote.speaker.trim()] : [];
      const speaker = characterOf([
        ...named,
        ...(linked.find(({ isAddressee }) => !isAddressee)?.names ?? []),
      ]);
      const addressees = linked.flatMap(({ names, isAddressee }) =>
        isAddressee ? (characterOf(names) ?? []) : [],
      );
      return {
        parts: [{ start: quote.start, end: quote.end }],
        speaker,
        ...(addressees.length > 0 && { addressees }),
      };
    });
  return { characters, quotations };
}
