import { command } from "../command.ts";

export const split = command("split", "");
