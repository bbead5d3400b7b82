// What a corpus of whole books says of who is who: its references, and the names that its cast lists.
import { aliasKey, holderOf, pronounOf, type TaggedDocument, wordAt } from "@referent/cast";
import type { DocumentExample } from "@referent/corpus";
import { cleanTextOf, spanIndexAt } from "@referent/text";

/** A longer phrase may not end with its head. */
const LONGEST_PHRASE = 3;

/** For each alias that only one character has, that character's index. */
function soleBearers({ characters = [] }: DocumentExample): Map<string, number | undefined> {
  const bearers = new Map<string, number | undefined>();
  for (const [id, { name, aliases }] of characters.entries()) {
    for (const key of new Set([name, ...aliases].map(aliasKey)))
      bearers.set(key, bearers.has(key) ? undefined : id);
  }
  return bearers;
}

/** The character that each of some tokens heads a mention of. */
export function charactersByHead(example: DocumentExample, document: TaggedDocument): Map<number, number> {
  const { characters = [], references = [] } = example;
  const bearers = soleBearers(example);
  const byHead = new Map<number, number>();
  function mark(head: number, character: number | undefined): void {
    if (character !== undefined) byHead.set(head, character);
  }

  for (const name of document.names) mark(name.end - 1, bearers.get(aliasKey(cleanTextOf(document, name))));
  for (const token of document.tokens.keys()) {
    const isNarrator = pronounOf(wordAt(document, token)) === "i" && holderOf(document.quotes, token) < 0;
    if (isNarrator) mark(token, bearers.get(aliasKey("Narrator")));
  }
  const ids = new Map(characters.map(({ name }, id) => [name, id]));
  for (const { start, end, character } of references) {
    const [first, last] = [start, end - 1].map((offset) => spanIndexAt(document.tokens, offset));
    const head = wordAt(document, last) === "'s" ? last - 1 : last;
    if (head - first < LONGEST_PHRASE) mark(head, ids.get(character));
  }
  return byHead;
}
