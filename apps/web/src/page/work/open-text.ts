import { enforceLimit } from "@referent/common";
import { type Format, isConverted, type Layout, openContent, openLayout } from "@referent/text";
import type { Input } from "referent";
import { paginate } from "../pages.ts";
import type { Content } from "../state/sources.ts";

/** `wait` is awaited every few milliseconds. */
type Wait = () => Promise<void>;

export async function openInput(input: Input, format: Format, wait: Wait): Promise<Content> {
  const { text, chapters, ...structure } = await openLayout(input, { format }, wait);
  return { format, text, chapters, ...(isConverted(format) && { structure }) };
}

export async function openFile(file: File, wait: Wait): Promise<Content> {
  enforceLimit("wholeFile", file.size, "this file has", {});
  const { input, format = "text" } = await openContent(new Uint8Array(await file.arrayBuffer()), {
    name: file.name,
  });
  return openInput(input, format, wait);
}

export const layoutOf = async (
  { text, chapters, format, structure }: Content,
  wait: Wait,
): Promise<Layout> => (structure ? { text, chapters, ...structure } : openLayout(text, { format }, wait));

/** With only the first chapter as prose, or as much of it as can be read in a moment. Its offsets stay the same. */
export function openingOf(layout: Layout): Layout {
  const pages = paginate(layout.text, layout.chapters);
  const from = layout.chapters[0]?.start ?? layout.blocks[0]?.start ?? 0;
  const first = pages.findLastIndex(({ start }) => start <= from);
  const { start } = pages[first];
  const { end } = pages[pages[first + 1]?.chapter === pages[first].chapter ? first + 1 : first];
  const blocks = layout.blocks
    .filter((block) => block.end > start && block.start < end)
    .map((block) => ({
      ...block,
      end: Math.min(block.end, start + layout.text.slice(start, end).trimEnd().length),
    }));
  return { ...layout, blocks };
}
