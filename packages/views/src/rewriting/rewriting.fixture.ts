// Documents whose tags and entities are given, so that tests see the wording, whatever a model would say.
import { pronounOf } from "@referent/cast";
import { finish, readDocument, spanIndexAt } from "@referent/text";
import { findReferences } from "./references.ts";

const TAGS = { the: "DT", a: "DT", to: "TO", of: "IN", and: "CC", ".": ".", "'s": "POS" };

/**
 * `{1 words}` is a mention of entity 1, whose head is its last word or has a `^`, and `word/TAG` gives a tag.
 * `score` is given each wording.
 */
export function worded(marked, { score = () => 0.9, format = undefined } = {}) {
  const [open, spans, given] = [[], [], new Map()];
  let text = "";
  for (const [part] of marked.matchAll(/\{\d |\/[A-Z$]+|[\s\S]/gu)) {
    if (/^\{\d/.test(part)) open.push({ id: Number(part[1]), from: text.length });
    else if (part === "}") spans.push({ ...open.pop(), to: text.length });
    else if (part === "^") open.at(-1).at = text.length;
    else if (/^\/[A-Z]/.test(part)) given.set(text.length, part.slice(1));
    else text += part;
  }
  const document = readDocument(text, { format });
  const { tokens } = document;
  const entities = [];
  const pos = tokens.map(
    ({ form, end }) =>
      given.get(end) ?? TAGS[form.toLowerCase()] ?? (pronounOf(form.toLowerCase()) ? "PRP" : "NN"),
  );
  for (const { id, from, to, at = to - 1 } of spans) {
    const [start, head, last] = [from, at, to - 1].map((offset) => spanIndexAt(tokens, offset));
    const kind =
      pronounOf(tokens[head].form.toLowerCase()) ??
      (/^\p{Lu}/u.test(tokens[head].form) && pos[head] !== "NNS" ? "name" : "noun");
    const first =
      kind === "name"
        ? tokens.findIndex(({ form }, i) => i >= start && /^(?!The$)\p{Lu}/u.test(form))
        : start;
    const core = { start: first, end: kind === "name" ? head + 1 : last + 1 };
    entities[id] ??= {
      name: "",
      aliases: [],
      kind: "described",
      type: "person",
      isGiven: false,
      mentions: [],
    };
    entities[id].mentions.push({ start, end: last + 1, head, kind, core, role: "other", score: 0.9 });
    if (kind !== "name") continue;
    const name = text.slice(tokens[first].start, tokens[head].end);
    Object.assign(entities[id], { kind: "named", name: entities[id].name || name });
  }
  const tagged = {
    ...document,
    names: [],
    tags: { pos },
    cast: { entities: entities.filter(Boolean), quotes: [] },
  };
  const references = finish(findReferences(tagged)).map((one) => ({
    ...one,
    wordings: one.wordings.map((wording) => ({ ...wording, score: score(wording) })),
  }));
  return { ...tagged, references };
}
