import { emptyFile, messageOf, type Place, UsageError } from "./errors.ts";
import { enforceLimit } from "./limits.ts";

export interface ConfigFile extends Place {
  value: unknown;
  /** The line of a key, for `validate`. */
  lineOf(path: PropertyKey[]): number | undefined;
}

/** Parses YAML or JSON, keeping the line of every key. */
export async function parseConfig(content: string, file: string): Promise<ConfigFile> {
  const { isCollection, isMap, isNode, isScalar, LineCounter, parseDocument, visit } = await import("yaml");
  const lineCounter = new LineCounter();
  const text = content.replace(/\r\n?/g, "\n");
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const syntaxError = (problem: string, offset = 0): UsageError =>
    new UsageError({
      code: "CONFIG_SYNTAX",
      file,
      line: lineCounter.linePos(offset).line,
      cause: `not valid YAML or JSON (${problem})`,
      remedy:
        "Write one `key: value` a line, indented with spaces, and quote values that start with a symbol.",
    });
  const [error] = document.errors;
  if (error) throw syntaxError(error.message, error.pos[0]);
  visit(document, {
    Alias(_, alias, above) {
      const named = alias.resolve(document);
      if (!named) throw syntaxError(`*${alias.source} names no anchor`, alias.range?.[0]);
      if (above.includes(named)) throw syntaxError(`*${alias.source} holds itself`, alias.range?.[0]);
    },
    Collection(role, { range }, above) {
      if (role === "key") throw syntaxError("a list or a mapping stands as a key", range?.[0]);
      const { line } = lineCounter.linePos(range?.[0] ?? 0);
      enforceLimit("depth", above.filter(isCollection).length + 1, "the config has", { file, line });
    },
  });
  if (document.contents === null) throw emptyFile(file, "settings");
  const lineOf = (path: PropertyKey[]): number | undefined => {
    if (path.length === 0) return undefined;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path.at(-1)))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : lineOf(path.slice(0, -1));
  };
  try {
    return { file, value: document.toJS(), lineOf };
  } catch (failure) {
    throw syntaxError(messageOf(failure));
  }
}
