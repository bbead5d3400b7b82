import { cleaned } from "./terminal.ts";

/** HTML that is safe as it stands. */
export interface Markup {
  markup: string;
}

type Part = Markup | string | number | false | undefined | Part[];

function render(part: Part): string {
  if (part === false || part === undefined) return "";
  if (Array.isArray(part)) return part.map(render).join("");
  if (typeof part === "object") return part.markup;
  return cleaned(String(part)).replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** A template that escapes every string put into it, so that forgetting to is not possible. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: strings.map((string, i) => string + render(parts[i])).join("") };
}
