export type PretrainedName =
  | "reader-lambada"
  | "reader-cbt"
  | "reader-blanks"
  | "reader-lambada-base"
  | "reader-cbt-base"
  | "coref"
  | "coref-base"
  | "ranker"
  | "tagger"
  | "parser"
  | "detector"
  | "cast"
  | "rewriter"
  | "speakers"
  | "speakers-base";

/** Where each model's files are, by file name. Importing this reads none of them. */
export declare const PRETRAINED: Record<PretrainedName, Record<string, URL>>;
