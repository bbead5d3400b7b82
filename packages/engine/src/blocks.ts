import type { Block } from "./backend.ts";

export const blockRows = (block: Block): number => block.rows?.length ?? block.tensor.rows;

export const blockColumns = (block: Block): readonly [start: number, end: number] =>
  block.columns ?? [0, block.tensor.cols];

export function blockWidth(block: Block): number {
  const [start, end] = blockColumns(block);
  return end - start;
}

/** The columns that each block takes when they stand side by side. */
export function sideBySide(blocks: Block[]): [start: number, end: number][] {
  let end = 0;
  return blocks.map((block) => {
    const start = end;
    end += blockWidth(block);
    return [start, end];
  });
}
