/** `npm run fuzz` raises this. */
export const FUZZ_SCALE = Number(process.env.FUZZ_SCALE ?? 1);
export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1995);

/** fast-check's settings for a property: always seeded, so that a failure can be had again. */
export function fuzzing(runs: number) {
  return { seed: FUZZ_SEED, numRuns: runs * FUZZ_SCALE };
}
