// What a sentence's tree says of the things in it: what each does, has and is, and what is done to it.
import type { Constituent, Tree } from "@referent/text";

export const RELATIONS = ["actions", "undergoes", "possessions", "attributes"] as const;

/** Its numbers count the tokens of one sentence. */
export interface Relation {
  kind: (typeof RELATIONS)[number];
  /** The head of the phrase that it is about. */
  about: number;
  /** The verb, the thing owned, or the adjective or noun that describes. */
  word: Constituent;
  /** "Up" in "gave it up". */
  particle?: number;
  isNegated?: boolean;
}

/** What the words before a verb phrase say of it. */
interface Frame {
  subjects: number[];
  /** The nearest auxiliary is a form of "be" or "get". */
  followsBe?: boolean;
  isNegated?: boolean;
}

const BE = /^(be|am|is|are|was|were|been|being|'m|'re|'s|ai)$/;
const GET = /^(get|gets|got|gotten|getting)$/;
const AUXILIARY = /^(have|has|had|having|'ve|'d|do|does|did)$/;
/** After these a noun, as well as an adjective, says what the subject is. */
const BECOME = /^(bec[ao]me|becomes|becoming|remain(s|ed|ing)?|seem(s|ed|ing)?)$/;
const NEGATION = /^(not|n't|never)$/;
const TIME = /^(today|tomorrow|yesterday|tonight|time|day|night|morning|evening|week|month|year|moment)s?$/;

const isVerb = ({ tag }: Constituent): boolean => tag.startsWith("VB");
const isClause = ({ tag }: Constituent): boolean => /^(S|SQ|SINV)$/.test(tag);
const isOwner = ({ tag, children }: Constituent): boolean => tag === "PRP$" || children.at(-1)?.tag === "POS";
const tagged = (nodes: Constituent[], tag: string): Constituent[] => nodes.filter((one) => one.tag === tag);

/** The word that a phrase is about, or several where they are joined by "and" or "or". */
function headsOf(phrase: Constituent): Constituent[] {
  const { children, tag } = phrase;
  if (children.length === 0) return [phrase];
  const isHead = tag === "ADJP" ? /^(JJ|VB[NG])/ : /^(NN|PRP$|CD|EX)/;
  const words = children.filter((child) => isHead.test(child.tag));
  const inner = tagged(children, tag).filter((child) => !isOwner(child));
  const isList = children.some((child) => child.tag === "CC");
  if (inner.length > 0 && (isList || words.length === 0 || inner[0].start < words[0].start))
    return (isList ? inner : inner.slice(0, 1)).flatMap(headsOf);
  const endsItem = (word: Constituent): boolean =>
    isList && children.some((next) => next.start === word.end && /^(CC|,)$/.test(next.tag));
  return words.filter((word, i) => i === words.length - 1 || endsItem(word));
}

const tokensOf = (phrases: Constituent[]): number[] => phrases.flatMap(headsOf).map(({ start }) => start);

export function relationsIn({ tokens, root }: Tree): Relation[] {
  const relations: Relation[] = [];
  const wordOf = ({ start, end }: Constituent): string =>
    end - start === 1 ? tokens[start].toLowerCase() : "";
  const hasNegation = (nodes: Constituent[]): boolean =>
    nodes.some((one) => NEGATION.test(wordOf(one)) && tokens[one.end] !== "only");
  function add(kind: Relation["kind"], abouts: number[], rest: Omit<Relation, "kind" | "about">): void {
    for (const about of abouts) relations.push({ kind, about, ...rest });
  }

  function readVerb(word: Constituent, after: Constituent[], frame: Frame): void {
    const { subjects, followsBe, isNegated } = frame;
    const objects = tagged(after, "NP").filter(
      (one) => !headsOf(one).some((head) => TIME.test(wordOf(head))),
    );
    const isLinking = BE.test(wordOf(word)) || BECOME.test(wordOf(word));
    const adjectives = isLinking || objects.length === 0 ? tagged(after, "ADJP") : [];
    const predicates = isLinking && adjectives.length === 0 ? objects : adjectives;
    for (const head of predicates.flatMap(headsOf)) {
      const isDenied = isNegated || hasNegation(after) || predicates.some((one) => hasNegation(one.children));
      if (head.tag !== "PRP") add("attributes", subjects, { word: head, isNegated: isDenied });
    }
    if (BE.test(wordOf(word))) return;
    const verb = { word, particle: tagged(after, "PRT")[0]?.start, isNegated };
    if (followsBe && /^VB[ND]$/.test(word.tag)) {
      const by = tagged(after, "PP").find(({ children }) => wordOf(children[0]) === "by");
      add("undergoes", subjects, verb);
      add("actions", tokensOf(tagged(by?.children ?? [], "NP")), verb);
      return;
    }
    // "So did Ann" and "Ann has" say nothing by themselves.
    if (AUXILIARY.test(wordOf(word)) && !after.some(({ tag }) => /^(NP|S)$/.test(tag))) return;
    add("actions", subjects, verb);
    if (!isLinking) add("undergoes", tokensOf(objects), verb);
  }

  /** `parts` are the children of a verb phrase, or of a question without its subject. */
  function readPredicate(parts: Constituent[], outer: Frame): void {
    const frame = { ...outer };
    for (const [i, part] of parts.entries()) {
      if (hasNegation([part])) frame.isNegated = true;
      if (wordOf(part) === "but") frame.isNegated = outer.isNegated;
      if (part.tag === "VP") readPredicate(part.children, frame);
      if (!isVerb(part)) continue;
      const after = parts.slice(i + 1);
      const next = after.find(({ tag }) => /^(VP|CC|NP|S|SBAR|PP)$/.test(tag));
      const word = wordOf(part);
      const isPassive = BE.test(word) || GET.test(word);
      if (next?.tag === "VP" && (isPassive || AUXILIARY.test(word))) frame.followsBe = isPassive;
      else readVerb(part, after, frame);
    }
  }

  /** `antecedents` are what a "who" before the clause stands for. */
  function readClause({ tag, children }: Constituent, antecedents: number[]): void {
    const first = children.findIndex((one) => one.tag === "VP" || one.tag === "MD" || isVerb(one));
    if (first < 0) return;
    const [before, after] = [tagged(children.slice(0, first), "NP"), tagged(children.slice(first), "NP")];
    const subject = tag === "S" ? (before.at(-1) ?? after[0]) : (after[0] ?? before.at(-1));
    const subjects = subject ? tokensOf([subject]) : antecedents;
    const parts = children.filter((one, i) => one !== subject && (i >= first || one.tag === "ADVP"));
    readPredicate(parts, { subjects });
  }

  function readNounPhrase(phrase: Constituent): void {
    const { children } = phrase;
    const heads = headsOf(phrase).filter((head) => children.includes(head));
    const owner = children.find(isOwner);
    const owners = !owner ? [] : owner.tag === "PRP$" ? [owner.start] : [owner.end - 2];
    for (const word of heads) if (owner && owner.start < word.start) add("possessions", owners, { word });
    for (const word of children.filter(({ tag, start }) => tag === "JJ" && start < heads[0]?.start))
      add("attributes", [heads[0].start], { word });
  }

  function visit(node: Constituent, antecedents: number[]): void {
    const { tag, children } = node;
    if (isClause(node)) readClause(node, antecedents);
    if (tag === "NP") readNounPhrase(node);
    for (const [i, child] of children.entries()) {
      const isRelative = child.tag === "SBAR" && /^(who|that)$/.test(wordOf(child.children[0]));
      if (tag === "NP" && isRelative) visit(child, tokensOf(tagged(children.slice(0, i), "NP").slice(-1)));
      else visit(child, tag === "SBAR" && isClause(child) ? antecedents : []);
    }
  }

  visit(root, []);
  return relations;
}
