import type { Command } from "commander";

export const prepareAnaphora: Command[] = [];
