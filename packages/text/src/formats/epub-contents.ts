import type { Steps } from "../steps.ts";
import { onOneLine } from "./draft.ts";
import { type Attributes, parseMarkup } from "./parse-markup.ts";

/** A line of a table of contents. `level` counts from 1. */
export interface Link {
  title: string;
  href: string;
  level: number;
}

const tidy = (links: Link[]): Link[] =>
  links.map((link) => ({ ...link, title: onOneLine(link.title) })).filter(({ title, href }) => title && href);

const isContents = (attributes: Attributes): boolean =>
  /\btoc\b/.test(`${attributes["epub:type"] ?? attributes.role ?? "toc"}`);

/** EPUB 3's contents: nested lists of links in a `nav` element. Other `nav` elements list pages and landmarks. */
export function* readNav(html: string, file?: string): Steps<Link[]> {
  const links: Link[] = [];
  let open: Link | undefined;
  let [inContents, level] = [false, 0];
  yield* parseMarkup(
    html,
    "html",
    {
      open(name, attributes) {
        if (name === "nav") inContents = links.length === 0 && isContents(attributes);
        if (name === "ol" || name === "ul") level++;
        if (name === "br" && open) open.title += " ";
        if (name !== "a" || !inContents) return;
        open = { title: "", href: attributes.href ?? "", level: Math.max(1, level) };
        links.push(open);
      },
      text(text) {
        if (open) open.title += text;
      },
      close(name) {
        if (name === "nav") inContents = false;
        if (name === "ol" || name === "ul") level--;
        if (name === "a") open = undefined;
      },
    },
    file,
  );
  return tidy(links);
}

/** EPUB 2's contents: nested `navPoint` elements, each with a label and a target. */
export function* readNcx(xml: string, file?: string): Steps<Link[]> {
  const links: Link[] = [];
  const open: Link[] = [];
  let labelled: Link | undefined;
  yield* parseMarkup(
    xml,
    "xml",
    {
      open(name, { src = "" }) {
        if (name === "navPoint") open.push({ title: "", href: "", level: open.length + 1 });
        const link = open.at(-1);
        if (!link) return;
        if (name === "navPoint") links.push(link);
        if (name === "text" && link.title === "") labelled = link;
        if (name === "content") link.href = src;
      },
      text(text) {
        if (labelled) labelled.title += text;
      },
      close(name) {
        if (name === "navPoint") open.pop();
        if (name === "text") labelled = undefined;
      },
    },
    file,
  );
  return tidy(links);
}
