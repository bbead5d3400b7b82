import { ENTITY_TYPES, type EntityType } from "@referent/corpus";
import { cleanTextOf, type Document, flatMapInSteps, type Span, type Steps } from "@referent/text";
import { parseName } from "../names/parse-name.ts";
import type { Gender } from "../names/word-lists.ts";
import { type Anchor, findAnchors, nameIn } from "./anchors.ts";
import { clusterMentions } from "./cluster.ts";
import { calibrated, chancesOf } from "./confidence.ts";
import type { CorefConfig } from "./config.ts";
import type { LinkedMentions } from "./link.ts";
import { isPronoun, type Kind, type Mention } from "./mention.ts";
import { chanceOf } from "./mention-scorer.ts";

/** Its offsets count tokens. */
export interface EntityMention extends Span {
  head: number;
  /** `name`, `noun`, `clause`, or a family of pronouns such as `she`. */
  kind: Kind;
  score: number;
}

export interface FoundEntity {
  /** The tokens of its usual name, or else of its usual description. */
  name: Span;
  /** Whether that is the name of a person, place or organization. */
  isNamed: boolean;
  type: EntityType;
  gender?: Gender;
  /** In order. */
  mentions: EntityMention[];
}

/** A longer description is cut after its head. */
const LONGEST_DESCRIPTION = 6;
const ASIDE = /^(,|--|-LRB-|:|who|whom|whose|which|that|where|when)$/;

/** A mention's words without a possessive ending, and without a relative clause or a long tail. */
export function coreOf(
  { tokens }: Document,
  mention: Pick<Mention, "start" | "end" | "head" | "kind">,
): Span {
  const { start, head, kind } = mention;
  const end = mention.end - Number(mention.end - 1 > head && /^'s?$/.test(tokens[mention.end - 1].penn));
  if (kind === "clause" || /^(and|or|&)$/.test(tokens[head].penn)) return { start, end };
  const isLong =
    end - start > LONGEST_DESCRIPTION || tokens.slice(head + 1, end).some(({ penn }) => ASIDE.test(penn));
  return { start, end: isLong ? head + 1 : end };
}

/** The first of those that share the commonest key. */
function commonest<T>(items: T[], keyOf: (item: T) => string): T {
  const keys = items.map(keyOf);
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const [[best]] = [...counts].sort((a, b) => b[1] - a[1]);
  return items[keys.indexOf(best)];
}

function nameOf(document: Document, mentions: Mention[], anchors: Map<Mention, Anchor>): Span {
  const names = mentions
    .filter((mention) => anchors.has(mention))
    .map((mention) =>
      anchors.get(mention)?.isPerson ? nameIn(document, mention) : coreOf(document, mention),
    );
  if (names.length > 0) return commonest(names, (name) => cleanTextOf(document, name));
  const nouns = mentions.filter((mention) => !isPronoun(mention) && !mention.isClause);
  return coreOf(document, nouns.length > 0 ? commonest(nouns, ({ word }) => word) : mentions[0]);
}

function typeOf(mentions: Mention[]): EntityType {
  const votes = ENTITY_TYPES.map((_, type) => mentions.reduce((sum, { classes }) => sum + classes[type], 0));
  return ENTITY_TYPES[Math.max(0, votes.indexOf(Math.max(...votes)))];
}

/** What its pronouns and titles show. A given name alone shows nothing. */
function genderOf(mentions: Mention[]): Gender | undefined {
  const shown = ({ kind, names, word }: Mention): Gender | undefined => {
    if (kind === "he" || kind === "she") return kind === "he" ? "male" : "female";
    return parseName(kind === "name" ? names.join(" ") : word).gender;
  };
  const genders = mentions.flatMap((mention) => shown(mention) ?? []);
  return genders.length > 0 ? commonest(genders, String) : undefined;
}

/** A document's entities, in the order of their first mentions. */
export function* findEntities(
  document: Document,
  linked: LinkedMentions,
  config: CorefConfig,
): Steps<FoundEntity[]> {
  const anchors = yield* findAnchors(document, linked);
  const clusters = yield* clusterMentions(document, linked, anchors);
  const entities = yield* flatMapInSteps(clusters, ({ mentions, anchor }): FoundEntity[] => {
    if (mentions.length === 1 && (mentions[0].isClause || chanceOf(mentions[0]) <= 0.5)) return [];
    const chances = chancesOf(mentions, linked, anchors);
    const type = typeOf(mentions);
    const scored = mentions.map(({ start, end, head, kind }, i) => ({
      start,
      end,
      head,
      kind,
      score: calibrated(chances[i], config.calibration),
    }));
    return [
      {
        name: nameOf(document, mentions, anchors),
        isNamed: anchor !== undefined,
        type,
        gender: type === "person" || type === "animal" ? genderOf(mentions) : undefined,
        mentions: scored.sort((a, b) => a.start - b.start || b.end - a.end),
      },
    ];
  });
  return entities.sort((a, b) => a.mentions[0].start - b.mentions[0].start);
}
