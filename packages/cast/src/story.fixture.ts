// Stories whose mentions and links are given, and scorers with no network, so that tests see the decoder alone.
import { ENTITY_TYPES } from "@referent/corpus";
import { readDocument, spanIndexAt } from "@referent/text";
import { packLinks } from "./mentions/linked.ts";
import { pronounOf } from "./mentions/pronouns.ts";

const TAGS = {
  the: "DT",
  porter: "NN",
  man: "NN",
  voice: "NN",
  low: "JJ",
  in: "IN",
  to: "TO",
  "'s": "POS",
  said: "VBD",
  met: "VBD",
  saw: "VBD",
  gave: "VBD",
  his: "PRP$",
  my: "PRP$",
};

/**
 * Each `[words]` is a mention of a person, and they may nest. Those that end in a capital are names.
 * `links[n]` holds the chances that the nth to close refers to earlier ones.
 */
export function storyOf(marked, links = {}) {
  const [open, spans] = [[], []];
  let text = "";
  for (const character of marked) {
    if (character === "[") open.push(text.length);
    else if (character === "]") spans.push([open.pop(), text.length]);
    else text += character;
  }
  const document = readDocument(text);
  const candidates = spans.map(([from, to]) => {
    const [start, head] = [spanIndexAt(document.tokens, from), spanIndexAt(document.tokens, to - 1)];
    const { form } = document.tokens[head];
    const kind = pronounOf(form.toLowerCase()) ?? (/^\p{Lu}/u.test(form) ? "name" : "noun");
    const classes = ENTITY_TYPES.map((type) => Number(type === "person"));
    return { start, end: head + 1, head, kind, classes, agreements: [0, 0, 0, 0] };
  });
  const names = candidates.filter(({ kind }) => kind === "name").map(({ start, end }) => ({ start, end }));
  const pos = document.tokens.map(({ form }, i) => {
    if (names.some(({ start, end }) => start <= i && i < end)) return "NNP";
    return (
      TAGS[form.toLowerCase()] ?? (pronounOf(form.toLowerCase()) ? "PRP" : form.endsWith("ed") ? "VBD" : "X")
    );
  });
  const linksOf = (i) =>
    Object.entries(links[i] ?? {}).map(([j, probability]) => ({
      antecedent: candidates[j].head,
      probability,
    }));
  const linked = packLinks(candidates.map((one, i) => ({ ...one, links: linksOf(i) })));
  return { ...document, names, tags: { pos }, candidates, links: linked };
}

/** A name joins its first namesake, a reference follows its links, and a line goes to whomever its tag leans to. */
export const PLAIN_SCORERS = {
  names: ({ options }) => [...options.map(({ likeness }, i) => Number(i === 0 && likeness !== "none")), 0.05],
  references({ options, masses }) {
    const linked = [...masses.values()].reduce((sum, mass) => sum + mass, 0);
    return [...options.map((group) => masses.get(group) ?? 0), 1 - linked];
  },
  *lines({ story, people, leanings }) {
    yield;
    const candidates = people.cast.map(({ id }) => id);
    const scores = story.tagged.map((tag) => {
      const chanceOf = (id) => leanings[tag?.index]?.find(({ person }) => person.id === id)?.chance ?? 0.01;
      return {
        candidates,
        speakers: [...candidates.map(chanceOf), 0.001],
        addressees: candidates.map(() => 0.4),
      };
    });
    return function* () {
      yield;
      return scores;
    };
  },
  linkWeight: 0,
  calibrateReference: (chance) => chance,
  calibrateLink: (chance) => chance,
  calibrateSpeaker: (chance) => chance,
};
