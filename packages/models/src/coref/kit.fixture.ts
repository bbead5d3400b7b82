import { parseConfig } from "../registry.ts";
import { DOCUMENTS, TINY_COREF } from "./documents.fixture.ts";

export const cases = [["coref", parseConfig(TINY_COREF), DOCUMENTS]];
