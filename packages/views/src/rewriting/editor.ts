// Which references are spelt out, and by which of their wordings.
import { type EntityMention, holderOf, isPronoun, wordAt } from "@referent/cast";
import {
  cleanTextOf,
  type Document,
  flatMapInSteps,
  type Span,
  type Steps,
  spanIndexAt,
} from "@referent/text";
import { spanOf } from "../span.ts";
import { fitter } from "./grammar.ts";
import { nameIn } from "./names.ts";
import {
  casedLike,
  type Reference,
  type Replacement,
  type ScoredWording,
  type Tagged,
  type WordedDocument,
} from "./wording.ts";

export const STYLES = ["replace", "note"] as const;

export interface Manner {
  /** `replace` puts a name in a pronoun's place, and `note` puts it in brackets after the pronoun. */
  style: (typeof STYLES)[number];
  /** The least score of an edit. */
  threshold: number;
}

type Scored = Reference<ScoredWording>;

/** A mention, in the order of the text. Only some can be spelt out. */
interface Stop extends Span {
  mention: EntityMention;
  entity: number;
  reference?: Scored;
}

const CLAUSE_MARK =
  /^([,;:]|--|-[LR]RB-|but|because|(al)?though|while|when|where(as)?|if|until|unless|so|that|which|who|s?he|they|i|we)$/;
/** A name that is further back than this many tokens is not in a pronoun's clause. */
const LONGEST_CLAUSE = 14;

/** Whether somebody is being quoted here, in quotation marks or in Markdown's block. */
export function isQuoted({ text, tokens, quotes, paragraphs }: Document, token: number): boolean {
  const { start } = paragraphs[holderOf(paragraphs, token)];
  return (
    holderOf(quotes, token) >= 0 ||
    /(^|[\r\n]) *>[^\r\n]*$/.test(
      text.slice(Math.max(tokens[start - 1]?.end ?? 0, tokens[start].start - 80), tokens[start].start),
    )
  );
}

/** Whether two tokens are in one clause. A subject opens a new one, except straight after a verb: "Tom said he". */
function shareClause(document: Tagged, first: number, second: number): boolean {
  if (
    second - first > LONGEST_CLAUSE ||
    holderOf(document.sentences, first) !== holderOf(document.sentences, second)
  )
    return false;
  const verb = second - (wordAt(document, second - 1) === "that" ? 2 : 1);
  const isReported = verb - first <= 3 && document.tags.pos[verb].startsWith("VB");
  for (let token = first + 1; token <= (isReported ? verb : second); token++)
    if (CLAUSE_MARK.test(wordAt(document, token))) return false;
  return true;
}

const isNoun = ({ kind }: EntityMention): boolean => kind === "name" || kind === "noun";

/** A name for such a pronoun would read as somebody else's: "Tom and Tom's wife", "he took Tom's coat". */
function isBound(document: Tagged, mentions: EntityMention[], i: number): boolean {
  const [before, { head }, after] = [mentions[i - 1], mentions[i], mentions[i + 1]];
  if (before && shareClause(document, before.head, head)) return true;
  return (
    after?.kind === "name" && mentions[i].role === "possessor" && shareClause(document, head, after.head)
  );
}

export interface Editor {
  /** Spells out every pronoun that it safely can. */
  everywhere(): Steps<Replacement[]>;
  /** Names each entity once in a run of tokens, so that the run can be read alone. */
  once(run: Span): Replacement[];
  /** The names of the entities that a run surely refers to, in order. */
  namesIn(run: Span): string[];
}

