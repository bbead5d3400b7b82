import { mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { ReferentError } from "@referent/common";
import { sources, writeAtomic } from "@referent/common/node";
import type { Recipe } from "./recipes.ts";
import { referent } from "./referent.ts";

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
export async function prepare(recipe: Recipe, target: string, signal: AbortSignal): Promise<string> {
  const { command, options, trees, innerArchive, books, part } = recipe;
  const scratch = `${target}.partial`;
  for (const path of [target, scratch]) await rm(path, { recursive: true, force: true });
  await mkdir(scratch, { recursive: true });
  try {
    let paths = recipe.sources;
    if (innerArchive) paths = [await unpack(paths[0], innerArchive, scratch)];
    if (books) paths = [await someBooks(paths[0], books, scratch)];
    const out = part ? join(scratch, "all.jsonl") : target;
    const said = await referent(
      [...command, ...paths, ...options, ...(trees ? ["--trees", trees] : []), "--out", out],
      signal,
    );
    return part ? said + (await referent(["split", out, "--valid", "0.2", "--out", target], signal)) : said;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
