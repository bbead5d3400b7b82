import { parseConfig } from "../registry.ts";
import { TINY, toyTreebank } from "../sentence/toy.fixture.ts";

const config = parseConfig({ ...TINY, task: "parser", spanUnits: 8, labelUnits: 8 });

export const cases = [["parser", config, toyTreebank("kit", 3)]];
