import { excerpt, parseJson, ReferentError } from "@referent/common";
import { emptyFile, fileSource, readLineChunks } from "@referent/common/node";
import { parseClozeExample } from "./check-example.ts";
import type { ClozeExample } from "./example.ts";

/** Streams and checks a JSON Lines file of cloze examples. */
export async function* readClozeExamples(file: string): AsyncGenerator<ClozeExample> {
  const lineOfId = new Map<string, number>();
  for await (const chunk of readLineChunks(fileSource(file))) {
    for (const { text, line } of chunk) {
      if (text === "") continue;
      const place = { file, line };
      const example = parseClozeExample(parseJson(text, place), place);
      const earlier = lineOfId.get(example.id);
      if (earlier !== undefined) {
        throw new ReferentError({
          ...place,
          code: "EXAMPLE_REPEATED_ID",
          cause: `the id ${excerpt(example.id)} is also on line ${earlier}`,
          remedy: "Give each example its own id, since predictions are paired by it.",
        });
      }
      lineOfId.set(example.id, line);
      yield example;
    }
  }
  if (lineOfId.size === 0) throw emptyFile(file, "examples");
}
