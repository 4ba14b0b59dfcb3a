import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
/** A container's is often only 64 MB. */
const ROOM_NEEDED = 4 * 2 ** 30;

function hasRoom(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= ROOM_NEEDED;
}

/** Gives the run a temp folder of its own. Unless `TMPDIR` is set it is in memory, where a sync costs nothing. */
export function setup() {
  const parent = !process.env.TMPDIR && hasRoom(MEMORY) ? MEMORY : tmpdir();
  const folder = mkdtempSync(join(parent, 'wordhall-tests-'));
  // As /tmp is, because some tests act as other users.
  chmodSync(folder, 0o1777);
  process.env.TEST_DISK_TMPDIR = tmpdir();
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
