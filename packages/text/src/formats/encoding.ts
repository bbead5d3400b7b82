import { openingOf } from "./format.ts";

const MARKS = { "ï»¿": "utf-8", ÿþ: "utf-16le", þÿ: "utf-16be" };
const DECLARATION = /(?:<\?xml[^<>]*\bencoding|<meta\b[^<>]*\bcharset)\s*=\s*["']?([\w:.-]+)/i;

/** As browsers read a label: "iso-8859-1" and "ascii" mean Windows-1252. */
function standardName(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** The encoding that HTML or XML declares, by a byte-order mark, `<?xml encoding>` or `<meta charset>`. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const opening = openingOf(bytes, 4096);
  const marked = Object.entries(MARKS).find(([mark]) => opening.startsWith(mark));
  if (marked) return marked[1];
  const label = DECLARATION.exec(opening.replace(/<!--.*?-->/gs, ""))?.[1];
  const name = label && standardName(label);
  // The declaration was just read a byte to a letter, so the file is not UTF-16.
  return name?.startsWith("utf-16") ? "utf-8" : name;
}

/** Text from bytes in the encoding that they declare, or else in UTF-8. Nothing if they are not valid in it. */
export function decodeDeclared(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder(declaredEncoding(bytes) ?? "utf-8", { fatal: true });
  try {
    // Without `stream`, some releases of Node decode Windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
