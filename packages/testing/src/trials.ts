/** Settings for a property test. REFERENT_RUNS=20 tries twenty times as many inputs, and REFERENT_SEED others. */
export function trials(count: number): { seed: number; numRuns: number } {
  const { REFERENT_RUNS = 1, REFERENT_SEED = 1 } = process.env;
  return { seed: Number(REFERENT_SEED), numRuns: Math.ceil(count * Number(REFERENT_RUNS)) };
}
