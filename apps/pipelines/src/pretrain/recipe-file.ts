import { excerpt, type Place, suggest, UsageError } from "@referent/common";
import { readSettingsFile, type SettingsFile } from "@referent/experiments/node";
import { z } from "zod";
import { inRepository } from "../code.ts";
import { CORPUS_NAMES } from "../data-folder.ts";

/** All but `join`, which puts files of examples end to end, are commands of `referent`. */
const COMMANDS = ["mine", "prepare", "split", "join", "train", "export", "evaluate"] as const;
const OURS = ["--out", "--resume", "--predictions", "--json"];
const PLACES = ["data", "here", ...CORPUS_NAMES];
const NAME_RULE = "a step's name is a lower-case letter, then up to 39 letters, digits and hyphens";

type CommandName = (typeof COMMANDS)[number];

/** `$name/below`: a corpus, a folder or an earlier step's output. */
export interface Reference {
  name: string;
  below: string;
}

export interface RecipeStep {
  name: string;
  command: CommandName;
  args: (string | Reference)[];
  place: Place;
}

export interface ModelRecipe {
  name: string;
  /** Where its file lies. */
  folder: string;
  steps: RecipeStep[];
}

const FORMAT_VERSION = 2;

const recipeSchema = z.strictObject({
  formatVersion: z.literal([1, FORMAT_VERSION]).optional(),
  include: z.string().min(1).optional(),
  steps: z.record(
    z.string().regex(/^[a-z][a-z\d-]{0,39}$/),
    z.union(
      [z.string(), z.array(z.union([z.string(), z.number()]))],
      "a step is a command, or a list of its words",
    ),
    { error: ({ code }) => (code === "invalid_key" ? NAME_RULE : undefined) },
  ),
});

function recipeInvalid(place: Place, cause: string, remedy: string): UsageError {
  return new UsageError({ code: "RECIPE_INVALID", ...place, cause, remedy });
}

function wordsOf(line: string | (string | number)[]): string[] {
  const words = typeof line === "string" ? line.trim().split(/\s+/) : line.map(String);
  return words.flatMap((word) => /^(--[\w-]+)=(.*)/s.exec(word)?.slice(1) ?? word);
}

function parseStep(
  name: string,
  [first = "", ...words]: string[],
  earlier: string[],
  place: Place,
): RecipeStep {
  if (PLACES.includes(name)) {
    throw recipeInvalid(place, `$${name} already stands for a corpus or folder`, "Rename the step.");
  }
  if (earlier.includes(name))
    throw recipeInvalid(place, `an included file already has a step ${name}`, "Rename the step.");
  const command = COMMANDS.find((known) => known === first);
  if (!command)
    throw recipeInvalid(place, `no step can run ${excerpt(first)}`, suggest(first, [...COMMANDS]));
  const args = words.map((word): string | Reference => {
    if (OURS.includes(word)) throw recipeInvalid(place, `the pipeline sets ${word} itself`, "Leave it out.");
    if (!word.startsWith("$")) return word;
    const [target, ...below] = word.slice(1).split("/");
    const known = [...earlier, ...PLACES];
    if (known.includes(target)) return { name: target, below: below.join("/") };
    throw recipeInvalid(
      place,
      `${excerpt(word)} is neither a corpus nor an earlier step`,
      suggest(target, known),
    );
  });
  return { name, command, args, place };
}

/** A file's steps, after those of the file that it includes. `outer` are the files that include it. */
async function readSteps(
  source: string,
  outer: string[] = [],
): Promise<{ file: SettingsFile<z.infer<typeof recipeSchema>>; steps: RecipeStep[] }> {
  const ready = inRepository("apps/pipelines/pretrained");
  const file = await readSettingsFile(source, ready, recipeSchema, FORMAT_VERSION);
  const steps: RecipeStep[] = [];
  if (file.value.include !== undefined) {
    const included = file.locate(file.value.include);
    if (outer.includes(included))
      throw recipeInvalid(file.placeOf("include"), "these files include each other", "Remove one include.");
    steps.push(...(await readSteps(included, [...outer, included])).steps);
  }
  for (const [name, line] of Object.entries(file.value.steps)) {
    const earlier = steps.map((step) => step.name);
    steps.push(parseStep(name, wordsOf(line), earlier, file.placeOf("steps", name)));
  }
  return { file, steps };
}

/** Reads a recipe file, or the recipe of the pretrained model that `source` names. */
export async function readRecipe(source: string): Promise<ModelRecipe> {
  const { file, steps } = await readSteps(source);
  if (!steps.some(({ command }) => command === "train" || command === "export")) {
    throw recipeInvalid(file.placeOf("steps"), "no step makes a model", "Add a train step.");
  }
  return { name: file.name, folder: file.locate("."), steps };
}
