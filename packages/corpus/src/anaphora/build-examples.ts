import { describeLimit, LIMITS, type Skips, skip } from "@referent/common";
import { constituents, type Tree } from "@referent/text";
import {
  candidateLoad,
  countTags,
  type Proposal,
  proposeCandidates,
  removeDuplicates,
  type TagCounts,
} from "./candidates.ts";
import { ANAPHORA_FORMAT_VERSION, type AnaphoraExample, type Candidate, type TaggedSpan } from "./example.ts";
import { type Instance, unusableInstance } from "./instance.ts";
import { SHELL_NOUNS } from "./shell-nouns.ts";
import { anaphorType, letters, normaliseToken, withinOneWord, withoutPunctuation } from "./words.ts";

export type Purpose = "train" | "test";

/** The fewest tokens in an anaphoric sentence that training accepts. */
const LEAST_TOKENS = 10;

export interface BuiltExample {
  example: AnaphoraExample;
  /** Frequency could not choose between the tags of an antecedent itself. */
  antecedentTied: boolean;
}

const taggedSpans = (tree: Tree, limit = tree.tokens.length): TaggedSpan[] =>
  constituents(tree)
    .map(({ node }): TaggedSpan => [node.tag, node.start, node.end])
    .filter(([, , end]) => end <= limit);

/** Lower-cases an instance, lists its candidates without duplicates, and only then marks the positives. */
export function buildExample(instance: Instance, counts: TagCounts): BuiltExample {
  const context = instance.context.map(({ tree, end }) => tree.tokens.slice(0, end).map(normaliseToken));
  const survivors = removeDuplicates(proposeCandidates(instance.context), context, counts);
  const load = candidateLoad(survivors.map(({ proposal }) => proposal));
  const [passed] = load.find(([limit, amount]) => amount > LIMITS[limit].most) ?? [];
  // The corpus is not at fault, so the anaphor is counted as any other that cannot be used.
  if (passed) return buildExample(unusableInstance(instance, describeLimit(passed)), counts);

  const answers = instance.antecedents.map(withoutPunctuation);
  const contextLetters = context.map((sentence) => sentence.map(letters));
  const wordsOf = ({ sentence, start, end }: Proposal): string[] =>
    contextLetters[sentence].slice(start, end).filter((word) => word !== "");
  const isAntecedent = (proposal: Proposal): boolean =>
    answers.some((answer) => answer.join(" ") === wordsOf(proposal).join(" "));
  const candidates = survivors.map(({ proposal }): Candidate => {
    const { sentence, start, end, tag, distance, depth } = proposal;
    const words = wordsOf(proposal);
    const positive = answers.some((answer) => withinOneWord(words, answer));
    return { sentence, start, end, tag, positive, distance, depth };
  });

  const tokens = instance.tokens.map(normaliseToken);
  const head = tokens[instance.anaphor.head] ?? instance.shellNoun ?? "";
  const example: AnaphoraExample = {
    ...instance.fields,
    formatVersion: ANAPHORA_FORMAT_VERSION,
    kind: "anaphora",
    id: instance.id,
    document: instance.document,
    setting: instance.setting,
    tokens,
    anaphor: instance.anaphor,
    anaphorType: anaphorType(head),
    shellNoun: instance.shellNoun ?? (SHELL_NOUNS.includes(head) ? head : undefined),
    context,
    candidates,
    trees: {
      sentence: instance.tree && taggedSpans(instance.tree),
      context: instance.context.map(({ tree, end }) => taggedSpans(tree, end)),
    },
    antecedents: instance.antecedents.map((antecedent) => antecedent.map(normaliseToken).join(" ")),
    previousSentenceRight: instance.previousSentenceRight,
    unusable: instance.unusable,
  };
  return { example, antecedentTied: survivors.some(({ tied, proposal }) => tied && isAntecedent(proposal)) };
}

function reasonNotToTrain({ example, antecedentTied }: BuiltExample): string | undefined {
  if (example.unusable !== undefined) return example.unusable;
  if (example.tokens.length < LEAST_TOKENS) return `the anaphoric sentence has under ${LEAST_TOKENS} tokens`;
  if (!example.candidates.some(({ positive }) => positive)) return "no candidate is positive";
  if (example.candidates.every(({ positive }) => positive)) return "no candidate is negative";
  return antecedentTied ? "the antecedent's tags are equally frequent" : undefined;
}

export interface Tally {
  /** What was left out. */
  skipped: Skips;
  /** What a test set keeps although it can only be a miss. */
  unusable: Skips;
}

/** The examples of a whole data set, which is what tag frequencies are counted over. A test set loses none. */
export function* buildExamples(
  instances: readonly Instance[],
  purpose: Purpose,
  tally: Tally,
): Generator<AnaphoraExample> {
  const counts = countTags(instances);
  for (const instance of instances) {
    const built = buildExample(instance, counts);
    const reason = purpose === "train" ? reasonNotToTrain(built) : undefined;
    if (reason !== undefined) {
      skip(tally.skipped, reason, instance.id);
      continue;
    }
    const { unusable } = built.example;
    if (unusable !== undefined) skip(tally.unusable, unusable, instance.id);
    yield built.example;
  }
}
