import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/**
 * A data folder that lasts for the running test. `dictionary` has a word or a tab-separated entry for each
 * line; without it the folder gets the shipped dictionary, which takes a moment to index.
 */
export function dataFolder(dictionary?: readonly string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  if (dictionary)
    writeFileSync(join(folder, 'dict.txt'), `# wordhall dictionary 1\n${dictionary.join('\n')}\n`);
  return folder;
}

/** Puts the running test's later folders on a real disk. In memory a write is over before a kill can land in it. */
export function useRealDisk(): void {
  vi.stubEnv('TMPDIR', process.env.TEST_DISK_TMPDIR);
  onTestFinished(() => void vi.unstubAllEnvs());
}
