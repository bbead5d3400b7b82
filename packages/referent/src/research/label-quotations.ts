import { runStages, tagsByRules, wholeNames } from "@referent/annotate";
import { ReferentError, type Skips, seeded, skip } from "@referent/common";
import type { DocumentExample } from "@referent/corpus";
import { hideTags } from "@referent/models";
import { readProse } from "@referent/text";
import { stageContext } from "../calling/stage-context.ts";

/** A passage with fewer named speakers than one in this many tokens is not worth linking. */
const TOKENS_A_QUOTATION = 400;

/** Labels the quotations whose tags name their speakers, and hides some of those tags, for `speakers` to learn from. */
export async function* labelQuotations(
  examples: AsyncIterable<DocumentExample>,
  { seed, skipped }: { seed: number; skipped: Skips },
): AsyncGenerator<DocumentExample> {
  const context = stageContext({}, async () => {});
  let isEmpty = true;
  for await (const example of examples) {
    const document = await runStages(
      readProse(example.text),
      ["tags", "names"],
      [tagsByRules, wholeNames],
      context,
    );
    const labelled = hideTags(document, seeded(seed, example.id));
    if (labelled.quotations.length * TOKENS_A_QUOTATION < document.tokens.length) {
      skip(skipped, "few tags that name a speaker", example.id);
      continue;
    }
    isEmpty = false;
    yield { ...example, ...labelled };
  }
  if (!isEmpty) return;
  throw new ReferentError({
    code: "NO_INPUT_FILES",
    cause: 'found no passage with enough tags that name a speaker, such as "said Ann"',
    remedy: "Give fiction that has dialogue.",
  });
}
