export type { Tokenizer } from "../formats/books.ts";
export { type MineOptions, type Miner, type MineSummary, mineClozeExamples } from "./mine.ts";
export { BLANK_MINING, type BlankMining, blankMiner } from "./mine-blanks.ts";
export { cbtMiner } from "./mine-cbt.ts";
export {
  BLANK_KINDS,
  type BlankKind,
  LAMBADA_MINING,
  type LambadaMining,
  lambadaMiner,
} from "./mine-lambada.ts";
export { type PrepareOptions, type PrepareSummary, prepareClozeExamples } from "./prepare.ts";
export { readClozeExamples } from "./read-examples.ts";
export type { ClozeCorpus } from "./splits.ts";
