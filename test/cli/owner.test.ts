import { chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { startServer } from '../support/server.ts';

const SOMEONE = 12345;

test.skipIf(process.getuid?.() !== 0)(
  "root gives a board's secrets to the data folder's owner, and a backup to nobody",
  async () => {
    const [board, elsewhere] = [dataFolder(['ledge']), dataFolder()];
    for (const folder of [board, elsewhere]) chownSync(folder, SOMEONE, SOMEONE);
    await (await startServer(board, ['--ssh-port', '0'])).stop();
    await command(board, ['backup', join(elsewhere, 'board.backup')]);

    expect(statSync(join(board, 'ssh_host_ed25519_key')).uid).toBe(SOMEONE);
    expect(statSync(join(board, 'sysop-password.txt')).uid).toBe(SOMEONE);
    expect(statSync(join(elsewhere, 'board.backup')).uid).toBe(0);
  },
);
