import { readFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/system/clock.ts';
import { installed } from '../../src/system/install.ts';
import { openClub } from '../club/harness.ts';
import { doorOnLentSocket, doorOnPipes } from '../support/bbs.ts';
import { command, copyOfDatabase, refusal } from '../support/board.ts';
import { TestClock } from '../support/clock.ts';
import { startServer } from '../support/server.ts';
import { startWebhook, TOKEN } from '../support/webhook.ts';
import { gameFolder } from '../support/whole-game.ts';

async function boardWithWebhook(more = '') {
  const webhook = await startWebhook();
  return { webhook, folder: gameFolder(`[notify]\nwebhook = "${webhook.url}"\n${more}`) };
}

describe('wordhall notify --test', () => {
  it('tries the webhook and the command', async () => {
    const program = JSON.stringify([process.execPath, '-e', 'fs.writeFileSync("got", fs.readFileSync(0))']);
    const { folder, webhook } = await boardWithWebhook(`format = "slack"\ncommand = ${program}`);
    expect(await command(folder, ['notify', '--test'])).toMatch(
      /webhook took the test.*\n.*command took the test/,
    );
    expect(webhook.texts()).toEqual([expect.stringMatching(/^Wordhall: This is a test/)]);
    expect(JSON.parse(readFileSync(join(folder, 'got'), 'utf8')).event).toBe('test');
  });

  it('fails with the cause, and without the URL', async () => {
    const { folder, webhook } = await boardWithWebhook();
    webhook.answer = (response) => response.writeHead(403).end();
    expect(await refusal(folder, ['notify', '--test'])).toBe(
      'wordhall: the webhook answered with status 403\n',
    );
    webhook.answer = (response) => response.destroy();
    const cutOff = await refusal(folder, ['notify', '--test']);
    expect(cutOff).toMatch(/the webhook cannot be reached: [A-Z_]+\n/);
    expect(cutOff).not.toContain(TOKEN);
    expect(await refusal(gameFolder(), ['notify', '--test'])).toContain(
      'no webhook or command under [notify]',
    );
  });
});

it('a server announces a live table', async () => {
  const { folder, webhook } = await boardWithWebhook();
  const guest = (await startServer(folder)).dial();
  await guest.sees(/guest/i);
  await guest.press('{enter}', 'Main menu');
  await guest.press('mw', 'A seats the Amiga');
  await expect.poll(webhook.texts).toEqual(['Guest 1 has opened a live Wordo table. Join in!']);
});

it("the nightly event posts yesterday's results, once", async () => {
  const webhook = await startWebhook();
  const clock = new TestClock(new Date(Date.now() - DAY).toISOString());
  const { folder, hall, play, close } = await openClub({
    clock,
    config: { notify: { webhook: webhook.url } },
  });
  await hall.notifier.sendWaiting();
  await play('Wren', 'wordo', 61);
  await close();
  writeFileSync(join(folder, 'wordhall.toml'), `[notify]\nwebhook = "${webhook.url}"`);
  await Promise.all([command(folder, ['bulletins']), command(folder, ['bulletins'])]);
  expect(webhook.texts().filter((text) => text.includes('Wordo: 1st Wren (61)'))).toHaveLength(1);
});

describe('a door', () => {
  const waiting = (folder: string) => copyOfDatabase(folder)('SELECT count(*) FROM outbox')[0];

  it('exits while a slow webhook still has its last message, which is sent once', async () => {
    const { folder, webhook } = await boardWithWebhook();
    const held: ServerResponse[] = [];
    webhook.answer = (response) => held.push(response);
    const door = doorOnPipes(folder);
    await door.sees('Main menu');
    await door.press('cwledge{enter}e', 'Sent.');
    door.child.stdin!.end();
    expect(await door.exited).toEqual({ status: 0, stderr: '' });
    await expect.poll(() => held.length).toBe(1);
    expect(await command(folder, ['notify'])).toContain('Sent 0 messages');
    held[0].end();
    await expect.poll(() => waiting(folder)).toBe(0);
    expect(webhook.bodies).toMatchObject([
      { event: 'challenge', players: [{ name: 'Lexi', userNumber: '7' }] },
    ]);
  });

  it("leaves the caller's socket with no other process", async () => {
    const { folder, webhook } = await boardWithWebhook();
    const held: ServerResponse[] = [];
    webhook.answer = (response) => held.push(response);
    const door = await doorOnLentSocket(folder);
    await door.sees('Main menu');
    await door.press('cwledge{enter}e', 'Sent.');
    await expect.poll(() => held.length).toBe(1);
    door.child.kill('SIGTERM');
    await door.exited;
    door.lent.destroy();
    await door.hungUp();
    held[0].end();
    await expect.poll(() => waiting(folder)).toBe(0);
  });
});

it("the manual's Synchronet script sends a telegram to that BBS's own callers", () => {
  const [, script] = /```js\n([^`]*)```/.exec(readFileSync(installed('docs', 'notifications.md'), 'utf8'))!;
  const to = [
    { name: 'Lexi', bbs: 'nightowl', userNumber: '7' },
    { name: 'Pip', bbs: 'rlogin:ROOK', userNumber: '8' },
    { name: 'Wren' },
  ];
  const line = JSON.stringify({
    board: 'Owl',
    text: 'Rook challenges Lexi to Wordo.',
    to,
    more: 'x'.repeat(200),
  });
  const telegrams: unknown[] = [];
  // As in jsexec, where `readln` gives 128 characters unless it is asked for more.
  const readln = (most = 128) => line.slice(0, most);
  runInNewContext(script, { readln, system: { put_telegram: (...args: unknown[]) => telegrams.push(args) } });
  expect(telegrams).toEqual([[7, 'Owl: Rook challenges Lexi to Wordo.\r\n']]);
});
