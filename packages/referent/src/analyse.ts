import { type Annotated, anaphorsByRanker, type Pause, referencesByModel } from "@referent/annotate";
import { type Corrections, correctionsSchema } from "@referent/cast";
import { UsageError, validate } from "@referent/common";
import { type Document, finishWith } from "@referent/text";
import {
  applied,
  type Character,
  charactersOf,
  type Edit,
  type Entity,
  entitiesOf,
  type Quote,
  type ScriptChapter,
  scriptOf,
  speakersOf,
} from "@referent/views";
import { z } from "zod";
import { type Call, defineLinkingCall } from "./calling/call.ts";
import { languageWarnings } from "./calling/language.ts";
import { pausesFor } from "./calling/pause.ts";
import { type CastOptions, castOptionsSchema, findCast } from "./find-cast.ts";
import { ANTECEDENTS, type Anaphor, listAnaphors } from "./resolve.ts";
import { spellOut } from "./rewrite.ts";
import type { TextResult } from "./text.ts";

export interface AnalyseOptions extends CastOptions {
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
  /** `entities` holds one id: that of the character's entity, which has the same name and gender. */
  characters: (Character & { entities: number[] })[];
  anaphors: Anaphor[];
  script?: ScriptChapter[];
  edits?: Edit[];
  /** Only when the text does not seem to be English. */
  warnings?: string[];
}

/** A text that has been read, and can be corrected without being read again. */
export interface Reading {
  /** What `analyse` gives. */
  answers: AnalyseResult;
  /** What `analyse` gives with these corrections in place of any before. */
  correct(corrections: Corrections): Promise<AnalyseResult>;
}

const optionsSchema = castOptionsSchema.extend({
  anaphors: z.boolean().default(true),
  script: z.boolean().optional(),
  edits: z.boolean().optional(),
});

const INVALID = { code: "OPTION_INVALID", remedy: "Give `cast`, `fixed` or both.", errorClass: UsageError };

type Analysed = Annotated<"cast" | "tags" | "names" | "anaphors" | "references">;

/** The text is tagged and encoded once. Its cast and its anaphors both come from those links. */
function annotate(
  document: Document,
  options: AnalyseOptions & { correctable?: boolean },
  pause: Pause,
): Promise<Analysed> {
  const known = {
    ...document,
    ...(!options.anaphors && { anaphors: [] }),
    ...(!options.edits && { references: [] }),
  };
  return findCast<"anaphors" | "references">(known, options, pause, [
    anaphorsByRanker(ANTECEDENTS),
    referencesByModel,
  ]);
}

export async function viewsOf(
  document: Analysed,
  options: AnalyseOptions,
  pause: Pause,
): Promise<AnalyseResult> {
  const { quotes } = await finishWith(speakersOf(document), pause);
  const result: AnalyseResult = {
    chapters: document.chapters.map(({ title, start, end }) => ({ title, start, end })),
    entities: await finishWith(entitiesOf(document), pause),
    quotes,
    characters: [...charactersOf(document.cast)].map(([entity, character]) => ({
      ...character,
      entities: [entity],
    })),
    anaphors: await listAnaphors(document, pause),
    ...languageWarnings(document),
  };
  if (options.script) result.script = await finishWith(scriptOf(document, quotes), pause);
  if (options.edits) result.edits = applied(document, await spellOut(document, {}, pause)).edits;
  return result;
}

/**
 * What `text`, `entities`, `speakers` and `resolve` give, in one pass: the text is read once, and each model runs once.
 *
 * @example
 * const { characters, entities } = await analyse('"Come in," said Ann. She smiled.');
 * entities[characters[0].entities[0]].mentions.map(({ text }) => text); // ["Ann", "She"]
 */
export const analyse: Call<AnalyseOptions, AnalyseResult> = defineLinkingCall(
  optionsSchema,
  async (document, options, pause) => viewsOf(await annotate(document, options, pause), options, pause),
);

/**
 * As `analyse`, but it keeps the encoder's work, so that a correction to a novel takes a second or two.
 *
 * @example
 * const { answers, correct } = await read(novel);
 * const corrected = await correct({ fixed: [{ start: answers.quotes[7].start, speaker: "Watson" }] });
 */
export const read: Call<AnalyseOptions, Reading> = defineLinkingCall(
  optionsSchema,
  async (document, given, pause) => {
    const options = { ...given, correctable: true };
    const { cast, references, ...uncast } = await annotate(document, options, pause);
    return {
      answers: await viewsOf({ ...uncast, cast, references }, options, pause),
      async correct(corrections) {
        const corrected = {
          ...options,
          cast: undefined,
          fixed: undefined,
          ...validate(correctionsSchema, corrections, INVALID),
        };
        const own = pausesFor([document.text], {})(0);
        return viewsOf(await annotate(uncast, corrected, own), options, own);
      },
    };
  },
);
