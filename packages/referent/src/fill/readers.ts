import type { Pause } from "@referent/annotate";
import { ReferentError } from "@referent/common";
import { blend, type Filling, familiarWords, offeredWords } from "@referent/models";
import { finishWith, type Token } from "@referent/text";
import { type LoadedModel, networkFor } from "../loading/model.ts";
import type { Blank } from "./blank.ts";
import { questionFor } from "./question.ts";

export interface Asking {
  passage: Token[];
  blank: Blank;
  /** As tokens. */
  candidates?: string[];
}

export interface Answer {
  /** The tokens that `filling.attention` is over. */
  read: Token[];
  filling: Filling;
  /** The probability that the answer is in the text. */
  inText: number;
  /** The probability that it is one of the candidates that the model could choose. */
  covered: number;
}

/** The reader that takes any word, and knows when the answer is not in the text. */
const GENERAL = "reader-blanks";
/** The specialist's weight in a blend's geometric mean. The best of five on the everyday blanks of docs/results.md. */
const TRUST = 0.25;

function nothingToChoose(listed: boolean): ReferentError {
  return new ReferentError({
    code: "NOTHING_TO_CHOOSE",
    cause: listed
      ? "none of the candidates occurs in the passage"
      : "the passage has no words beside the blank",
    remedy:
      "A small model points to a word of the passage. Give the text in which the answer appears, or use the base tier.",
  });
}

async function point(reader: LoadedModel<"reader">, { passage, blank, candidates }: Asking) {
  const { read, question } = await questionFor(reader, passage, blank, candidates);
  const offered = offeredWords(reader.config, question);
  const present = new Set(question.tokens.map((token) => token.toLowerCase()));
  if (!offered.some((word) => present.has(word))) throw nothingToChoose(candidates !== undefined);
  const [filling] = reader.network.fill(reader.backend, [{ ...question, candidates: offered }]);
  return {
    read,
    question,
    filling,
    holdsAll: candidates !== undefined && offered.every((word) => present.has(word)),
  };
}

/** The small tier. Unless `alone`, the general reader also has a say in which word it is. */
export async function askReaders(
  reader: LoadedModel<"reader">,
  asking: Asking,
  alone: boolean,
): Promise<Answer> {
  const { blank } = asking;
  const own = await point(reader, asking);
  const passage = own.question.blank === null ? [...own.read, blank.token, ...blank.closing] : own.read;
  const general =
    own.filling.inText === undefined
      ? await point(await networkFor("reader", GENERAL), { ...asking, passage })
      : own;
  const inText = own.holdsAll ? 1 : (general.filling.inText ?? 1);
  if (alone || general === own) return { read: own.read, filling: own.filling, inText, covered: inText };
  const filling = blend(general.question.tokens, general.filling, own.filling, {
    familiar: familiarWords(reader.config, own.question),
    trust: TRUST,
  });
  return { read: general.read, filling, inText, covered: inText };
}

/** The base tier. */
export async function askJointReader(
  { name, backend, network }: LoadedModel<"joint-reader">,
  { passage, blank, candidates }: Asking,
  pause: Pause,
): Promise<Answer> {
  const { read, question } = await questionFor(
    { name, config: network.readerConfig },
    passage,
    blank,
    candidates,
  );
  const closing = blank.closing.map(({ penn }) => penn);
  const filling = await finishWith(network.fill(backend, question, closing), pause);
  const covered = filling.candidates.reduce((sum, { probability }) => sum + probability, 0);
  return { read, filling, inText: filling.inText ?? 1, covered: Math.min(covered, 1) };
}
