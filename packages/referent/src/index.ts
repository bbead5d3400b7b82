export type { CastMember, Corrections, FixedMention, FixedQuote } from "@referent/cast";
export { ReferentError, UsageError } from "@referent/common";
export {
  type Character,
  type Chunk,
  type Double,
  type Doubt,
  doubtfulLines,
  type Edge,
  type Edit,
  type Entity,
  type Mention,
  type Quote,
  type Role,
  type ScriptChapter,
  type ScriptPart,
  type ScriptResult,
  type SpeakersResult,
  speakerEdges,
  type TextSpan,
} from "@referent/views";
export type { CharacterEdge, CharactersResult, Profile, Tally } from "@referent/views/characters";
export { type AnalyseOptions, type AnalyseResult, analyse, type Reading, read } from "./analyse.ts";
export { type AnnotateOptions, type AnnotateResult, annotate, type Token } from "./annotate.ts";
export type { Call, Input, Warned } from "./calling/call.ts";
export type { CallOptions } from "./calling/options.ts";
export type { Tier } from "./calling/tier.ts";
export { type CharactersOptions, characters } from "./characters.ts";
export { type ChunksOptions, type ChunksResult, chunks } from "./chunks.ts";
export { type EntitiesOptions, type EntitiesResult, type EntityType, entities } from "./entities.ts";
export { type FillOptions, type FillResult, fill } from "./fill.ts";
export { type DisposableModel, loadModel, type Model, type ModelSource } from "./loading/model.ts";
export { type ParsedSentence, type ParseOptions, type ParseResult, type Phrase, parse } from "./parse.ts";
export {
  type Anaphor,
  type Antecedent,
  type ResolveOptions,
  type ResolveResult,
  resolve,
} from "./resolve.ts";
export { type RewriteOptions, type RewriteResult, rewrite } from "./rewrite.ts";
export { type ScriptOptions, script } from "./script.ts";
export { type SpeakersOptions, speakers } from "./speakers.ts";
export { type TextResult, text } from "./text.ts";
