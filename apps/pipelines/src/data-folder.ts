import { readdir, readFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { explained } from "@referent/common/node";

const TEXT = String.raw`\.txt(\.gz|\.bz2)?`;

/** What a data folder may hold, by the end of its path. Both the official downloads and their contents fit. */
const PATTERNS = {
  lambadaArchive: String.raw`lambada-dataset\.(tar\.gz|tgz|tar)`,
  lambadaNovels: String.raw`(train-novels(\.tar)?|lambada/novels)`,
  lambadaValid: `lambada_development_plain_text${TEXT}`,
  lambadaTest: `lambada_test_plain_text${TEXT}`,
  cbtArchive: String.raw`CBTest\.(tgz|tar\.gz|tar)`,
  cbtBooks: "cbt/books",
  cbtTrain: `cbtest_NE_train${TEXT}`,
  cbtValid: `cbtest_NE_valid_2000ex${TEXT}`,
  cbtTest: `cbtest_NE_test_2500ex${TEXT}`,
  gutenbergNovels: "novels",
  treebanks: "treebanks",
  gumTrain: "gum/train",
  gumDev: "gum/dev",
  litbankTrain: "litbank/train",
  litbankDev: "litbank/dev",
  gapTrain: String.raw`gap-development\.tsv(\.gz)?`,
  gapValid: String.raw`gap-validation\.tsv(\.gz)?`,
  arrau: "arrau",
  csn: "csn",
  csnTrees: String.raw`csn\.ptb(\.gz)?`,
  asn: "asn",
  asnTrees: String.raw`asn\.ptb(\.gz)?`,
  pdncTrain: "pdnc/train",
  pdncDev: "pdnc/dev",
  vectors: String.raw`glove\.6B\.100d${TEXT}`,
};

export const CORPUS_NAMES = Object.keys(PATTERNS);

export type Found = { [name in keyof typeof PATTERNS]?: string };

const DEPTH = 4;

/** The shallowest match for each pattern. What is found is not searched further. */
export async function findCorpora(folder: string): Promise<Found> {
  const patterns = Object.entries(PATTERNS).map(
    ([name, end]) => [name as keyof Found, new RegExp(`/${end}$`, "i")] as const,
  );
  const found: Found = {};
  await explained(readdir(folder), folder);
  let level = [resolve(folder)];
  for (let depth = 0; depth <= DEPTH; depth++) {
    const below: string[] = [];
    for (const path of level) {
      const [name] = patterns.find(([, pattern]) => pattern.test(path.replaceAll(sep, "/"))) ?? [];
      if (name) found[name] ??= path;
      // Listing a file fails, which is cheaper than asking first what each link points to.
      const names = name || depth === DEPTH ? [] : await readdir(path).catch(() => []);
      for (const child of names.sort()) if (!/^(\.|node_modules$)/.test(child)) below.push(join(path, child));
    }
    level = below;
  }
  return found;
}

export async function isSample(folder: string): Promise<boolean> {
  const label = await readFile(join(folder, "SOURCES.md"), "utf8").catch(() => "");
  return label.startsWith("# Referent's built-in sample");
}
