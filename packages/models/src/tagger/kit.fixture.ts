import { parseConfig } from "../registry.ts";
import { TINY, toyTreebank } from "../sentence/toy.fixture.ts";

export const cases = [["tagger", parseConfig({ ...TINY, task: "tagger" }), toyTreebank("kit", 3)]];
