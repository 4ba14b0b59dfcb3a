/** How long a test waits for anything. It is long because a busy machine can be ten times slower. */
export const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 90_000);
