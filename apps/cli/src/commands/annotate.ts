import type { AnnotateOptions, AnnotateResult, Token } from "referent";
import type { JsonOption } from "../command.ts";
import { inert, paint } from "../highlight.ts";
import { answerText, textCommand } from "../text-command.ts";

/** ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS and MISC. */
function row({ text, start, end, pos, person }: Token, i: number, tokens: Token[]): string {
  const notes = [
    ...(person ? ["NER=PERSON"] : []),
    ...(tokens[i + 1]?.start === end ? ["SpaceAfter=No"] : []),
    `TokenRange=${start}:${end}`,
  ];
  const form = person ? paint(inert(text), "bold", "cyan") : inert(text);
  return [i + 1, form, "_", "_", pos, "_", "_", "_", "_", notes.join("|")].join("\t");
}

const toConllu = ({ sentences }: AnnotateResult): string[] =>
  sentences.flatMap(({ text, tokens }, i) => [
    paint(`# sent_id = ${i + 1}`, "dim"),
    paint(`# text = ${inert(text)}`, "dim"),
    ...tokens.map(row),
    "",
  ]);

export const annotate = textCommand(
  "annotate",
  "print tokens with their tags and people's names, as CoNLL-U",
  "annotate chapter.txt > chapter.conllu",
)
  .option("--model <model>", "a tagger (default: tagger)")
  .action((file: string | undefined, { json, ...options }: JsonOption & AnnotateOptions) =>
    answerText(
      file,
      { json },
      (library, text, call) => library.annotate(text, { ...options, ...call }),
      toConllu,
    ),
  );
