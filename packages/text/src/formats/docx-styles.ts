import type { Steps } from "../steps.ts";
import { type Archive, readXml } from "./archive-text.ts";
import type { Converted } from "./converted.ts";
import { type Attributes, parseMarkup } from "./parse-markup.ts";

/** What a style, or the properties of a paragraph or a run, say of its text. */
export interface Format extends Pick<Converted, "notProse"> {
  /** From 1 for a heading, and 0 for what is said to be none. */
  level?: number;
  isItem?: boolean;
  isHidden?: boolean;
  isRaised?: boolean;
  isDropCap?: boolean;
}

/** Word keeps the names of its own styles in English, in every language. Pandoc's are here too. */
function formatOfName(name: string): Format {
  const level = /^heading ?([1-9])$/i.exec(name)?.[1];
  if (level) return { level: Math.min(6, Number(level)) };
  if (/^((toc|contents) ?(\d|heading)|(sub)?title)$/i.test(name)) return { notProse: "front matter" };
  const isAside = /^((image |table )?caption|(foot|end)note ?text|source ?code|html preformatted)$/i.test(
    name,
  );
  return isAside ? { notProse: "aside" } : {};
}

/** Applies one property, such as `<w:vanish/>`. */
export function setFormat(
  format: Format,
  name: string,
  attributes: Attributes,
  styles: (id?: string) => Format,
): void {
  const value = attributes["w:val"];
  if (name === "pStyle" || name === "rStyle") Object.assign(format, styles(value));
  if (name === "outlineLvl") format.level = Number(value) < 9 ? Math.min(6, Number(value) + 1) : 0;
  if (name === "numId") format.isItem = value !== "0";
  if (name === "vanish") format.isHidden = !/^(0|false|off)$/.test(value ?? "");
  if (name === "vertAlign") format.isRaised = value === "superscript";
  if (name === "framePr") format.isDropCap = /^(drop|margin)$/.test(attributes["w:dropCap"] ?? "");
}

/** Gives the format of a style by its id, with that of the styles which it is based on. */
export function* readStyles(archive: Archive, path: string): Steps<(id?: string) => Format> {
  const styles = new Map<string | undefined, { format: Format; base?: string }>();
  let style: { format: Format; base?: string } | undefined;
  function open(name: string, attributes: Attributes): void {
    if (name === "style") style = { format: {} };
    if (!style) return;
    if (name === "style") styles.set(attributes["w:styleId"] ?? "", style);
    else if (name === "name") Object.assign(style.format, formatOfName(attributes["w:val"] ?? ""));
    else if (name === "basedOn") style.base = attributes["w:val"];
    else setFormat(style.format, name, attributes, () => ({}));
  }
  if (archive.zip.find(path))
    yield* parseMarkup(yield* readXml(archive, path), "xml", { open }, archive.file);

  /** Styles may be based on each other in a ring. A chapter's title is often based on the book's, and is prose. */
  function formatOf(id: string | undefined, depth = 0): Format {
    const own = styles.get(id);
    if (!own || depth > 10) return formatOfName(id ?? "");
    return { ...formatOf(own.base, depth + 1), notProse: undefined, ...own.format };
  }
  return (id) => formatOf(id);
}
