import { ReferentError, type Skips, skip, UsageError } from "@referent/common";
import type { DocumentExample } from "./example.ts";

export interface Choosing {
  /** Leave out each text whose id holds one of these. */
  except?: readonly string[];
  skipped: Skips;
}

/** A misspelt name would leave a validation text in the training data. */
function refuseIdleException(except: readonly string[], ids: string[]): void {
  const idle = except.find((part) => !ids.some((id) => id.includes(part)));
  if (idle === undefined) return;
  throw new UsageError({
    code: "OPTION_INVALID",
    cause: `no document's id holds "${idle}", which was to be left out`,
    remedy: `Correct it. The first id is ${ids[0]}.`,
  });
}

/** The examples of each text that is not left out. There must be some: `file` and `unit` are for saying so. */
export async function* examplesOfChosen<Text extends { id: string }>(
  texts: AsyncIterable<Text>,
  { except = [], skipped, file, unit }: Choosing & { file: string; unit: string },
  examplesOf: (text: Text) => DocumentExample[] | Promise<DocumentExample[]>,
): AsyncGenerator<DocumentExample> {
  const ids: string[] = [];
  let written = 0;
  for await (const text of texts) {
    ids.push(text.id);
    if (except.some((part) => text.id.includes(part))) {
      skip(skipped, "left out by name", text.id);
      continue;
    }
    const examples = await examplesOf(text);
    written += examples.length;
    yield* examples;
  }
  if (ids.length > 0) refuseIdleException(except, ids);
  if (written > 0) return;
  throw new ReferentError({
    code: "NO_INPUT_FILES",
    file,
    cause: `found no ${unit} to write: ${Object.keys(skipped).join("; ")}`,
    remedy: "Check the path and --from.",
  });
}
