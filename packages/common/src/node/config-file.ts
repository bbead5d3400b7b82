import { type ConfigFile, parseConfig } from "../config-text.ts";
import { readText } from "./lines.ts";
import { fileSource } from "./sources.ts";

/** Reads YAML or JSON, keeping the line of every key. */
export async function readConfigFile(file: string): Promise<ConfigFile> {
  return parseConfig(await readText(fileSource(file), undefined, "config"), file);
}
