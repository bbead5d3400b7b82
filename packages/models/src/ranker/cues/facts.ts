import type { Span } from "@referent/text";
import type { Choice } from "../encode.ts";
import { type AnaphorContext, type Measure, type Source, spanKey, verbOf } from "./context.ts";
import { barePhrase, CLAUSE, child, conjuncts, formOf, type Phrase, roleOf, spineOf } from "./syntax.ts";
import { isWord, STATES, verbClass } from "./words.ts";

/** What is known of a candidate, by name. A fact that does not apply is left out, and so are its cues. */
export type Facts = Record<string, string | number | boolean | undefined>;

const doublings = (n: number): number => Math.round(Math.log2(1 + n));

/** How far it is from the anaphor. A mined anaphor stands in the answer's place, so its candidates get none of this. */
function placeFacts({ anaphor, sources, between }: AnaphorContext, candidate: Choice, verb?: Phrase): Facts {
  const { sentence, start, end, distance } = candidate;
  if (distance === null) return {};
  const { words, count } = sources[sentence];
  const limit = distance === 0 && end <= anaphor.start ? anaphor.start : words.length;
  const inOwn = end <= anaphor.start ? "before" : start >= anaphor.end ? "after" : "around";
  const gap = count("words", end, limit);
  const facts = {
    distance: distance === 0 ? inOwn : Math.max(-1, Math.min(distance, 4)),
    gap: doublings(gap),
  };
  if (!verb) return facts;
  const toAnaphor = (measure: Measure): number => count(measure, end, limit) + between[sentence][measure];
  return Object.assign(facts, {
    closes: gap === 0,
    wordsAway: doublings(toAnaphor("words")),
    contentAway: doublings(toAnaphor("content")),
    verbsAway: Math.min(6, toAnaphor("verbs")),
    issuesAway: Math.min(4, toAnaphor("atIssue")),
    pronounsAway: Math.min(2, toAnaphor("pronouns")),
    verbsBetween: Math.min(4, between[sentence].verbs),
    verbsAfter: Math.min(3, count("verbs", end, limit)),
    issuesAfter: Math.min(2, count("atIssue", end, limit)),
    wordsAfterVerb: doublings(count("words", verb.start, limit)),
    verbsAfterVerb: Math.min(4, count("verbs", verb.end, limit)),
  });
}

/** Which cut of a clause it is. `outer` and `inner` are the highest and lowest phrase over its span. */
function shapeOf(outer: Phrase, inner: Phrase, subject: Phrase | undefined): string {
  const { tag, parent, isWord } = inner;
  if (isWord) return "word";
  if (tag === "VP") {
    if (outer.tag === "S") return "S of a VP alone";
    if (parent?.tag === "VP") return conjuncts(parent).length > 0 ? "one of several VPs" : "VP below a verb";
    return subject ? "VP after a subject" : "VP";
  }
  if (!CLAUSE.test(tag)) return tag;
  if (conjuncts(inner).length > 0) return "several clauses";
  return parent?.tag === "SBAR" ? "S in an SBAR" : subject ? "S" : "S without a subject";
}

