import { join } from "node:path";
import { scratch } from "../../packages/testing/src/index.ts";

/** What a user would name: the one file, or else its folder. */
export function pathIn(folder: string, files: object): string {
  const names = Object.keys(files);
  return names.length === 1 ? join(folder, names[0]) : folder;
}

/** Every such path has a space in it. */
export const save = (files: Record<string, string | Uint8Array>): string => pathIn(scratch(files), files);
