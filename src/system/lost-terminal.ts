import { closeSync, fstatSync } from 'node:fs';

const STANDARD_DESCRIPTORS = [0, 1, 2];

/**
 * At exit, Node 20 resets the terminal that it started on, and aborts if that has been hung up. It skips closed
 * descriptors, so this closes them first. A process that calls this must restore the terminal's modes itself.
 */
export function outliveTerminal(): void {
  process.once('exit', (status) => {
    // After a crash, stderr is still needed for the error.
    if (status !== 0) return;
    for (const descriptor of STANDARD_DESCRIPTORS) {
      try {
        if (fstatSync(descriptor).isCharacterDevice()) closeSync(descriptor);
      } catch {
        // It is closed already.
      }
    }
  });
}
