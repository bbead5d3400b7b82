import type { Command } from "commander";

export const mineCloze: Command[] = [];
