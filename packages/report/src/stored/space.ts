import { z } from "zod";

export const valueSchema = z.union([z.number(), z.string(), z.boolean(), z.null()]);

const range = <Type extends string>(type: Type, bound: z.ZodNumber) =>
  z
    .strictObject({ type: z.literal(type), low: bound, high: bound })
    .refine(({ low, high }) => low < high, { path: ["high"], error: "must be above low" });

const choiceSchema = z.strictObject({
  type: z.literal("choice"),
  values: z
    .array(valueSchema)
    .min(1)
    .refine((values) => new Set(values).size === values.length, "a value is listed twice"),
});

const dimensionSchema = z.discriminatedUnion("type", [
  range("uniform", z.number()),
  range("log-uniform", z.number().positive()),
  range("integer", z.int()),
  range("log-integer", z.int().positive()),
  choiceSchema,
]);

/** What to search, by config key, such as `{"model.dim": {type: "log-integer", low: 32, high: 256}}`. */
export const searchSpaceSchema = z
  .record(z.string().min(1), dimensionSchema)
  .refine((space) => Object.keys(space).length > 0, "name at least one config key to search");

export type SearchSpace = z.infer<typeof searchSpaceSchema>;
export type Dimension = z.infer<typeof dimensionSchema>;
export type ParameterValue = z.infer<typeof valueSchema>;
