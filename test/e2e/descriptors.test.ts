import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { signUp } from '../support/lobby.ts';
import { PATIENCE_MS } from '../support/patience.ts';
import { startServer } from '../support/server.ts';
import { dial } from '../support/telnet.ts';
import { gameFolder, playWholeGame, scoreLine } from '../support/whole-game.ts';

const LIMIT = 80;

test('a server that is out of file descriptors says so, plays on, and recovers', async () => {
  const folder = gameFolder();
  const launcher = ['sh', '-c', `ulimit -n ${LIMIT} && exec "$@"`, 'sh'];
  const { ports } = await startServer(folder, ['--max-per-address', '999'], launcher);
  const early = dial(ports.telnet);
  await early.sees('Your handle?');

  const crowd = Array.from({ length: LIMIT }, () => dial(ports.telnet, { silent: true }));
  const screens = await Promise.all(crowd.map((caller) => caller.sees(/Your handle\?|All lines are busy/)));
  expect(screens.filter((screen) => screen.includes('busy')).length).toBeGreaterThan(0);
  await signUp(early, 'Rook');
  expect(await playWholeGame(early)).toMatch(scoreLine('Rook'));
  await expect
    .poll(() => readFileSync(join(folder, 'logs', 'wordhall.log'), 'utf8'))
    .toContain('out of file descriptors');

  for (const caller of crowd) caller.socket.destroy();
  await vi.waitFor(() => dial(ports.telnet, { silent: true }).sees('Your handle?'), PATIENCE_MS);
});
