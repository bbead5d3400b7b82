import type { Steps } from "../steps.ts";
import { findChapters } from "./chapters.ts";
import type { Draft } from "./draft.ts";
import { withoutEditorial } from "./editorial.ts";
import type { Layout, LayoutOptions } from "./layout.ts";
import { withDirections } from "./turns/directions.ts";
import { withTurns } from "./turns/transcript.ts";

/** What is done alike for every format: licences and notes are left out, and turns and chapters are found. */
export function* layoutOf(
  read: Draft,
  { format, file, turns: seeksTurns = true }: LayoutOptions,
): Steps<Layout> {
  let draft: Draft = { ...read, blocks: yield* withoutEditorial(read) };
  const isTranscript = format === "transcript";
  if (!draft.isSpoken && (seeksTurns || isTranscript)) draft = yield* withTurns(draft, isTranscript, file);
  const { blocks, chapters } = yield* findChapters({ ...draft, blocks: yield* withDirections(draft) });

  const turns: Required<Layout>["turns"] = [];
  for (const [i, { turn, start, end }] of blocks.entries()) {
    if (turn && turn === blocks[i - 1]?.turn) turns[turns.length - 1].end = end;
    else if (turn) turns.push({ ...turn, start, end });
  }
  const warnings = [...(draft.warnings ?? [])];
  if (isTranscript && turns.length === 0)
    warnings.push('No label such as "Ann:" was found, so this was read as ordinary prose.');
  return {
    text: draft.text,
    chapters,
    blocks: blocks.map(({ kind, start, end }) => ({ kind, start, end })),
    markup: blocks.flatMap(({ markup }) => markup),
    turns,
    warnings,
  };
}
