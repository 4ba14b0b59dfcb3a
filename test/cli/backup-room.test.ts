import { readdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUp } from '../../src/cli/backup.ts';
import { dataFolder } from '../support/folders.ts';

vi.mock('node:fs', async (original) => ({ ...(await original<object>()), statfsSync: vi.fn() }));

test('a backup that would fill the disk says so first, and leaves nothing', async () => {
  const destination = dataFolder();
  vi.mocked(statfsSync).mockReturnValue({ blocks: 1000, bsize: 4096, bavail: 0, bfree: 0 } as never);
  await expect(backUp(dataFolder(['wren']), join(destination, 'board.backup'))).rejects.toThrow(
    'the backup needs 1 MB, and the disk has 0 MB free',
  );
  expect(readdirSync(destination)).toEqual([]);
});
