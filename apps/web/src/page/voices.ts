import type { Quote } from "referent";

/** As many as marks.css has colours. Labels tell apart the speakers who share one. */
const VOICES = 6;

/** Gives an element its speaker's colour. */
export type Paint = <Node extends HTMLElement>(node: Node, speaker: Quote["speaker"]) => Node;

export const speakerLabel = (speaker: Quote["speaker"]): string => speaker ?? "Unknown";

/** Colours go out in order of appearance, and a speaker keeps one from page to page. */
export function palette(): Paint {
  const voices = new Map<string, number>();
  return (node, speaker) => {
    if (speaker === null) return node;
    if (!voices.has(speaker)) voices.set(speaker, voices.size % VOICES);
    node.style.setProperty("--voice", `var(--voice-${voices.get(speaker)})`);
    return node;
  };
}
