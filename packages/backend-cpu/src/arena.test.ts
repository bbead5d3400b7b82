import { seeded } from "@referent/common";
import { expect, test } from "vitest";
import { createArena } from "./arena.ts";

function smallArena() {
  const sizes = [];
  const allocate = (floats) => new Float32Array(sizes[sizes.push(floats) - 1]);
  return { sizes, arena: createArena({ name: "test", allocate }, 256) };
}

test("live matrices never overlap, and the chunks stop growing though sizes keep changing", () => {
  const { sizes, arena } = smallArena();
  const random = seeded("arena");
  const step = () =>
    arena.scope(() => {
      const live = Array.from({ length: 8 }, (_, i) => {
        arena.scope(() => arena.matrix(random.below(30), 7));
        const { buffer, offset, rows, cols } = arena.matrix(1 + random.below(30), 1 + random.below(30));
        expect(offset + rows * cols).toBeLessThanOrEqual(buffer.length);
        return buffer.subarray(offset, offset + rows * cols).fill(i);
      });
      expect(live.every((values, i) => values.every((value) => value === i))).toBe(true);
    });
  for (let i = 0; i < 1000; i++) step();
  // A step needs at most 8 matrices of 900 floats, and one of 210.
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(2 * (8 * 900 + 210));
});

test("a scope gives its memory back when its body throws", () => {
  const { arena } = smallArena();
  const failing = () => {
    arena.matrix(4, 4);
    throw new Error("stop");
  };
  expect(() => arena.scope(failing)).toThrow("stop");
  expect(arena.matrix(1, 1).offset).toBe(0);
});

test("released neighbours make room for one larger matrix, and a scope hands that room back", () => {
  const { arena } = smallArena();
  const [first, second, third, kept] = [0, 1, 2, 3].map(() => arena.matrix(2, 8));
  for (const matrix of [first, third, second]) arena.release(matrix);
  expect(arena.scope(() => arena.matrix(6, 8).offset)).toBe(first.offset);
  expect([4, 4, 2].map((rows) => arena.matrix(rows, 8).offset)).toEqual([
    first.offset,
    kept.offset + 16,
    third.offset,
  ]);
});

test("what a scope made and released is not handed out twice after it ends", () => {
  const { arena } = smallArena();
  arena.scope(() => arena.release(arena.matrix(2, 8)));
  expect([arena.matrix(2, 8).offset, arena.matrix(2, 8).offset]).toEqual([0, 16]);
});
