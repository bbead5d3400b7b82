export type { ConfigFile } from "./config-text.ts";
export { emptyFile } from "./errors.ts";
export { readConfigFile } from "./node/config-file.ts";
export { isDraft } from "./node/drafts.ts";
export { fingerprint } from "./node/fingerprint.ts";
export { type Line, readAllLines, readLineChunks, readLines, readText } from "./node/lines.ts";
export { isLock, refuseLocked, type Use, withLock } from "./node/lock.ts";
export {
  fileSource,
  listFiles,
  readBytes,
  refuseOverlap,
  type Source,
  sources,
  standardInput,
} from "./node/sources.ts";
export { explained, explainSystemError } from "./node/system-errors.ts";
export { namedEncoding, useEncoding } from "./node/text-pieces.ts";
export { tuneV8 } from "./node/tune-v8.ts";
export {
  type Content,
  discardUnfinishedWrites,
  refuseExisting,
  type WriteOptions,
  writeAtomic,
  writeJson,
  writeJsonLines,
} from "./node/write.ts";
export { outputTaken, refuseOccupied, writeFolder } from "./node/write-folder.ts";
