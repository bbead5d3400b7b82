import type { AnnotateResult, Token } from "referent";
import { inert, paint } from "../highlight.ts";
import { characterCounter } from "../text/places.ts";
import { textCommand } from "../text-command.ts";

const formOf = (token: Token): string => inert(token.form ?? token.text);

function toConllu({ sentences }: AnnotateResult, text: string, file?: string): string[] {
  const characters = characterCounter(text);
  const prefix = file === undefined ? "" : `${encodeURIComponent(file)}-`;
  return sentences.flatMap(({ tokens }, i) => {
    // Markup may lie between two tokens. The format forbids `SpaceAfter=No` before another document.
    const following = sentences[i + 1]?.tokens[0];
    const spaced = tokens.map(({ end }, j) => {
      const next = tokens[j + 1] ?? following;
      return /\s/.test(text.slice(end, next?.start)) || (!next && file !== undefined);
    });

    /** ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS and MISC. */
    function row(token: Token, j: number): string {
      const notes = [
        ...(token.person ? ["NER=PERSON"] : []),
        ...(spaced[j] ? [] : ["SpaceAfter=No"]),
        `TokenRange=${characters(token.start)}:${characters(token.end)}`,
      ];
      const form = token.person ? paint(formOf(token), "bold", "cyan") : formOf(token);
      return [j + 1, form, "_", "_", token.pos, "_", "_", "_", "_", notes.join("|")].join("\t");
    }

    const sentence = tokens.map((token, j) => formOf(token) + (spaced[j] ? " " : "")).join("");
    const comments = [`# sent_id = ${prefix}${i + 1}`, `# text = ${sentence.trimEnd()}`];
    return [...comments.map((comment) => paint(comment, "dim")), ...tokens.map(row), ""];
  });
}

export const annotate = textCommand({
  name: "annotate",
  description: "print tokens with their tags and people's names, as CoNLL-U",
  examples: ["annotate chapter.txt > chapter.conllu"],
  describe: toConllu,
  heading: (file) => paint(`# newdoc id = ${inert(file)}`, "dim"),
  rows: ({ sentences }) =>
    sentences.flatMap(({ tokens }, i) => tokens.map((token) => ({ ...token, sentence: i + 1 }))),
  columns: ["sentence", "text", "pos", "person"],
}).option("--model <model>", "a tagger (default: tagger)");
