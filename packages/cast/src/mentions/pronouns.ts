/** Each personal pronoun's forms: subject, object, possessive before a noun, possessive alone, and reflexives. */
const FORMS = {
  i: "i me my mine myself",
  we: "we us our ours ourselves",
  you: "you your yours yourself yourselves thou thee thy thine thyself ye",
  he: "he him his himself",
  she: "she her hers herself",
  it: "it its itself",
  they: "they them their theirs themselves themself 'em",
  this: "this that these those",
};

/** A family of pronouns, by the name of its first. */
export type Pronoun = keyof typeof FORMS;

const PRONOUNS = Object.keys(FORMS) as Pronoun[];

const FAMILIES = new Map(
  PRONOUNS.flatMap((family) => FORMS[family].split(" ").map((form) => [form, family])),
);

/** `word` is in lower case. */
export const pronounOf = (word: string): Pronoun | undefined => FAMILIES.get(word);

export const isPossessive = (word: string): boolean => /^(my|our|your|thy|his|her|its|their)$/.test(word);

/** The pronouns that show an entity's gender and number. */
export const AGREEMENTS: readonly Pronoun[] = ["he", "she", "it", "they"];

/** What a mention is: a family of pronouns, a name, a noun or a clause. Stored weights depend on the order. */
export const KINDS = [...PRONOUNS, "name", "noun", "clause"] as const;
export type Kind = (typeof KINDS)[number];

export const isPronoun = ({ kind }: { kind: Kind }): boolean =>
  kind !== "name" && kind !== "noun" && kind !== "clause";
