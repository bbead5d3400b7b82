// A sound file of one format looks like a broken file of another, and its user needs a flag and no repair.
import { ReferentError } from "@referent/common";
import { readLines, sources } from "@referent/common/node";

/** By the value of `--from`: what the format is called, and a line near its start. */
const SIGNS = [
  ["conllu", "CoNLL-U", /^#\s*(sent_id|newdoc|global\.Entity)\b/],
  ["conll2012", "CoNLL-2012", /^#\s*begin document/],
  ["litbank", "LitBank's coreference", /^MENTION\t/],
  ["litbank-quotations", "LitBank's quotations", /^QUOTE\t/],
  ["gap", "GAP", /^ID\tText\tPronoun\t/],
  ["pdnc", "PDNC", /^,?"?quoteID"?,/],
] as const;

const MOST_FILES = 20;
const MOST_LINES = 20;

async function firstKnown(path: string): Promise<{ file: string; sign: (typeof SIGNS)[number] } | undefined> {
  let files = 0;
  for await (const source of sources([path], { accept: () => true })) {
    for await (const { text, line } of readLines(source)) {
      const sign = SIGNS.find(([, , pattern]) => pattern.test(text));
      if (sign) return { file: source.file, sign };
      if (line >= MOST_LINES) break;
    }
    if (++files === MOST_FILES) break;
  }
  return undefined;
}

/** What to throw for a reader's error: that error, unless the corpus is plainly of another format than `from`. */
export async function blameFormat(error: unknown, paths: readonly string[], from: string): Promise<unknown> {
  if (!(error instanceof ReferentError)) return error;
  const known = await firstKnown(paths.find((path) => path === error.fault.file) ?? paths[0]).catch(
    () => undefined,
  );
  if (!known || known.sign[0] === from) return error;
  const [flag, name] = known.sign;
  return new ReferentError({
    code: "CORPUS_OTHER_FORMAT",
    file: known.file,
    cause: `this is ${name}, and was read with --from ${from}`,
    remedy: `Give --from ${flag}.`,
  });
}
