import * as frozen from "./frozen-detector.ts";
import * as documents from "./rules/document.ts";
import * as speech from "./rules/speech.ts";

/** @deprecated Use the `Document` of `@referent/text`. */
export type Document = documents.Document;

/** @deprecated Use `readDocument` of `@referent/text`, or `buildDocument` to pause between steps. */
export const sentencesOf: typeof documents.sentencesOf = documents.sentencesOf;

/** @deprecated Use a Document's `quotes`, and the stages `wholeNames` and `speechByRule`. */
export const findSpeech: typeof speech.findSpeech = speech.findSpeech;

/** @deprecated Its weights are frozen. Use `resolve`, which runs the `detector` model. */
export const findAnaphors: typeof frozen.findAnaphors = frozen.findAnaphors;

export {
  /** @deprecated Import it from `@referent/corpus`. */
  EARLIER_SENTENCES,
} from "@referent/corpus";

export {
  /** @deprecated Import it from `@referent/models`. */
  mayHoldAnaphor,
} from "@referent/models";
