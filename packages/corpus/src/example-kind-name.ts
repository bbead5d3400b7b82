/** The `kind` field of an example. Each has a line in `EXAMPLE_KINDS`, which only Node can load. */
export type ExampleKindName = "cloze" | "anaphora" | "sentence" | "document";
