import type { Annotation, Passage } from "@referent/corpus";

/** A passage from tokens with spaces between them. */
export function passage(text: string): Passage {
  const tokens = text.split(" ");
  return { tokens, blank: tokens.includes("___") ? tokens.indexOf("___") : null };
}

export function people({ tokens }: Passage, { entities }: Annotation): string[] {
  return tokens.filter((_, i) => entities[i] === "PERSON");
}
