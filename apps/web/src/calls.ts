// The page's calls of the library, which the worker and the server make alike.
import { analyse, type CallOptions, fill, type Input, type Tier } from "referent";
import type { CallName, Trouble } from "./book.ts";

export async function callAsJson(
  name: CallName,
  input: Input,
  options: CallOptions & { tier: Tier },
): Promise<string> {
  const result =
    name === "fill"
      ? fill(input, { ...options, limit: 5 })
      : analyse(input, { ...options, script: true, edits: true });
  return JSON.stringify(await result);
}

export function troubleOf(error: unknown): Trouble {
  const { fault, message = String(error) } = Object(error) as { fault?: Trouble; message?: string };
  return fault
    ? { code: fault.code, cause: fault.cause, remedy: fault.remedy }
    : { code: "crashed", cause: message };
}
