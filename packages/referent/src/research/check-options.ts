import { refuseMisspeltKeys, UsageError, validate } from "@referent/common";
import { z } from "zod";

/** For callers without types. Other keys pass, so that a larger object of settings can be spread in. */
export function checkOptions(options: unknown, shape: z.ZodRawShape): void {
  const schema = z.object({
    backend: z.string().optional(),
    threads: z.int().positive().optional(),
    requireGpu: z.boolean().optional(),
    ...shape,
  });
  const expected = { code: "OPTION_INVALID", errorClass: UsageError };
  refuseMisspeltKeys(options, Object.keys(schema.shape), expected);
  validate(schema, options, { ...expected, remedy: "Correct this option." });
}
