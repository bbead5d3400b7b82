import { isEncoding } from "@referent/common/decode";
import { openingOf } from "./format.ts";

const MARKS = { "ï»¿": "utf-8", "ÿþ\0\0": "utf-32le", ÿþ: "utf-16le", þÿ: "utf-16be", "\0\0þÿ": "utf-32be" };
const XML_DECLARATION = /^\s*<\?xml(?:[^<>]*\bencoding\s*=\s*["']([\w:.-]+))?/i;
const META = /<meta\b[^<>]*\bcharset\s*=\s*["']?([\w:.-]+)/i;

/**
 * The encoding that a file declares. Any may have a byte-order mark. XML has its declaration, and is otherwise
 * UTF-8, whatever a `<meta>` says. Only HTML that is not XML has `<meta charset>`.
 */
export function declaredEncoding(
  bytes: Uint8Array,
  syntax: "text" | "html" | "xml" = "html",
): string | undefined {
  const opening = openingOf(bytes, 4096);
  const marked = Object.entries(MARKS).find(([mark]) => opening.startsWith(mark));
  if (marked || syntax === "text") return marked?.[1];
  const xml = XML_DECLARATION.exec(opening);
  const isXml = xml !== null || syntax === "xml";
  const label = isXml ? xml?.[1] : META.exec(opening.replace(/<!--.*?-->/gs, ""))?.[1];
  if (!label || !isEncoding(label)) return isXml ? "utf-8" : undefined;
  // The declaration was just read a byte to a letter, so the file is not UTF-16.
  return /^(utf-?16|unicode$)/i.test(label) ? "utf-8" : label;
}
