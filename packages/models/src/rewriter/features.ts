// The evidence that a wording names what a mention refers to. None of it is a name or a noun, so no text is learnt.

import {
  AGREEMENTS,
  chanceOfMention,
  chanceOfPronoun,
  chanceOfType,
  type EntityMention,
  holderOf,
  isPronoun,
  type Linked,
  linksAt,
  parseName,
  rowAt,
  wordAt,
} from "@referent/cast";
import { ENTITY_TYPES } from "@referent/corpus";
import { cleanTextOf, flatMapInSteps, type Steps } from "@referent/text";
import type { Reference, Tagged, Wording } from "@referent/views";
import { sigmoid } from "../chances.ts";

export type LinkedDocument = Tagged & { links: Linked };

/** Each feature's value. One that is absent is 0. */
export type Features = Map<string, number>;

/** A mention, with what its links and those before them say. */
interface Node {
  mention: EntityMention;
  entity: number;
  /** Its place among the text's mentions. */
  index: number;
  sentence: number;
  /** In the links, or -1. */
  row: number;
  links: { to?: Node; probability: number }[];
  /** Its entity's mention before it, and the last of those that is a name, or is a name or a noun. */
  previous?: Node;
  name?: Node;
  noun?: Node;
  /** The chance that its links lead back to one of the entity's names, and to its last noun's head word. */
  toName: number;
  toNoun: number;
  /** The least score in the chain since the last name or noun, and the chain's length. */
  weakest: number;
  hops: number;
}

/** The entities that have each word in a name. */
type Bearers = Map<string, Set<number>>;

/** How many mentions back rivals are looked for. */
const REACH = 25;

/** Log odds, scaled to about -2 to 2. */
const odds = (chance: number): number =>
  Math.log((Math.min(1, chance) + 0.003) / (1.003 - Math.min(1, chance))) / 3;
const size = (count: number): number => Math.log1p(Math.max(0, count)) / 2;
const total = (node: Node, weight: (to: Node | undefined) => number | boolean): number =>
  node.links.reduce((sum, { to, probability }) => sum + probability * Number(weight(to)), 0);

/** Whom somebody talks to is not their "he" or "she". Speech may have no quotation marks, and then roles do not show it. */
function isCalled(document: LinkedDocument, { mention: { core }, sentence }: Node): boolean {
  const opens = document.sentences[sentence].start === core.start && wordAt(document, core.end) === ",";
  return opens && /^(VBP?|RB|PRP|UH|MD|WRB)$/.test(document.tags.pos[core.end + 1] ?? "");
}

function* nodesOf(document: LinkedDocument): Steps<Node[]> {
  const mentions = yield* flatMapInSteps(document.cast.entities.entries(), ([entity, one]) =>
    one.mentions.map((mention) => ({ mention, entity })),
  );
  mentions.sort((a, b) => a.mention.head - b.mention.head);
  const [byHead, latest] = [new Map<number, Node>(), new Map<number, Node>()];
  return yield* flatMapInSteps(mentions.entries(), ([index, { mention, entity }]) => {
    const { head, kind, score } = mention;
    const [row, previous] = [rowAt(document.links, head), latest.get(entity)];
    const isChained = previous !== undefined && isPronoun(previous.mention);
    const links = linksAt(document.links, row, (earlier) => earlier);
    const node: Node = {
      mention,
      entity,
      index,
      sentence: holderOf(document.sentences, head),
      row,
      links: links.map(({ antecedent, probability }) => ({ to: byHead.get(antecedent), probability })),
      previous,
      name: previous?.mention.kind === "name" ? previous : previous?.name,
      noun: isChained ? previous.noun : previous,
      toName: 0,
      toNoun: 0,
      weakest: Math.min(score, isChained ? previous.weakest : 1),
      hops: isChained ? previous.hops + 1 : 0,
    };
    const noun = node.noun && wordAt(document, node.noun.mention.head);
    const own = (weight: (to: Node) => number): number =>
      total(node, (to) => (to?.entity === entity ? weight(to) : 0));
    node.toName = own((to) => (to.mention.kind === "name" ? Number(!isCalled(document, to)) : to.toName));
    node.toNoun = own((to) =>
      wordAt(document, to.mention.head) === noun ? 1 : to.noun === node.noun ? to.toNoun : 0.5,
    );
    byHead.set(head, node);
    if (kind !== "clause") latest.set(entity, node);
    return [node];
  });
}

const isFound = (node?: Node): node is Node => node !== undefined && node.row >= 0;

/** The chance that the network gives a pronoun's family of standing for a mention. */
const agreement = (links: Linked, { kind }: EntityMention, other?: Node): number =>
  isFound(other) && AGREEMENTS.some((one) => one === kind) ? chanceOfPronoun(links, other.row, kind) : 0.5;

