import { clozeFiles } from "./cloze.ts";
import { gumFiles } from "./gum.ts";
import { treebankFiles } from "./trees.ts";

const LABEL = `# Referent's built-in sample

Every file here was generated from model-written templates by \`referent sample\`.
The files have the names and formats of LAMBADA, CBT and GUM, and none of their text.
Scores on them show that the software works, and say nothing about those corpora.
`;

/** The content of each file of the sample, by its path. */
export function sampleFiles(): Map<string, string> {
  return new Map([["SOURCES.md", LABEL], ...clozeFiles(), ...treebankFiles(), ...gumFiles()]);
}
