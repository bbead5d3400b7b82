import { referent } from "@referent/testing";
import { expect, test } from "vitest";
import { commands } from "./commands/index.ts";

test("the help lists every command under its job", () => {
  const [, , , ...sections] = referent(["--help"]).stdout.trim().split("\n\n");
  const jobs = Object.fromEntries(
    sections.map((section) => [section.split("\n")[0], section.match(/(?<=^ {2})\w+/gm)]),
  );
  expect(Object.entries(jobs).slice(0, 3)).toEqual([
    ["Making an audiobook:", ["script", "speakers"]],
    ["Search and retrieval:", ["chunks", "rewrite"]],
    ["Studying characters:", ["characters", "entities"]],
  ]);
  // That is where commander puts a command that has no group.
  expect(jobs).not.toHaveProperty("Commands:");
  expect(Object.values(jobs).flat()).toEqual([...commands.map((command) => command.name()), "help"]);
});
