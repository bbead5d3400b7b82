// The flags that the commands on who is who share.
import { UsageError } from "@referent/common";
import { type Command, Option } from "commander";
import type { Character, Corrections, SpeakersOptions } from "referent";
import { inert, paint, type Style } from "../highlight.ts";
import { tierOption } from "../tier-option.ts";

export interface SpeakerFlags {
  rule?: SpeakersOptions["rule"];
  model?: string;
  cast?: string;
  tier?: SpeakersOptions["tier"];
}

export const castOption = (): Option =>
  new Option(
    "--cast <file>",
    "the characters and other corrections, in YAML or JSON, as `speakers --save-cast` writes them",
  );

export const withSpeakerOptions = (command: Command): Command =>
  command
    .addOption(castOption())
    .addOption(
      new Option(
        "--rule <rule>",
        "in place of the model. paper: the nearest name speaks; pronouns: so do he, she, they, we and I",
      ).choices(["paper", "pronouns"]),
    )
    .addOption(tierOption().conflicts("rule"))
    .option("--model <model>", "a speaker model, or a tagger that finds names for the rule");

export function refuseSeveral(what: string): never {
  throw new UsageError({
    code: "OPTION_INVALID",
    cause: `${what} can be for only one text, and several are given`,
    remedy: "Give one file at a time.",
  });
}

/** A call's flags as its options, with the corrections of the cast file in place of its name. */
export async function withCorrections(
  { cast, ...flags }: { cast?: string },
  several: boolean,
): Promise<Corrections> {
  const corrections = cast === undefined ? {} : await (await import("referent/node")).readCast(cast);
  if (several && corrections.fixed?.length) refuseSeveral("fixed quotes");
  return { ...flags, ...corrections };
}

export async function speakerOptions(
  { rule, model, tier, cast }: SpeakerFlags,
  several: boolean,
): Promise<SpeakersOptions> {
  return { rule, model, tier, ...(await withCorrections({ cast }, several)) };
}

const COLOURS: Style[] = ["cyan", "yellow", "green", "magenta", "blue", "red"];
const UNKNOWN = "(unknown)";
const WIDEST_NAME = 24;
/** A speaker whose score is below this is shown with a question mark. */
const SURE = 0.7;

export const colourOf = (character: number | null): Style =>
  character === null ? "dim" : COLOURS[character % COLOURS.length];

export const labelOf = ({ speaker, score }: { speaker: string | null; score: number | null }): string =>
  inert(speaker ?? UNKNOWN) + (score !== null && score < SURE ? "?" : "");

/** Gives a label in its character's colour, as wide as the widest of them. */
export function labelPainter(labels: string[]): (label: string, character: number | null) => string {
  const width = Math.min(
    WIDEST_NAME,
    labels.reduce((widest, { length }) => Math.max(widest, length), 0),
  );
  return (label, character) => paint(label.padEnd(width), "bold", colourOf(character));
}

export const namesOf = (ids: number[], characters: Character[]): string[] =>
  ids.map((id) => characters[id].name);
