import { enforceLimit } from "@referent/common";
import type { Steps } from "@referent/text";

const VALUES_A_STEP = 10_000;

/**
 * Refuses a result whose strings are too long in all. They are mostly views of the caller's text, so a result
 * that repeats a long stretch many times is cheap to make, and would fill memory only when it is printed.
 */
export function* limitAnswer(result: unknown): Steps<void> {
  const pending: Iterator<unknown>[] = [[result].values()];
  let characters = 0;
  for (let seen = 1; pending.length > 0; seen++) {
    const { done, value } = pending[pending.length - 1].next();
    if (done) pending.pop();
    else if (typeof value === "string") characters += value.length;
    else if (Array.isArray(value)) pending.push(value.values());
    else if (typeof value === "object" && value !== null) pending.push(Object.values(value).values());
    if (seen % VALUES_A_STEP === 0) yield;
  }
  enforceLimit("answer", characters, "the answer has", {});
}
