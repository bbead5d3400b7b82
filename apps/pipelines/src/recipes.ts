import { basename } from "node:path";
import type { Found } from "./data-folder.ts";
import type { ExperimentName, Sizes } from "./scale.ts";

/** How one file of examples is made: `referent COMMAND SOURCES OPTIONS`. */
export interface Recipe {
  name: string;
  command: string[];
  sources: string[];
  options: string[];
  trees?: string;
  /** Mine the archive of this name inside the source. */
  innerArchive?: string;
  /** Mine at most this many books of the first source, evenly spread. */
  books?: number;
  /** Split the result by document, and take this part. */
  part?: "train" | "valid";
  /** The share that `valid` gets. By default a fifth. */
  held?: number;
}

type Splits = Record<"train" | "valid", Recipe> & Partial<Record<"test" | "gum", Recipe>>;

/** An experiment's data, with `notes` on where it differs from the paper's. */
export interface Menu {
  folds: { name?: string; splits: Splits }[];
  notes: string[];
  /** Word vectors to start from. */
  vectors?: Recipe;
}

const SHELL_NOUNS = ["fact", "reason", "issue", "decision", "question", "possibility"];

function recipe(name: string, command: string, sources: string | string[], ...options: string[]): Recipe {
  return { name, command: command.split(" "), sources: [sources].flat(), options };
}

function mined(corpus: string, books: string, sizes: Sizes): Recipe {
  const limit = sizes.examples === undefined ? [] : ["--limit", String(sizes.examples)];
  const blanks = sizes.blanks === undefined ? [] : ["--blanks", sizes.blanks];
  return { ...recipe(`${corpus}-train`, `mine ${corpus}`, books, ...limit, ...blanks), books: sizes.books };
}

function single(splits: Splits, ...notes: string[]): Menu {
  return { folds: [{ splits }], notes: [...notes, ...(splits.test ? [] : ["No test split was found."])] };
}

function lambada(found: Found, sizes: Sizes): Menu | undefined {
  const { lambadaArchive: archive, lambadaNovels: novels } = found;
  const [books, valid, test] = [novels, found.lambadaValid, found.lambadaTest].map((path) => path ?? archive);
  if (!books || !valid) return undefined;
  const prepared = (split: string, path: string): Recipe =>
    recipe(`lambada-${split}`, "prepare lambada", path, "--split", split);
  return single({
    train: { ...mined("lambada", books, sizes), innerArchive: novels ? undefined : "train-novels.tar" },
    valid: prepared("valid", valid),
    test: test ? prepared("test", test) : undefined,
  });
}

function cbt(found: Found, sizes: Sizes): Menu | undefined {
  const [train, valid, test] = (["Train", "Valid", "Test"] as const).map((split) => {
    const [path, name] = [found[`cbt${split}`] ?? found.cbtArchive, split.toLowerCase()];
    return path ? recipe(`cbt-${name}`, "prepare cbt", path, "--type", "NE", "--split", name) : undefined;
  });
  if (valid && train) return single({ train, valid, test });
  if (!valid || !found.cbtBooks) return undefined;
  const note = "Questions mined from books stand in for the official training file.";
  return single({ train: mined("cbt", found.cbtBooks, sizes), valid, test }, note);
}

const oracle = (name: string, corpus: string, path?: string): Recipe | undefined =>
  path ? recipe(name, `prepare ${corpus}`, path, "--candidates", "oracle") : undefined;

/** GUM's validation documents are kept out, since they may be validated on. */
const treebanks = (found: Found): string[] => [found.treebanks, found.gumTrain].flatMap((path) => path ?? []);

const heldOut = (all: Recipe): Splits => ({
  train: { ...all, part: "train" },
  valid: { ...all, part: "valid" },
});

