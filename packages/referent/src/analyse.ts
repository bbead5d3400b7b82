import {
  anaphorsByRanker,
  entitiesByLinks,
  limitLinks,
  linksByModel,
  type Pause,
  replacePronouns,
  runStages,
  tagsByModel,
} from "@referent/annotate";
import { aliasKey, NARRATOR } from "@referent/models";
import { z } from "zod";
import { type Call, defineCall } from "./call.ts";
import { type Entity, listEntities } from "./entities.ts";
import { languageWarnings } from "./language.ts";
import { type CallOptions, callOptionsSchema } from "./options.ts";
import { withPauses } from "./pause.ts";
import { ANTECEDENTS, type Anaphor, listAnaphors } from "./resolve.ts";
import { applied, type Edit, LEAST_SCORE } from "./rewrite.ts";
import { chaptersOf, type ScriptChapter } from "./script.ts";
import { type Corrections, correctionsSchema } from "./speakers/corrections.ts";
import { type Character, type Quote, speakersResult } from "./speakers/result.ts";
import { findSpeakers } from "./speakers.ts";
import { stageContext } from "./stage-context.ts";
import type { TextResult } from "./text.ts";
import { inTier, type TierOption, tierOption } from "./tier.ts";

export interface AnalyseOptions extends CallOptions, Corrections, TierOption {
  /** False leaves `anaphors` empty, which saves parsing. */
  anaphors?: boolean;
  /** Also give the chapters of `script`, as `script`. */
  script?: boolean;
  /** Also give the `edits` of `rewrite`. */
  edits?: boolean;
}

export interface AnalyseResult {
  chapters: TextResult["chapters"];
  entities: Entity[];
  quotes: Quote[];
  /** `entities` are the ids of those that go by one of the character's names. */
  characters: (Character & { entities: number[] })[];
  anaphors: Anaphor[];
  script?: ScriptChapter[];
  edits?: Edit[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

const optionsSchema = callOptionsSchema.extend({
  tier: tierOption,
  anaphors: z.boolean().default(true),
  script: z.boolean().optional(),
  edits: z.boolean().optional(),
  ...correctionsSchema.shape,
});

/** Roughly where the speakers are done, and then the references, as shares of the time. */
const SHARES = { speakers: 0.2, references: 0.95 };

const between =
  (pause: Pause, from: number, to: number): Pause =>
  (done = 0) =>
    pause(from + done * (to - from));

function withEntities(characters: Character[], entities: Entity[]): AnalyseResult["characters"] {
  const linked = characters.map((character) => ({ ...character, entities: [] as number[] }));
  const bearers = new Map(
    linked.flatMap((one) => [one.name, ...one.aliases].map((name) => [aliasKey(name), one] as const)),
  );
  for (const { id, name, type } of entities) {
    const isNarrator = name === "I" && type === "person";
    bearers.get(aliasKey(isNarrator ? NARRATOR : name))?.entities.push(id);
  }
  return linked;
}

/**
 * What `text`, `entities`, `speakers` and `resolve` give, in one pass: the text is read once, and each model runs once.
 *
 * @example
 * const { characters, entities } = await analyse('"Come in," said Ann. She smiled.');
 * entities[characters[0].entities[0]].mentions.map(({ text }) => text); // ["Ann", "She"]
 */
export const analyse: Call<AnalyseOptions, AnalyseResult> = defineCall(
  optionsSchema,
  async (document, options, pause) => {
    limitLinks(document.tokens.length);
    const spoken = await findSpeakers(document, options, between(pause, 0, SHARES.speakers));
    const { quotes, characters } = await speakersResult(spoken, pause);
    const context = stageContext(
      { coref: inTier("coref", options.tier) },
      between(pause, SHARES.speakers, SHARES.references),
    );
    const stages = [linksByModel, entitiesByLinks, anaphorsByRanker(ANTECEDENTS)];
    const known = options.anaphors ? document : { ...document, anaphors: [] };
    const read = await runStages(known, ["entities", "anaphors"], stages, context);
    const entities = await listEntities(read, pause);
    const result: AnalyseResult = {
      chapters: document.chapters.map(({ title, start, end }) => ({ title, start, end })),
      entities,
      quotes,
      characters: withEntities(characters, entities),
      anaphors: await listAnaphors(read, pause),
      ...languageWarnings(document),
    };
    if (options.script) result.script = await withPauses(chaptersOf(spoken, quotes), pause);
    if (options.edits) {
      const tagged = await runStages(
        read,
        ["tags"],
        [tagsByModel],
        stageContext({}, between(pause, SHARES.references, 1)),
      );
      const replacements = await withPauses(replacePronouns(tagged, read.entities, LEAST_SCORE), pause);
      result.edits = applied(document, replacements).edits;
    }
    return result;
  },
);
