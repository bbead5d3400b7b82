import { enforceLimit } from "@referent/common";
import { type Format, openContent } from "@referent/text";
import { type CallOptions, type TextResult, text } from "referent";

export interface Opened extends TextResult {
  format: Format;
  /** An HTML file's markup. */
  markup?: string;
}

/** The text and chapters of a file, or of what was typed or pasted. */
export async function openText(
  { content, format = "text" }: { content: File | string; format?: Format },
  options: CallOptions,
): Promise<Opened> {
  if (typeof content === "string") return { format, ...(await text(content, { ...options, format })) };
  enforceLimit("wholeFile", content.size, "this file has", {});
  const bytes = new Uint8Array(await content.arrayBuffer());
  const { input, format: found } = await openContent(bytes, { name: content.name });
  const markup = found === "html" ? (input as string) : undefined;
  return { format: found, markup, ...(await text(input, { ...options, format: found })) };
}
