import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doorOnPipes } from '../support/bbs.ts';
import { logOf } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { savePirate } from '../support/sysop.ts';
import { gameFolder, playWholeGame } from '../support/whole-game.ts';

// The sysop and the caller each have a door process of their own, as under a BBS.

async function callerAt(folder: string) {
  const caller = doorOnPipes(folder);
  await caller.sees('Main menu');
  return caller;
}

async function sysopAt(folder: string) {
  const sysop = doorOnPipes(folder, { handle: 'Ada', number: 1, level: 90, flags: ['--sysop-level', '90'] });
  await sysop.sees('Main menu');
  await sysop.press('s', "Sysop's menu");
  return sysop;
}

test("a word that the sysop adds in one door is in a caller's next game in another", async () => {
  const folder = dataFolder(['painter', 'paint', 'train']);
  const lexi = await callerAt(folder);
  const sysop = await sysopAt(folder);
  await savePirate(sysop, 4);
  await lexi.press('t', 'Instructions');
  await lexi.press('p', '*******');
  await lexi.press('pirate{enter}', 'PIRATE scores 6');
});

test('a broadcast and a disconnect reach a caller in another door', async () => {
  const folder = gameFolder();
  const lexi = await callerAt(folder);
  const sysop = await sysopAt(folder);
  await sysop.press('bClosing soon{enter}', 'Sent to everyone');
  await lexi.sees('Sysop: Closing soon');
  await sysop.press('o', /Lexi +Main menu +door/);
  await sysop.press('dy', 'Disconnected Lexi');
  await lexi.sees('The sysop has ended your call.');
  lexi.type(' ');
  expect(await lexi.exited).toEqual({ status: 0, stderr: '' });
  await expect.poll(() => logOf(folder)).toContain('"name":"Ada","action":"disconnected Lexi"');
});

test("a ban ends a caller's door and refuses their next, until it is lifted", async () => {
  const folder = gameFolder();
  const lexi = await callerAt(folder);
  const sysop = await sysopAt(folder);
  await sysop.press('u', 'Lexi@bbs');
  await sysop.press('{down}p', 'has no password here');
  await sysop.press('s', 'takes their role from there');
  await sysop.press('by', 'Lexi@bbs is banned');
  await lexi.sees('This account is banned.');
  await doorOnPipes(folder).sees('This account is banned.');
  await sysop.press('by', 'may call again');
  await callerAt(folder);
});

test("a score made in one door and removed in another leaves the BBS's bulletin", async () => {
  const folder = gameFolder();
  const bulletin = () => readFileSync(join(folder, 'bulletins', 'wordo.txt'), 'latin1');
  await playWholeGame(await callerAt(folder));
  await expect.poll(bulletin).toContain('Lexi');
  const sysop = await sysopAt(folder);
  await sysop.press('h', 'Lexi');
  await sysop.press('ry', "Removed Lexi@bbs's");
  await expect.poll(bulletin).toContain('No scores yet');
});