function describe(
  document: LinkedDocument,
  nodes: Node[],
  node: Node,
  wording: Wording,
  source: Node | undefined,
  bearers: Bearers,
): Features {
  const { mention, entity, previous, noun, name, sentence } = node;
  const { kind, head, role, score } = mention;
  const { type, gender, mentions, aliases } = document.cast.entities[entity];
  const isName = wording.sort !== "description";
  const anchor = isName ? name : source;
  const group = `${kind === "she" ? "he" : kind} ${isName ? "name" : "description"}`;
  const masses = new Map<number | undefined, number>();
  for (const { to, probability } of node.links)
    masses.set(to?.entity, (masses.get(to?.entity) ?? 0) + probability);
  const [own, linked] = [masses.get(entity) ?? 0, total(node, () => 1)];
  masses.delete(entity);
  const recent = nodes.slice(Math.max(0, node.index - REACH), node.index);
  const rivals = recent.filter(
    (one) =>
      one.entity !== entity &&
      (one.mention.kind === kind ||
        (!isPronoun(one.mention) && agreement(document.links, mention, one) > 0.4)),
  );
  const rivalsSince = (index = -1): number =>
    size(new Set(rivals.filter((one) => one.index > index).map((one) => one.entity)).size);
  const chanceOf = (one?: Node): number => (isFound(one) ? chanceOfMention(document.links, one.row) : 0.5);
  const nameWords = parseName(wording.words).words;
  const sharesName = (one?: Node): boolean =>
    one?.mention.kind === "name" &&
    parseName(cleanTextOf(document, one.mention.core)).words.every((word) => nameWords.includes(word));
  const paragraphOf = (token: number): number => holderOf(document.paragraphs, token);

  /** How many entities have a name with the last word of this mention's own. */
  const namesakes =
    kind === "name" ? Math.min(3, bearers.get(wordAt(document, mention.core.end - 1))?.size ?? 1) : 0;

  const strong = {
    score: odds(score),
    own: odds(own),
    reach: odds(isName ? node.toName : node.toNoun),
    rival: odds(Math.max(0, ...masses.values())),
    alone: odds(Math.max(0, 1 - linked)),
    weakest: odds(node.weakest),
  };
  const numbers = {
    ...strong,
    share: odds(own / Math.max(linked, 1e-3)),
    direct: odds(total(node, (to) => to !== undefined && to === anchor)),
    anchorScore: odds(anchor?.mention.score ?? 0.5),
    nounScore: odds(noun?.mention.score ?? 0.5),
    nounToName: isName && noun && noun !== name ? odds(noun.toName) : 0,
    sourcePerson:
      kind === "he" || kind === "she"
        ? odds(
            isFound(source) ? chanceOfType(document.links, source.row, ENTITY_TYPES.indexOf("person")) : 0.5,
          )
        : 0,
    sourceChance: odds(chanceOf(source)),
    chance: odds(chanceOf(node)),
    agreement: odds(agreement(document.links, mention, anchor ?? source)),
    hops: size(node.hops),
    sinceAnchor: anchor ? size(sentence - anchor.sentence) : 0,
    sincePrevious: previous ? size(sentence - previous.sentence) : 0,
    mentionsSince: previous ? size(node.index - previous.index) : 0,
    rivals: rivalsSince(),
    rivalsSinceAnchor: rivalsSince(anchor?.index),
    rivalsSincePrevious: rivalsSince(previous?.index),
    rivalSubjects: size(
      rivals.filter((one) => one.index > (previous?.index ?? -1) && /^s/.test(one.mention.role)).length,
    ),
    prominence: size(recent.filter((one) => one.entity === entity).length),
    mentions: size(Math.min(60, mentions.length)),
    aliases: size(Math.min(5, aliases.length)),
    words: size(wording.words.split(" ").length),
  };
  const flags = [
    group,
    `sort ${wording.sort}`,
    `word ${isPronoun(mention) ? wordAt(document, head) : kind}`,
    `role ${role}`,
    `type ${type} ${kind === "she" ? "he" : kind}`,
    `gendered ${gender !== undefined}`,
    `plural ${wording.isPlural} ${kind === "they"}`,
    `quoted ${holderOf(document.quotes, head) >= 0} ${previous && holderOf(document.quotes, previous.mention.head) >= 0}`,
    `anchor ${isName} ${anchor?.mention.role}`,
    `previous ${previous?.mention.role} ${previous && isPronoun(previous.mention)}`,
    `same paragraph ${previous && paragraphOf(previous.mention.head) === paragraphOf(head)}`,
    `namesakes ${namesakes} ${kind === "name" && sharesName(node)} ${kind === "name" && type === "person"}`,
    `through ${isName} ${noun === anchor}`,
    `shares name ${isName && sharesName(kind === "name" ? node : name)}`,
    `cut ${source && source.mention.core.end < source.mention.end - 1} ${source && source.mention.core.start > source.mention.start}`,
    `source opens ${!isName && source && document.tags.pos[source.mention.start]}`,
    `list ${source && document.tags.pos[source.mention.head] === "CC"}`,
    `before ${kind === "it" && document.tags.pos[head - 1]}`,
    `after ${kind === "it" && document.tags.pos[head + 1]}`,
  ];
  return new Map([
    ...Object.entries(numbers),
    ...Object.entries(strong).map(([key, value]): [string, number] => [`${key} ${group}`, value / 2]),
    ...flags.map((flag): [string, number] => [flag, 0.5]),
  ]);
}

/** The chance that a mention's links, followed back, reach the words of a wording with these features. */
export const reachOf = (features: Features): number => sigmoid(3 * (features.get("reach") ?? 0));

/** Gives the features of each of a reference's wordings. */
export function* referenceDescriber(document: LinkedDocument): Steps<(reference: Reference) => Features[]> {
  const nodes = yield* nodesOf(document);
  const bearers: Bearers = new Map();
  for (const { mention, entity } of nodes.filter((node) => node.mention.kind === "name")) {
    const word = wordAt(document, mention.core.end - 1);
    bearers.set(word, (bearers.get(word) ?? new Set()).add(entity));
  }
  const byMention = new Map(nodes.map((node) => [node.mention, node]));
  return ({ mention, wordings }) =>
    wordings.map((wording) =>
      describe(
        document,
        nodes,
        byMention.get(mention) as Node,
        wording,
        wording.source && byMention.get(wording.source),
        bearers,
      ),
    );
}
