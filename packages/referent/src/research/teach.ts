import { setImmediate } from "node:timers/promises";
import { type DocumentExample, TAUGHT_FORMAT_VERSION } from "@referent/corpus";
import { finish, readProse } from "@referent/text";
import { type Model, type ModelSource, networkFor } from "../loading/model.ts";

/** Adds to each example what a coreference model makes of its text, for another model to learn from. */
export async function* teach(
  teacher: Model | ModelSource,
  examples: AsyncIterable<DocumentExample>,
): AsyncGenerator<DocumentExample> {
  const { backend, network } = await networkFor("coref", teacher);
  for await (const example of examples) {
    const guesses = finish(network.guess(backend, readProse(example.text)));
    yield { ...example, formatVersion: TAUGHT_FORMAT_VERSION, guesses };
    await setImmediate();
  }
}
