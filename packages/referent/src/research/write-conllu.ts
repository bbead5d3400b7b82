import { UsageError } from "@referent/common";
import { refuseExisting, writeAtomic } from "@referent/common/node";
import { type Config, entryOf, type PredictionRecord } from "@referent/models";

export interface ConlluOptions {
  /** For a coreference model: a file to write its entities to, as CoNLL-U with `Entity=`. */
  conllu?: string;
  /** A file to write the examples' own entities to, on the same tokens. */
  conlluKey?: string;
  overwrite?: boolean;
}

/** Refuses now what could not be written after the evaluation. */
export function checkConllu(config: Config, options: ConlluOptions): void {
  for (const file of [options.conllu, options.conlluKey]) {
    if (file === undefined) continue;
    refuseExisting(file, options);
    if (entryOf(config).conllu) continue;
    throw new UsageError({
      code: "OPTION_INVALID",
      cause: `the answers of a ${config.task} cannot be written as CoNLL-U`,
      remedy: "Write them with --predictions instead.",
    });
  }
}

export async function writeConllu(
  config: Config,
  examples: unknown[],
  predictions: PredictionRecord[],
  options: ConlluOptions,
): Promise<void> {
  const documents = (answers: PredictionRecord[]): string[] =>
    examples.flatMap((example, i) => entryOf(config).conllu?.(example, answers[i], i + 1) ?? []);
  if (options.conllu !== undefined) await writeAtomic(options.conllu, documents(predictions), options);
  if (options.conlluKey !== undefined) await writeAtomic(options.conlluKey, documents([]), options);
}
