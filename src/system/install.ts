import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from src/system/, and also from a bundle in a folder at the top, such as dist/.
const HERE = dirname(fileURLToPath(import.meta.url));
const ROOT = join(HERE, basename(HERE) === 'system' ? '../..' : '..');

/** A file that ships with Wordhall. Nothing may be written there. */
export function installed(...path: readonly string[]): string {
  return join(ROOT, ...path);
}
