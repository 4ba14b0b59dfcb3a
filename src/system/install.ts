import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// By name rather than by `..`, because this file runs both from src/ and from a bundle in dist/.
const ROOT = dirname(createRequire(import.meta.url).resolve('wordhall/package.json'));

/** A file that ships with Wordhall. Nothing may be written there. */
export function installed(...path: readonly string[]): string {
  return join(ROOT, ...path);
}
