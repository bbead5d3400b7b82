import type { Command } from "commander";

export const prepareCloze: Command[] = [];
