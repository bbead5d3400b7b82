// Pairs whose anaphor is the writer's own. Only the antecedent is guessed: it is what the words before have just said.
import { type Constituent, constituents, type Tree, type Visit } from "@referent/text";
import type { Rewriting } from "./rewriting.ts";
import { letters, withoutPunctuation } from "./words.ts";

// Model-written lists.
const REPORTS =
  /^(say|says|said|tell|told|think|thinks|thought|know|knew|believe[sd]?|mean[st]?|guess|suppose[d]?|suggest(s|ed)?|argue[sd]?|claim(s|ed)?|show(s|ed|n)?|note[sd]?|finds?|found|reali[sz]e[sd]?|hear[d]?|hope[sd]?|fe(el|lt)|indicate[sd]?|report(s|ed)?|reveal(s|ed)?|demonstrate[sd]?|observed|remember(ed)?)$/;
const SHELLS =
  /^(fact|reason|issue|decision|question|possibility|idea|problem|process|approach|result|finding|observation|effect|change|claim|argument|view|plan|practice|step|move|experience|event|thought|statement|remark|discovery|news|situation|task|trend)$/;
const STATES = /^(be|am|is|are|was|were|been|s|re|m|ha(ve|s|d)|seem(s|ed)?)$/;
const DO = /^(do|does|did|done|doing)$/;
const OPENS = /^(and|but|so|well|now|yes|oh|however|yet|of|course)$/;
const LONGEST_ANTECEDENT_SENTENCE = 45;

const isVerb = ({ tag }: Constituent): boolean => tag.startsWith("VB");
const childrenOf = ({ children }: Constituent, tag: string): Constituent[] =>
  children.filter((child) => child.tag === tag);

/** False where the words alone show that a sentence has none of these anaphors, which saves parsing it. */
export function mayPointBack(tokens: readonly string[]): boolean {
  const words = withoutPunctuation(tokens);
  return words.some((word, i) => {
    if (!/^(this|that|it)$/.test(word)) return false;
    if (DO.test(words[i - 1] ?? "")) return true;
    return word !== "it" && (i === 0 || OPENS.test(words[i - 1]) || SHELLS.test(words[i + 1] ?? ""));
  });
}

/** The verb phrase below any auxiliaries, or the last of several. */
function mainVerbPhrase(phrase: Constituent): Constituent {
  const inner = childrenOf(phrase, "VP").at(-1);
  return inner ? mainVerbPhrase(inner) : phrase;
}

const verbOf = (phrase: Constituent, { tokens }: Tree): string =>
  letters(tokens[phrase.children.find(isVerb)?.start ?? -1] ?? "");

/** The clause that makes the point: the last of several, and what is reported in place of its reporting. */
function pointOf(clause: Constituent, tree: Tree): Constituent | undefined {
  const [predicate] = childrenOf(clause, "VP");
  const last = childrenOf(clause, "S").at(-1);
  if (!predicate) return last && pointOf(last, tree);
  const main = mainVerbPhrase(predicate);
  if (!REPORTS.test(verbOf(main, tree))) return clause;
  const reported = childrenOf(main, "SBAR").flatMap((sbar) => childrenOf(sbar, "S"));
  // In `"It rained," she said`, nothing follows the verb.
  return reported.length > 0 ? pointOf(reported[0], tree) : last ? pointOf(last, tree) : clause;
}

/** What a clause says is done, or is wanted or meant to be. */
function actionOf(clause: Constituent, tree: Tree): Constituent | undefined {
  const [predicate] = childrenOf(clause, "VP");
  if (!predicate) return undefined;
  const main = mainVerbPhrase(predicate);
  const open = [main, ...childrenOf(main, "ADJP")].flatMap((phrase) => childrenOf(phrase, "S"));
  const inner = open.length > 0 ? actionOf(open[0], tree) : undefined;
  return inner ?? (STATES.test(verbOf(main, tree)) ? undefined : main);
}

/** Whether the phrase is an anaphor of a kind that seldom points to a noun phrase, and if so, what it asks for. */
function kindOf({ node, ancestors }: Visit, tree: Tree): "fact" | "action" | undefined {
  const [first, ...rest] = withoutPunctuation(tree.tokens.slice(node.start, node.end));
  const parent = ancestors.at(-1);
  if (node.tag !== "NP" || !parent || !/^(this|that|it)$/.test(first ?? "")) return undefined;
  if (rest.length > 0)
    return first !== "it" && rest.length === 1 && SHELLS.test(rest[0]) ? "fact" : undefined;
  if (parent.tag === "VP") return DO.test(verbOf(parent, tree)) ? "action" : undefined;
  return first !== "it" && parent.tag === "S" && childrenOf(parent, "VP").length > 0 ? "fact" : undefined;
}

/** The last whole clause that ends before the anaphor, in its own sentence. */
function clauseBefore({ node, ancestors }: Visit): Constituent | undefined {
  return ancestors
    .flatMap(({ children }) => children.filter(({ end }) => end <= node.start))
    .flatMap((child) => (child.tag === "SBAR" ? child.children : child))
    .findLast(({ tag }) => tag === "S");
}

function pairOf(visit: Visit, kind: "fact" | "action", tree: Tree, previous?: Tree): Rewriting | string {
  const own = clauseBefore(visit);
  const source = own ? tree : previous;
  const clause = own ?? source?.root.children.find(({ tag }) => tag === "S");
  if (!source || !clause) return "no clause comes before the anaphor";
  if (source.tokens.length > LONGEST_ANTECEDENT_SENTENCE)
    return "too long a sentence to guess the antecedent in";
  const point = pointOf(clause, source);
  const antecedent = point && (kind === "action" ? actionOf(point, source) : point);
  if (!antecedent || antecedent.end - antecedent.start < 2) return "the clause before has no plain point";
  const { start, end } = visit.node;
  return { tokens: tree.tokens, anaphor: { start, end, head: end - 1 }, antecedent, source };
}

/** For each "This meant…", "this decision" or "do that" in a tree: its pair, or the reason why it has none. */
export function naturalPairs(tree: Tree, previous?: Tree): (Rewriting | string)[] {
  if (!mayPointBack(tree.tokens)) return [];
  return constituents(tree).flatMap((visit) => {
    const kind = kindOf(visit, tree);
    return kind ? pairOf(visit, kind, tree, previous) : [];
  });
}
