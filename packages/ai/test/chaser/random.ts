/** Seeded and quick. `FOI_RUNS=2000` searches afresh and for longer, and shrinks what it finds. */
export const runs = (numRuns, seed) =>
  process.env.FOI_RUNS ? { numRuns: Number(process.env.FOI_RUNS) } : { numRuns, seed, endOnFailure: true };