export function* createEditor(document: WordedDocument, { style, threshold }: Manner): Steps<Editor> {
  const { cast, paragraphs } = document;
  const fit = fitter(document);
  const references = new Map(document.references.map((one) => [one.mention, one]));
  const stops = yield* flatMapInSteps(cast.entities.entries(), ([entity, { mentions }]) =>
    mentions.map((mention, i): Stop => {
      const reference =
        isPronoun(mention) && isBound(document, mentions, i) ? undefined : references.get(mention);
      return { start: mention.head, end: mention.head + 1, mention, entity, reference };
    }),
  );
  stops.sort((a, b) => a.start - b.start);
  const stopsIn = ({ start, end }: Span): Stop[] =>
    stops.slice(spanIndexAt(stops, start), spanIndexAt(stops, end));

  /** The note follows a contraction or a possessive ending, so that no word is split. */
  function noted(mention: EntityMention, { words }: ScoredWording): Span & { replacement: string } {
    const { start, end } = mention.core;
    const run = { start, end: end + Number(/^'(s|d|ll|re|ve|m)$/.test(wordAt(document, end))) };
    return { ...run, replacement: `${spanOf(document, run).text} [${words}]` };
  }

  /** A fuller name for "Mr Panke" or "the firm". Words that cannot simply give way to it get a note. */
  function expanded(mention: EntityMention, wording: ScoredWording): Span & { replacement: string } {
    const { core, kind } = mention;
    const hasArticle =
      kind === "name" && mention.start === core.start - 1 && wordAt(document, mention.start) === "the";
    const run = { start: core.start - Number(hasArticle), end: core.end };
    const isWhole =
      mention.start === run.start &&
      (kind === "noun" || nameIn(document, mention) === cleanTextOf(document, core));
    const isPlural = /^NNS$/.test(document.tags.pos[mention.head]);
    const hasMarkup = spanOf(document, run).text.replace(/\s+/g, " ") !== cleanTextOf(document, run);
    if (!isWhole || hasMarkup || isPlural !== wording.isPlural) return noted(mention, wording);
    const opens = document.sentences[holderOf(document.sentences, run.start)].start === run.start;
    return { ...run, replacement: opens ? casedLike("A", wording.words) : wording.words };
  }

  /** The first of these sorts of wording that is sure enough, and fits. */
  function spell(
    { mention, wordings }: Scored,
    sorts: ScoredWording["sort"][],
  ): (Replacement & { sort: string }) | undefined {
    const { head, kind } = mention;
    const isTitle = paragraphs[holderOf(paragraphs, head)].kind === "heading";
    if (isTitle || (style === "replace" && (kind === "i" || kind === "you" || isQuoted(document, head))))
      return undefined;
    const write = style === "note" ? noted : isPronoun(mention) ? fit : expanded;
    for (const sort of sorts) {
      const wording = wordings.find((one) => one.sort === sort && one.score >= threshold && one.score > 0);
      const written = wording && write(mention, wording);
      if (written) return { ...written, score: wording.score, sort };
    }
    return undefined;
  }

  const isFullName = ({ mention, reference }: Stop): boolean => mention.kind === "name" && !reference;

  return {
    everywhere() {
      /** For each entity: the last paragraph in which an edit gave its full name. */
      const introduced = new Map<number, number>();
      return flatMapInSteps(stops, ({ mention, entity, reference }) => {
        const paragraph = holderOf(paragraphs, mention.head);
        if (!reference || isNoun(mention)) return [];
        const isKnown = introduced.get(entity) === paragraph && style === "replace";
        const edit = spell(
          reference,
          isKnown ? ["short", "full", "description"] : ["full", "short", "description"],
        );
        if (!edit) return [];
        if (edit.sort === "full") introduced.set(entity, paragraph);
        return [edit];
      });
    },

    once(run) {
      const [mentioned, named] = [new Set<number>(), new Set<number>()];
      return stopsIn(run).flatMap((stop) => {
        const { mention, entity, reference } = stop;
        if (isFullName(stop)) named.add(entity);
        const isWanted = reference && !named.has(entity) && mention.core.start >= run.start;
        const isNew = isPronoun(mention) && !mentioned.has(entity);
        const edit =
          isWanted &&
          (isNew || isNoun(mention)) &&
          spell(reference, isNew ? ["full", "short", "description"] : ["full"]);
        if (edit || isNoun(mention)) mentioned.add(entity);
        if (edit && edit.sort === "full") named.add(entity);
        return edit ? [edit] : [];
      });
    },

    namesIn(run) {
      const names = new Map<number, string>();
      for (const { mention, entity, reference } of stopsIn(run)) {
        const full = reference?.wordings.find(({ sort, score }) => sort === "full" && score >= threshold);
        if (full) names.set(entity, full.words.replace(/^the /, ""));
        else if (mention.kind === "name" && !names.has(entity)) names.set(entity, nameIn(document, mention));
      }
      return [...new Set(names.values())];
    },
  };
}
