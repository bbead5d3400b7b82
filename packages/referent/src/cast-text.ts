// A cast file's content, apart from where it is kept.
import { type Corrections, correctionsSchema } from "@referent/cast";
import { type ConfigFile, refuseNewerFormat, UsageError, validate } from "@referent/common";
import { z } from "zod";

/** Of a file that fixes a mention or gives a voice. Others have no version, and every release opens them. */
const FORMAT_VERSION = 2;

const fileSchema = correctionsSchema.extend({ formatVersion: z.literal([1, FORMAT_VERSION]).optional() });

export function castIn({ value, lineOf, file }: ConfigFile): Corrections {
  const remedy =
    "Correct this line. Under `cast`, each character has a name, and aliases that are theirs alone.";
  refuseNewerFormat(value, FORMAT_VERSION, { file });
  const { formatVersion: _, ...corrections } = validate(fileSchema, value, {
    code: "CAST_INVALID",
    file,
    lineOf,
    remedy,
    errorClass: UsageError,
  });
  return corrections;
}

/** What there is to edit of each character. */
export function editable({
  cast = [],
  fixed = [],
  narration,
}: Corrections): Corrections & { formatVersion?: number } {
  const members = cast
    .filter(({ kind }) => kind !== "passing")
    .map(({ name, aliases = [], gender = null, voice, lines }) => ({ name, aliases, gender, voice, lines }));
  const isNewer = narration || members.some(({ voice }) => voice) || fixed.some((one) => "character" in one);
  return { formatVersion: isNewer ? FORMAT_VERSION : undefined, narration, cast: members, fixed };
}

export async function castAsYaml(corrections: Corrections): Promise<string> {
  const { stringify } = await import("yaml");
  return stringify(editable(corrections), { aliasDuplicateObjects: false });
}
