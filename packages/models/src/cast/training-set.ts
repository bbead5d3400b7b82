// The decoder is run over each document, and every choice whose answer the corpus gives is kept as a lesson.
import type { NameChoice, ReferenceChoice, Scorers, Story } from "@referent/cast";
import { followLinks, setScene } from "@referent/cast";
import { seeded, skip } from "@referent/common";
import { range } from "@referent/engine";
import { finish, type Span, spanIndexAt } from "@referent/text";
import { chunks } from "../batching.ts";
import { type CastExample, decode } from "../decoding.ts";
import { linkedExcerptOf } from "../excerpt.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { frequent, idsOf, interner, UNKNOWN } from "../vocabulary.ts";
import { refuseVectors } from "../word-vectors.ts";
import type { CastConfig } from "./config.ts";
import { band, choiceEncoder, type Encoded } from "./features.ts";
import { type Identities, identitiesOf } from "./labels.ts";
import { describeName } from "./name-features.ts";
import { describeReference } from "./reference-features.ts";

export interface Lesson extends Encoded {
  /** The options that are right, or may be. */
  right: number[];
}

const indicesWhere = <T>(items: T[], test: (item: T) => boolean): number[] =>
  items.flatMap((item, i) => (test(item) ? i : []));

/** Empty where the corpus does not say. */
function rightNamesakes({ name, options }: NameChoice, { ofName, ofPerson }: Identities): number[] {
  const identity = ofName(name);
  // A name that the corpus passes over is not a second name of somebody whom it knows.
  if (identity === undefined && name.kind !== "named") return [];
  if (identity === undefined)
    return [...indicesWhere(options, ({ likeness }) => likeness !== "none"), options.length];
  const right = indicesWhere(options, ({ person }) => ofPerson(person) === identity);
  return right.length > 0 ? right : [options.length];
}

function rightGroups(
  { mention, options }: ReferenceChoice,
  example: CastExample,
  { ofMention, ofGroup }: Identities,
): number[] {
  const identity = ofMention(mention);
  const isWhole = example.entities !== undefined && !example.question;
  // PDNC labels what its quotations say of the cast, so a noun that it passes over is mostly nobody of the cast.
  const isPassedOver =
    mention.kind === "noun" && (isWhole || (example.references !== undefined && mention.line >= 0));
  if (identity === undefined && !isPassedOver) return [];
  const identities = options.map(ofGroup);
  const right = indicesWhere(identities, (one) => one !== undefined && one === identity);
  if (right.length > 0 || mention.kind === "name") return right;
  return [...(isWhole ? [] : indicesWhere(identities, (one) => one === undefined)), options.length];
}

/** Chances that choose as the corpus does, and where it is silent join only a name that is plainly the same. */
function followCorpus({ options }: NameChoice, right: number[]): number[] {
  const plain = options.findIndex(
    ({ likeness }) => likeness === "full" || likeness === "given" || likeness === "bridged",
  );
  const chosen = right.length === 1 ? right[0] : plain < 0 ? options.length : plain;
  return Array.from({ length: options.length + 1 }, (_, i) => Number(i === chosen));
}

/** In tokens. */
const EXCERPT = { shortest: 1000, longest: 40_000 };

/** Runs of a long text's paragraphs. Each shows the same names with other evidence, as a shorter text would. */
function runsOf({ id, annotated: { tokens, paragraphs } }: CastExample, count: number): Span[] {
  const random = seeded(0, id);
  return Array.from({ length: tokens.length > 10 * EXCERPT.shortest ? count : 0 }, () => {
    const length = EXCERPT.shortest * (EXCERPT.longest / EXCERPT.shortest) ** random.next();
    const { start } = paragraphs[random.below(paragraphs.length)];
    return {
      start,
      end: paragraphs[spanIndexAt(paragraphs, Math.min(tokens.length - 1, start + length))].end,
    };
  });
}

export async function packCast(
  examples: AsyncIterable<CastExample>,
  config: CastConfig,
  packing: Packing,
): Promise<TrainingSet<Lesson[]>> {
  refuseVectors(packing, "a cast model", "Leave out --vectors.");
  const { symbols, intern } = interner();
  const [encodeName, encodeReference] = [choiceEncoder("name", intern), choiceEncoder("reference", intern)];
  const lessons: Lesson[] = [];
  /** Indices of lessons, each as often as an epoch shows it. */
  const shown: number[] = [];
  function learn(encoded: Encoded, right: number[], times: number): void {
    if (right.length === encoded.options.length) return;
    const index = lessons.push({ ...encoded, right }) - 1;
    for (let i = 0; i < times; i++) shown.push(index);
  }
  for await (const example of examples) {
    const before = lessons.length;
    let whole: Identities | undefined;
    /** The first story to be met is the whole text. */
    function identitiesIn(story: Story): Identities {
      whole ??= identitiesOf(example, story);
      return whole;
    }
    const teachers: Pick<Scorers, "names" | "references" | "calibrateReference"> = {
      calibrateReference: (chance) => chance,
      names(choice) {
        const right = rightNamesakes(choice, identitiesIn(choice.story));
        // A name that is used more matters more.
        const times = config.nameRepeats * Math.ceil(band(choice.name.mentions.length, 8) / 2);
        if (right.length > 0 && !example.question) learn(encodeName(describeName(choice)), right, times);
        return followCorpus(choice, right);
      },
      references(choice) {
        const right = rightGroups(choice, example, identitiesIn(choice.story));
        if (right.length > 0) learn(encodeReference(describeReference(choice)), right, 1);
        // A model learns from the mistakes that the links make, which are like its own.
        return followLinks(choice);
      },
    };
    decode(example, teachers);
    for (const run of runsOf(example, config.excerpts)) {
      const excerpt = linkedExcerptOf(example.annotated, run);
      finish(setScene(excerpt, excerpt.links, teachers.names));
    }
    if (lessons.length === before) skip(packing.skips, "no choice with a known answer", example.id);
  }

  const bags = lessons.flatMap(({ shared, options }) => [shared, ...options]);
  const counts = new Int32Array(symbols.length);
  for (const bag of bags) for (const id of bag) counts[id]++;
  const vocabularies = packing.vocabularies ?? {
    features: [UNKNOWN, ...frequent(symbols, counts, config.minCount)],
  };
  const finalIds = symbols.map(idsOf(vocabularies.features));
  for (const bag of bags) for (const [i, id] of bag.entries()) bag[i] = finalIds[id];
  return {
    size: shown.length,
    vocabularies,
    epoch: (random) =>
      Array.from({ length: config.passes }).flatMap(() =>
        chunks(random.shuffle(range(0, shown.length)), config.batchSize),
      ),
    tokens: (indices) => indices.reduce((sum, index) => sum + lessons[shown[index]].options.length, 0),
    batch: (indices) => Array.from(indices, (index) => lessons[shown[index]]),
  };
}