function shellNouns(found: Found): Menu | undefined {
  const { csn, asn } = found;
  const valid = oracle("arrau", "arrau", found.arrau) ?? oracle("gum-dev", "gum", found.gumDev);
  if (csn && asn && valid) {
    const folds = SHELL_NOUNS.map((noun) => {
      const train = recipe(`csn-${noun}`, "prepare csn", csn, "--noun", noun, "--purpose", "train");
      const test = recipe(`asn-${noun}`, "prepare asn", asn, "--noun", noun);
      return {
        name: noun,
        splits: {
          train: { ...train, trees: found.csnTrees },
          valid,
          test: { ...test, trees: found.asnTrees },
        },
      };
    });
    return {
      folds,
      notes: [
        `A model for each noun: trained on CSN, validated on ${found.arrau ? "ARRAU" : "GUM, in place of ARRAU,"} and tested on ASN.`,
      ],
    };
  }
  if (treebanks(found).length === 0) return undefined;
  const splits = heldOut(recipe("shell-nouns", "mine shell-nouns", treebanks(found)));
  return {
    folds: [{ splits }],
    notes: ["Shell nouns mined from trees stand in for CSN and ASN, with one model for all six."],
  };
}

export const learntVectors = (novels: string): Recipe =>
  recipe("vectors", "prepare vectors", novels, "--width", "100", "--size", "30000");

/** No sentence of GUM is mined or validated on, so all of its anaphors can be tested on. */
function minedAlone(found: Found, { clauses = [], books }: Sizes): Menu | undefined {
  const novels = books === undefined ? undefined : found.gutenbergNovels;
  const sources = [novels, found.treebanks].flatMap((path) => path ?? []);
  if (sources.length === 0) return undefined;
  const pairs = recipe("clauses", "mine clauses", sources, "--kinds", ...clauses);
  const gum = [found.gumTrain, found.gumDev].flatMap((path) => path ?? []);
  const splits = {
    ...heldOut({ ...pairs, books: novels ? books : undefined, held: 0.03 }),
    gum: gum.length > 0 ? recipe("gum", "prepare gum", gum, "--candidates", "oracle") : undefined,
    test: oracle("arrau", "arrau", found.arrau),
  };
  const notes = [
    "Trained and validated on mined clauses alone. GUM and ARRAU choose no checkpoint.",
    ...(found.arrau ? [arrauNote(found.arrau)] : []),
  ];
  return { folds: [{ splits }], notes };
}

const arrauNote = (folder: string): string =>
  `Tested on the parts of ARRAU that are in ${basename(folder)}/; only its GNOME part is open.`;

function anaphora(found: Found, sizes: Sizes): Menu | undefined {
  if (sizes.clauses) return minedAlone(found, sizes);
  if (treebanks(found).length === 0) return undefined;
  const train = recipe("clauses", "mine clauses", treebanks(found));
  const asn = found.asn ? { ...recipe("asn", "prepare asn", found.asn), trees: found.asnTrees } : undefined;
  const valid = asn ?? oracle("gum-dev", "gum", found.gumDev);
  const standIn = `${valid ? "GUM's validation documents" : "held-out clauses"}, in place of ASN`;
  const test = oracle("arrau", "arrau", found.arrau);
  return single(
    { ...(valid ? { train, valid } : heldOut(train)), test },
    `Trained on mined clauses, and validated on ${asn ? "ASN" : standIn}.`,
    ...(found.arrau ? [arrauNote(found.arrau)] : []),
  );
}

interface Experiment {
  /** The ready grid of its variants. */
  grid: string;
  /** For a data folder that lacks it. */
  needs: string;
  menu(found: Found, sizes: Sizes): Menu | undefined;
}

export const EXPERIMENTS: Record<ExperimentName, Experiment> = {
  lambada: {
    grid: "lambada-variants",
    needs: "lambada-dataset.tar.gz, or lambada/novels/ and lambada_development_plain_text.txt",
    menu: lambada,
  },
  cbt: { grid: "cbt-variants", needs: "CBTest.tgz, or cbt/books/ and cbtest_NE_valid_2000ex.txt", menu: cbt },
  "shell-nouns": {
    grid: "shell-nouns-ablation",
    needs: "treebanks/, or csn/, asn/ and arrau/",
    menu: shellNouns,
  },
  anaphora: { grid: "anaphora-ablation", needs: "treebanks/ or gum/train/", menu: anaphora },
};
