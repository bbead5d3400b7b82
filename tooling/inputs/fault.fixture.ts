import { expect } from "vitest";
import { ReferentError } from "../../packages/common/src/index.ts";

/** The coded error that `work` ends in, if any. Any other error fails the test. */
export async function faultOf(work: () => unknown): Promise<ReferentError["fault"] | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!(error instanceof ReferentError)) throw error;
    expect(error.code).toMatch(/^[A-Z_]+$/);
    return error.fault;
  }
}
