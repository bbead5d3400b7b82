export { type Edge, speakerEdges } from "./edges.ts";
export { type Entity, entitiesOf, type Mention } from "./entities.ts";
export { replaceClausal } from "./rewriting/clauses.ts";
export { applied, type Edit } from "./rewriting/edits.ts";
export { replacePronouns } from "./rewriting/pronouns.ts";
export { type ScriptChapter, type ScriptPart, scriptOf } from "./script.ts";
export { type CastDocument, spanOf, type TextSpan } from "./span.ts";
export { type Character, charactersOf, type Quote, type SpeakersResult, speakersOf } from "./speakers.ts";
