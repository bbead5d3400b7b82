export { ReferentError, UsageError } from "@referent/common";
export { type AnalyseOptions, type AnalyseResult, analyse } from "./analyse.ts";
export { type AnnotateOptions, type AnnotateResult, annotate, type Token } from "./annotate.ts";
export type { Call, Input } from "./call.ts";
export {
  type EntitiesOptions,
  type EntitiesResult,
  type Entity,
  type EntityType,
  entities,
  type Mention,
} from "./entities.ts";
export { type FillOptions, type FillResult, fill } from "./fill.ts";
export { type DisposableModel, loadModel, type Model, type ModelSource } from "./model.ts";
export type { CallOptions } from "./options.ts";
export { type ParsedSentence, type ParseOptions, type ParseResult, type Phrase, parse } from "./parse.ts";
export {
  type Anaphor,
  type Antecedent,
  type ResolveOptions,
  type ResolveResult,
  resolve,
} from "./resolve.ts";
export { type Edit, type RewriteOptions, type RewriteResult, rewrite } from "./rewrite.ts";
export { type ScriptChapter, type ScriptPart, type ScriptResult, script } from "./script.ts";
export type { TextSpan } from "./span.ts";
export type { CastMember, Corrections, FixedQuote } from "./speakers/corrections.ts";
export { type Edge, speakerEdges } from "./speakers/edges.ts";
export type { Character, Quote, SpeakersResult } from "./speakers/result.ts";
export { type SpeakersOptions, speakers } from "./speakers.ts";
export { type TextResult, text } from "./text.ts";
export type { Tier } from "./tier.ts";
