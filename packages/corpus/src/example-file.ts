import { excerpt, type Place, parseJson, ReferentError } from "@referent/common";
import { emptyFile, fileSource, readLineChunks } from "@referent/common/node";

/** Streams a JSON Lines file of examples through `parse`. There is at least one, and no id is repeated. */
export async function* readExampleFile<Example extends { id: string }>(
  file: string,
  parse: (value: unknown, place: Place) => Example,
): AsyncGenerator<Example> {
  const lineOfId = new Map<string, number>();
  for await (const chunk of readLineChunks(fileSource(file))) {
    for (const { text, line } of chunk) {
      if (text === "") continue;
      const place = { file, line };
      const example = parse(parseJson(text, place), place);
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
