import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { relative, sep } from "node:path";
import { listFiles } from "./sources.ts";
import { explainSystemError } from "./system-errors.ts";

async function hashFile(file: string): Promise<string> {
  const hash = createHash("sha256");
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) hash.update(chunk);
  } catch (error) {
    throw explainSystemError(error, file);
  }
  return hash.digest("hex");
}

/** The SHA-256 of a file, or of a folder's names and contents. It does not depend on where they lie. */
export async function fingerprint(path: string): Promise<string> {
  const files = await listFiles(path);
  if (files[0] === path) return hashFile(path);
  const hash = createHash("sha256");
  for (const file of files) {
    hash.update(`${relative(path, file).replaceAll(sep, "/")}\0${await hashFile(file)}\0`);
  }
  return hash.digest("hex");
}
