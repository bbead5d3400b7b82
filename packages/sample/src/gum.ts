import { analyse, type Mention, type Word } from "./dependencies.ts";
import { ANAPHORIC, ANTECEDENTS } from "./grammar.ts";
import { type Chance, chance, detokenise, numbered, type SampleFile, times } from "./templates.ts";
import { bracketed } from "./trees.ts";

type Chained = Mention & { chain: number };

const DOCUMENTS = { train: 30, dev: 8 };
const ANAPHORS_A_DOCUMENT = 12;

/** A few sentences, of which the last points back to a clause of an earlier one. */
function paragraph(random: Chance): string[] {
  const { sentence, anaphors } = random.pick(ANTECEDENTS);
  const opening = random.pick(["{plain}", "{concrete}"]);
  const between = random.next() < 0.25 ? ["{plain}"] : [];
  return [opening, sentence, ...between, random.pick(ANAPHORIC)].map((template) =>
    bracketed(template, random, { anaphor: anaphors }),
  );
}

/** The `Entity=` value for word `id`. The grammar's mentions never overlap. */
function entityAt(id: number, mentions: Chained[]): string | undefined {
  const mention = mentions.find(({ first, last }) => id === first || id === last);
  if (!mention) return undefined;
  const { chain, type, first, last } = mention;
  return id === first ? `(${chain}-${type}${id === last ? ")" : ""}` : `${chain})`;
}

function conlluSentence(id: string, { words, mentions }: { words: Word[]; mentions: Chained[] }): string {
  const rows = words.map(({ id, form, upos, xpos, governor, relation }, i) => {
    const entity = entityAt(id, mentions);
    const misc = [entity && `Entity=${entity}`, words[i + 1]?.upos === "PUNCT" && "SpaceAfter=No"];
    return [id, form, "_", upos, xpos, "_", governor, relation, "_", misc.filter(Boolean).join("|") || "_"];
  });
  const text = detokenise(words.map(({ form }) => form).join(" "));
  return `# sent_id = ${id}\n# text = ${text}\n${rows.map((row) => `${row.join("\t")}\n`).join("")}\n`;
}

function conllu(name: string, paragraphs: string[][]): string {
  // A paragraph has at most two chains: one for its event, and one for a place.
  const sentences = paragraphs.flatMap((trees, i) =>
    trees.map(analyse).map(({ words, mentions }) => ({
      words,
      mentions: mentions.map((mention) => ({
        ...mention,
        chain: 2 * i + (mention.type === "place" ? 1 : 2),
      })),
    })),
  );
  const body = sentences.map((sentence, i) => conlluSentence(`${name}-${i + 1}`, sentence));
  return `# newdoc id = ${name}\n# global.Entity = GRP-etype\n${body.join("")}`;
}

/** The GUM-style documents, each a .conllu and a .ptb file. */
export function gumFiles(): SampleFile[] {
  return Object.entries(DOCUMENTS).flatMap(([split, count]) =>
    times(count, (i) => `sample_${split}_${numbered(i)}`).flatMap((name): SampleFile[] => {
      const random = chance(name);
      const paragraphs = times(ANAPHORS_A_DOCUMENT, () => paragraph(random));
      const trees = paragraphs.flat().map((tree) => `(ROOT ${tree.replace(/#\w+/g, "")})\n`);
      return [
        [`gum/${split}/${name}.conllu`, conllu(name, paragraphs)],
        [`gum/${split}/${name}.ptb`, trees.join("\n")],
      ];
    }),
  );
}
