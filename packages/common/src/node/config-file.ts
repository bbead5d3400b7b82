import { type Place, UsageError } from "../errors.ts";
import { emptyFile, readText } from "./lines.ts";
import { fileSource } from "./sources.ts";

export interface ConfigFile extends Place {
  value: unknown;
  /** The line of a key, for `validate`. */
  lineOf(path: PropertyKey[]): number | undefined;
}

/** Reads YAML or JSON, keeping the line of every key. */
export async function readConfigFile(file: string): Promise<ConfigFile> {
  const { isMap, isNode, isScalar, LineCounter, parseDocument } = await import("yaml");
  const lineCounter = new LineCounter();
  const text = (await readText(fileSource(file))).replace(/\r\n?/g, "\n");
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    throw new UsageError({
      code: "CONFIG_SYNTAX",
      file,
      line: lineCounter.linePos(error.pos[0]).line,
      cause: `not valid YAML or JSON (${error.message})`,
      remedy: "Write one `key: value` a line, indented with spaces.",
    });
  }
  if (document.contents === null) throw emptyFile(file, "settings");
  const lineOf = (path: PropertyKey[]): number | undefined => {
    if (path.length === 0) return undefined;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : lineOf(path.slice(0, -1));
  };
  return { file, value: document.toJS(), lineOf };
}
