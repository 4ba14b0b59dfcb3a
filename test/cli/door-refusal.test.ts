import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { doorArguments } from '../support/bbs.ts';
import { dataFolder } from '../support/folders.ts';

test("a refused flag before the drop file still reaches the caller on the BBS's socket", async () => {
  const server = createServer({ pauseOnConnect: true }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const caller = connect((server.address() as AddressInfo).port, '127.0.0.1');
  const [lent] = (await once(server, 'connection')) as Socket[];

  const [program, door, ...rest] = doorArguments(dataFolder(), {}, 3);
  const child = spawn(process.execPath, [program, door, '--sysop', '90', ...rest], {
    stdio: ['ignore', 'ignore', 'ignore', lent],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  lent.destroy();
  let shown = '';
  caller.on('data', (bytes) => (shown += bytes.toString())).on('error', () => undefined);
  await expect.poll(() => shown).toContain("unknown option '--sysop'");
});
