import type { Command } from "commander";

export const mineAnaphora: Command[] = [];
