import type { ScriptChapter, ScriptPart } from "../script.ts";

/** What is read out, by paragraph. A speech that runs over several has a piece in each. */
export function paragraphsOf({ parts }: ScriptChapter): ScriptPart[][] {
  const paragraphs: ScriptPart[][] = [];
  for (const part of parts.filter(({ kind }) => kind !== "other")) {
    for (const [i, prose] of part.prose.split("\n").entries()) {
      if (i > 0 || part.opensParagraph || paragraphs.length === 0) paragraphs.push([]);
      paragraphs[paragraphs.length - 1].push({ ...part, prose });
    }
  }
  return paragraphs;
}
