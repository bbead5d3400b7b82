import { texts } from "./data-files.ts";

export interface TaggedSentence {
  tokens: string[];
  tags: string[];
}

const HELD_OUT_EVERY = 10;
const NOT_WORDS = new Set(["-NONE-", "CODE"]);

const PLAIN_TAGS = new Map([
  ["-LSB-", "-LRB-"],
  ["-RSB-", "-RRB-"],
  ["ADD", "NN"],
]);

/** Evens out the treebanks' dialects. */
function plainTag([token, tag]: string[]): string {
  if (token.toLowerCase() === "to") return "TO";
  return PLAIN_TAGS.get(tag) ?? tag;
}

function tagged(pairs: string[][]): TaggedSentence {
  const words = pairs.filter(([, tag]) => !NOT_WORDS.has(tag));
  return { tokens: words.map(([token]) => token.replace("RSQUO", "'")), tags: words.map(plainTag) };
}

/** MASC's sentences. Files 10, 20, 30… in name order are the held-out part. */
export async function readMasc(part: "train" | "held-out"): Promise<TaggedSentence[]> {
  const sentences: TaggedSentence[] = [];
  let number = 0;
  for await (const text of texts("treebanks/masc", /\.mrg$/)) {
    if ((++number % HELD_OUT_EVERY === 0) !== (part === "held-out")) continue;
    for (const tree of text.split(/^(?=\()/m)) {
      const leaves = [...tree.matchAll(/\(([^\s()]+)\s+([^\s()]+)\)/g)];
      sentences.push(tagged(leaves.map(([, tag, token]) => [token, tag])));
    }
  }
  return sentences.filter(({ tokens }) => tokens.length > 0);
}
