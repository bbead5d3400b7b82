// Fits `resolve` to a coreference model, on the GUM documents that it has not learnt. See docs/training.md.
// Arguments: DATA COREF [--linker MODEL]... [--out FOLDER] [--write]
// A linker is a model like COREF that learnt only a fold of GUM's training documents. With one for each fold, the fit
// uses those documents too. --out keeps what was read for a second run, and --write puts the values in model.json.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { deserialize, serialize } from "node:v8";
import { MODEL_FILES } from "../packages/models/src/index.ts";
import { readModel, useBackend } from "../packages/referent/src/node.ts";
import { pretrainedFiles } from "../packages/referent/src/platform/pretrained.ts";
import { hashOf, readTrainingDocuments } from "../packages/referent/src/research/training-documents.ts";
import { readEvidence } from "./anaphors/evidence.ts";
import { printFigures } from "./anaphors/figures.ts";
import { fitSettings, outcomesOf, type ReadText, type Settings } from "./anaphors/fit.ts";
import { FOLDS, trainedWithout } from "./anaphors/folds.ts";
import { type GumText, readGumPart } from "./anaphors/gum-texts.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    linker: { type: "string", multiple: true, default: [] },
    out: { type: "string", default: "runs/fit-resolve" },
    write: { type: "boolean" },
  },
});
const [data, coref] = positionals;
if (coref === undefined) throw new Error("Name the data folder, and a coreference model.");
useBackend({ threads: 1 });

const sha256 = (...parts: (string | Float32Array)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** Names a folder for what these weights say, so that a second run reads nothing twice. */
async function folderFor(parent: string, ...models: string[]): Promise<string> {
  const stored = await Promise.all(models.map((model) => readModel(model)));
  const weights = stored.flatMap(({ tensors }) => [...tensors.values()].map(({ values }) => values));
  const folder = join(parent, sha256(...weights).slice(0, 12));
  mkdirSync(folder, { recursive: true });
  return folder;
}

const out = await folderFor(values.out, "ranker", "detector", "parser");

async function read(texts: GumText[], models: { coref: string }): Promise<ReadText[]> {
  const folder = await folderFor(out, models.coref);
  const done: ReadText[] = [];
  for (const text of texts) {
    const file = join(folder, text.name);
    if (!existsSync(file)) writeFileSync(file, serialize(await readEvidence(text.text, models)));
    done.push({ ...text, ...deserialize(readFileSync(file)) });
  }
  return done;
}

/** Each training document that a linker has not learnt, read by a ranker and a detector that have not either. */
async function readOutOfFold(): Promise<ReadText[]> {
  const texts = readGumPart(data, "train");
  const learnt = await Promise.all(values.linker.map(readTrainingDocuments));
  const linkerOf = (text: GumText): number => learnt.findIndex((hashes) => !hashes.includes(hashOf(text)));
  const done: ReadText[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = texts.filter((_, i) => i % FOLDS === fold);
    const [ranker, detector] = (["ranker", "detector"] as const).map((task) =>
      trainedWithout(
        task,
        held.map(({ name }) => name),
        { data, out, fold },
      ),
    );
    for (const [k, linker] of values.linker.entries()) {
      const models = { coref: linker, ranker, detector };
      done.push(
        ...(await read(
          held.filter((text) => linkerOf(text) === k),
          models,
        )),
      );
    }
  }
  return done;
}

/** Changes only the config, and the checksum that covers it. */
function write(settings: Settings): void {
  const pretrained = pretrainedFiles(coref)?.[MODEL_FILES.manifest];
  const file = pretrained ? fileURLToPath(pretrained) : join(coref, MODEL_FILES.manifest);
  const { checksums, ...manifest } = JSON.parse(readFileSync(file, "utf8"));
  Object.assign(manifest.config, settings);
  checksums[MODEL_FILES.manifest] = sha256(`${JSON.stringify(manifest)}\n`);
  writeFileSync(file, `${JSON.stringify({ ...manifest, checksums }, null, 2)}\n`);
}

const { linkWeight } = (await readModel(coref)).config as { linkWeight: number };
const valid = await read(readGumPart(data, "dev"), { coref });
const texts = [...(values.linker.length > 0 ? await readOutOfFold() : []), ...valid];
const crossValidated = Array.from({ length: FOLDS }, (_, fold) => {
  const settings = fitSettings(texts.filter((_, i) => i % FOLDS !== fold));
  return texts
    .filter((_, i) => i % FOLDS === fold)
    .flatMap((text) => outcomesOf(text, { ...settings, linkWeight }));
});
printFigures("Cross-validated", crossValidated.flat(), texts);

const settings = fitSettings(texts);
printFigures(
  "The validation part, with the values below",
  valid.flatMap((text) => outcomesOf(text, { ...settings, linkWeight })),
  valid,
);
console.log(JSON.stringify(settings));
if (values.write) write(settings);
