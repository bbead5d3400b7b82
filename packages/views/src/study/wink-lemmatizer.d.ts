declare module "wink-lemmatizer" {
  const lemmatizer: Record<"verb" | "noun", (word: string) => string>;
  export default lemmatizer;
}
