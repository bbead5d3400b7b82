import { setScene } from "@referent/cast";
import { type Random, seeded, skip } from "@referent/common";
import { range } from "@referent/engine";
import { finish } from "@referent/text";
import { chunks } from "../batching.ts";
import type { CastExample } from "../decoding.ts";
import { linkedExcerptOf } from "../excerpt.ts";
import type { Packing, TrainingSet } from "../task.ts";
import { frequent, idsOf, interner, UNKNOWN } from "../vocabulary.ts";
import { refuseVectors } from "../word-vectors.ts";
import type { SpeakersConfig } from "./config.ts";
import { type Dialogue, readDialogue } from "./dialogue.ts";
import { gridOf } from "./grid.ts";
import { bearerFinder, labeller } from "./labels.ts";
import type { LabelledGrid } from "./loss.ts";
import { passagesOf } from "./passages.ts";

/** In paragraphs. */
const LONGEST_EXCERPT = 6;
/** Training reads less around a passage than prediction does, since each line there is a lesson of its own. */
const TRAINING_CONTEXT = 3;

/** A novel, and then short runs of its paragraphs, which teach what to do with a text whose cast is hardly known. */
function* dialoguesOf(
  { annotated, scorers }: CastExample,
  config: SpeakersConfig,
  random: Random,
): Generator<Dialogue> {
  function dialogueOf(document: CastExample["annotated"]): Dialogue {
    return finish(readDialogue(finish(setScene(document, document.links, scorers.names)), config));
  }
  const whole = dialogueOf(annotated);
  yield whole;
  const { paragraphs } = annotated;
  if (paragraphs.length <= 2 * LONGEST_EXCERPT) return;
  for (const line of whole.lines) {
    if (!line.tagged || line.tagged.kind === "pronoun" || random.next() >= config.excerpts) continue;
    const first = Math.max(0, line.paragraph - random.below(3));
    const last = Math.min(paragraphs.length - 1, line.lastParagraph + random.below(LONGEST_EXCERPT - 2));
    yield dialogueOf(
      linkedExcerptOf(annotated, { start: paragraphs[first].start, end: paragraphs[last].end }),
    );
  }
}

/** Each passage of each document is one example to learn from. */
export async function packSpeakers(
  examples: AsyncIterable<CastExample>,
  config: SpeakersConfig,
  packing: Packing,
): Promise<TrainingSet<LabelledGrid[]>> {
  refuseVectors(packing, "a speaker model", "Leave out --vectors.");
  const { symbols, intern } = interner();
  const grids: LabelledGrid[] = [];
  for await (const example of examples) {
    const { id, quotations = [] } = example;
    if (quotations.length === 0) {
      skip(packing.skips, "no quotations", id);
      continue;
    }
    const bearerOf = bearerFinder(example);
    for (const dialogue of dialoguesOf(example, config, seeded(0, id))) {
      const { tokens } = dialogue.document;
      const inside = quotations.filter(
        ({ parts }) => parts[0].end > tokens[0]?.start && parts[0].start < tokens[tokens.length - 1].end,
      );
      const label = labeller(dialogue, inside, bearerOf);
      for (const passage of passagesOf(dialogue, { ...config, context: TRAINING_CONTEXT })) {
        const labels = label(passage);
        if (labels.speakers.some(({ length }) => length > 0))
          grids.push({ grid: gridOf(dialogue, passage, intern, packing.encoder), ...labels });
      }
    }
  }

  const bags = grids.flatMap(({ grid }) => [grid.rows, grid.columns, grid.cells]);
  const counts = new Int32Array(symbols.length);
  for (const { ids } of bags) for (const id of ids) counts[id]++;
  const vocabularies = packing.vocabularies ?? {
    features: [UNKNOWN, ...frequent(symbols, counts, config.minCount)],
  };
  const finalIds = Int32Array.from(symbols, idsOf(vocabularies.features));
  for (const bag of bags) bag.ids = bag.ids.map((id) => finalIds[id]);
  return {
    size: grids.length,
    vocabularies,
    epoch: (random) => chunks(random.shuffle(range(0, grids.length)), config.batchSize),
    tokens: (indices) => indices.reduce((sum, index) => sum + grids[index].grid.cells.sizes.length, 0),
    batch: (indices) => Array.from(indices, (index) => grids[index]),
  };
}
