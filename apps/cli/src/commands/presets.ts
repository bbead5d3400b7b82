import { command, type JsonOption, print } from "../command.ts";

export const presets = command(
  "presets",
  "list the presets, or print one as a whole config",
  "presets",
  "presets lambada/default > config.yaml",
)
  .argument("[name]", "the preset to print")
  .action(async (name: string | undefined, options: JsonOption) => {
    const { PRESET_NAMES, preset } = await import("@referent/models");
    if (name === undefined) return print(options, { presets: PRESET_NAMES }, PRESET_NAMES);
    const { stringify } = await import("yaml");
    print(options, preset(name), stringify(preset(name)).trimEnd());
  });