function clauseFacts(source: Source, outer: Phrase, inner: Phrase): Facts {
  const { start, end } = inner;
  const { clause } = (inner.tag === "ROOT" && inner.head) || inner;
  const core = spineOf(clause).find((one) => CLAUSE.test(one.tag) && child(one, /^(VP|VB)/));
  const subject = core?.children.findLast(
    (one) => /^(NP|S|SBAR)$/.test(one.tag) && (core.tag !== "S" || one.end <= (core.head ?? core).start),
  );
  const spine = spineOf(inner);
  const verb = spine[spine.length - 1];
  const lastChild = spine.findLast(({ isWord }) => !isWord)?.children.at(-1);
  const opening = spine.find(({ tag }) => CLAUSE.test(tag))?.children;
  const leftOut = clause.start < start ? core?.children.filter((one) => one.end <= start) : [];
  const complements = verb.parent?.children.filter((one) => one.start >= verb.end);
  const form = formOf(clause);
  return {
    shape: shapeOf(outer, inner, subject),
    role: roleOf(clause, source),
    form,
    finite: /present|VBD|MD/.test(form),
    hasSubject: subject !== undefined && subject.start >= start,
    coordinated: spine.some((one) => conjuncts(one).length > 0),
    verbClass: verbClass(verbOf(inner, source)),
    isState: STATES.has(verbOf(inner, source)),
    governorClass: clause.parent?.tag === "VP" ? verbClass(verbOf(clause.parent, source)) : "",
    complement: complements?.find(({ tag }) => /^(NP|ADJP|PP|S|SBAR)$/.test(tag))?.tag ?? "",
    firstChild: spine.find(({ children }) => children.length > 1)?.children[0].tag ?? "",
    lastChild: lastChild?.tag === "SBAR" ? roleOf(lastChild, source) : (lastChild?.tag ?? ""),
    beforeSubject: opening?.findLast((one) => one.end <= (subject ?? verb).start)?.tag ?? "",
    leftOut: (leftOut ?? []).slice(0, 2).reduce((tags, { tag }) => `${tags} ${tag}`, ""),
    cutLeft: Math.min(3, source.count("words", clause.start, start)),
    cutRight: Math.min(2, source.count("words", end, clause.end)),
  };
}

function prominenceFacts({ predicates, count }: Source, { start, end, verb }: Phrase): Facts {
  const predicate = verb && predicates.get(verb.start);
  return {
    kind: predicate?.kind ?? "none",
    frames: Math.min(2, predicate?.frames ?? 0),
    above: Math.min(2, predicate?.above ?? 0),
    isLast: predicate?.last ?? false,
    atIssue: predicate?.atIssue ?? false,
    issuesHeld: Math.min(3, count("atIssue", start, end)),
  };
}

function wordFacts({ words, pos, count }: Source, { start, end }: Span): Facts {
  return {
    opens: count("words", 0, start) === 0,
    before: words[start - 1] ?? "",
    first: words.slice(start, end).find(isWord),
    last: words[end - 1],
    after: words[end] ?? "",
    beforePos: pos[start - 1] ?? "",
    firstPos: pos[start],
    content: doublings(count("content", start, end)),
    holdsPronoun: count("pronouns", start, end) > 0,
    echoesNoun: count("echoes", start, end) > 0,
  };
}

export function factsOf(context: AnaphorContext, candidate: Choice): Facts {
  const { tag, start, end, trim } = candidate;
  const source = context.sources[candidate.sentence];
  const chain = source.chains.get(spanKey(trim?.whole ?? candidate)) ?? [barePhrase(tag, candidate)];
  const inner = chain.findLast(({ isWord }) => !isWord) ?? chain[0];
  const length = source.count("words", start, end);
  const common = { tag, length: doublings(length) };
  // Most candidates are no clause, and few of those are antecedents, so a few facts will do for them.
  if (length === 0 || !(inner.verb || CLAUSE.test(inner.tag) || inner.tag === "ROOT")) {
    const minor = {
      minor: inner.tag,
      parent: inner.parent?.tag,
      holdsVerb: source.count("verbs", start, end) > 0,
    };
    return Object.assign(common, minor, placeFacts(context, candidate));
  }
  const { anaphor, use } = context.facts;
  return Object.assign(
    common,
    context.facts,
    { isIt: anaphor === "it", isNoun: anaphor === "noun", isDone: use === "done" },
    placeFacts(context, candidate, inner.verb ?? inner),
    clauseFacts(source, chain[0], inner),
    prominenceFacts(source, inner),
    wordFacts(source, candidate),
    trim && { dropsLeft: trim.left, dropsRight: trim.right, trimmed: `${!!trim.left} ${!!trim.right}` },
  );
}
