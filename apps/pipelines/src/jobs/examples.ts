import { mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { counted, ReferentError } from "@referent/common";
import { sources, writeAtomic } from "@referent/common/node";
import type { JobType } from "@referent/experiments/jobs";
import type { Recipe } from "../recipes.ts";
import { type CommandResult, referent } from "./referent.ts";

async function unpack(archive: string, member: string, scratch: string): Promise<string> {
  for await (const source of sources([archive])) {
    if (basename(source.name) !== member) continue;
    await writeAtomic(join(scratch, member), source.bytes());
    return join(scratch, member);
  }
  throw new ReferentError({
    code: "ARCHIVE_INCOMPLETE",
    file: archive,
    cause: `this archive has no ${member}`,
    remedy: "Download it again.",
  });
}

/** Copies an even spread of the books, so that a short run need not read them all. */
async function someBooks(library: string, most: number, scratch: string): Promise<string> {
  let total = 0;
  for await (const _ of sources([library])) total++;
  if (total <= most) return library;
  let seen = 0;
  for await (const book of sources([library])) {
    const name = book.name.replaceAll("../", "");
    if ((seen++ * most) % total < most)
      await writeAtomic(join(scratch, "books", name), book.bytes(), { overwrite: true });
  }
  return join(scratch, "books");
}

/** Follows a recipe, and returns what the command line said of it. */
async function prepare(recipe: Recipe, target: string, signal?: AbortSignal): Promise<CommandResult> {
  const { command, options, trees, innerArchive, books, part, held = 0.2 } = recipe;
  const scratch = `${target}.partial`;
  for (const path of [target, scratch]) await rm(path, { recursive: true, force: true });
  await mkdir(scratch, { recursive: true });
  try {
    let paths = recipe.sources;
    if (innerArchive) paths = [await unpack(paths[0], innerArchive, scratch)];
    if (books) paths = paths.with(0, await someBooks(paths[0], books, scratch));
    const out = part ? join(scratch, "all.jsonl") : target;
    const made = await referent(
      [...command, ...paths, ...options, ...(trees ? ["--trees", trees] : []), "--out", out],
      { signal },
    );
    if (!part) return made;
    const split = await referent(["split", out, "--valid", String(held), "--out", target], { signal });
    return { ...made, text: made.text + split.text };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Makes a file of examples from a corpus, or a folder of their parts. `log` says what was skipped. */
const preparation: JobType<{ recipe: Recipe; target: string; log: string }> = {
  module: import.meta.url,
  async run({ recipe, target, log }, { signal, onNotice }) {
    const { result, text } = await prepare(recipe, target, signal);
    await writeAtomic(log, text, { overwrite: true });
    const made =
      "words" in result ? counted(Number(result.words), "word") : counted(Number(result.examples), "example");
    onNotice?.(`${made}; see data/${basename(log)}`);
  },
};

export default preparation;
