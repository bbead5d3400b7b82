import { NAMES, PLACES, THINGS } from "./scenes.ts";
import { story } from "./stories.ts";
import { type Chance, chance, detokenise, numbered, type SampleFile, times } from "./templates.ts";

const NOVELS = { files: 10, scenes: 270 };
const BOOKS = { files: 10, scenes: 280 };
const LAMBADA_PASSAGES = 300;
const CBT_QUESTIONS = 100;

interface Question {
  before: string[];
  query: string[];
  answer: string;
  blank: number;
}

const tokensOf = (sentences: string[]): string[] => sentences.flatMap((sentence) => sentence.split(" "));

/** A fresh story, long enough for either kind of question, cut before its last sentence. */
function question(random: Chance): Question {
  const scenes = story(6, random);
  const sentences = scenes.flatMap((scene) => scene.sentences);
  const query = tokensOf(sentences.slice(-1));
  const { answer } = scenes[scenes.length - 1];
  return { before: sentences.slice(0, -1), query, answer, blank: query.lastIndexOf(answer) };
}

function lambadaPassage(random: Chance): string {
  const { before, query, blank } = question(random);
  const first = before.findLastIndex((_, i) => tokensOf(before.slice(i)).length >= 50);
  return [...before.slice(first), ...query.slice(0, blank + 1)].join(" ").toLowerCase();
}

/** Ten candidates from the passage, names first and then nouns. Other stories are drawn until one has them. */
function cbtQuestion(random: Chance): string {
  const { before, query, answer, blank } = question(random);
  const context = before.slice(-20);
  const tokens = tokensOf(context).reverse();
  const among = (words: string[]): string[] => tokens.filter((token) => words.includes(token));
  const candidates = [...new Set([answer, ...among(NAMES), ...among([...THINGS, ...PLACES])])].slice(0, 10);
  if (!NAMES.includes(answer) || candidates.length < 10) return cbtQuestion(random);
  const last = `${query.with(blank, "XXXXX").join(" ")}\t${answer}\t\t${candidates.sort().join("|")}`;
  return [...context, last].map((line, i) => `${i + 1} ${line}\n`).join("");
}

function novel(random: Chance): string {
  const sentences = story(NOVELS.scenes, random).flatMap((scene) => scene.sentences);
  return `${sentences.join("\n").toLowerCase()}\n`;
}

/** Cased, untokenised and hard-wrapped, a scene to a paragraph. */
function book(random: Chance): string {
  const paragraphs = story(BOOKS.scenes, random).map(({ sentences }) =>
    detokenise(sentences.join(" ")).replace(/(.{1,72})( |$)/g, "$1\n"),
  );
  return ["CHAPTER I\n", ...paragraphs].join("\n");
}

export function clozeFiles(): SampleFile[] {
  const passages = times(LAMBADA_PASSAGES, (i) => `${lambadaPassage(chance(`passage ${i}`))}\n`);
  const questions = times(CBT_QUESTIONS, (i) => `${cbtQuestion(chance(`question ${i}`))}\n`);
  return [
    ...times(
      NOVELS.files,
      (i): SampleFile => [`lambada/novels/sample-${numbered(i)}.txt`, novel(chance(`novel ${i}`))],
    ),
    ["lambada/lambada_development_plain_text.txt", passages.join("")],
    ...times(
      BOOKS.files,
      (i): SampleFile => [`cbt/books/sample-${numbered(i)}.txt`, book(chance(`book ${i}`))],
    ),
    ["cbt/cbtest_NE_valid_2000ex.txt", questions.join("")],
  ];
}
