import { command } from "../command.ts";

export const compare = command("compare", "");
