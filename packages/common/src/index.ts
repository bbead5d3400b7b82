export { distinct } from "./distinct.ts";
export { excerpt, type Fault, messageOf, type Place, ReferentError, UsageError } from "./errors.ts";
export { describeLimit, EXPANSION_ALLOWANCE, enforceLimit, LIMITS, type LimitName } from "./limits.ts";
export { count, counted, decimals, percent, signedPoints } from "./numbers.ts";
export { type Random, scramble, seeded } from "./random.ts";
export { describeSkips, type Skips, skip } from "./skips.ts";
export { suggest } from "./suggest.ts";
export { cleaned, toJson } from "./terminal.ts";
export { type Expectation, parseJson, refuseMisspeltKeys, refuseNewerFormat, validate } from "./validate.ts";
