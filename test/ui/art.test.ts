import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { installed } from '../../src/system/install.ts';
import { openTestHall } from '../support/hall.ts';

async function boardWithWelcome(sample?: string) {
  const board = await openTestHall({ dictionary: ['ledge'] });
  const file = join(board.folder, 'ansi', 'WELCOME.ANS');
  mkdirSync(join(board.folder, 'ansi'));
  if (sample) copyFileSync(installed('test/fixtures/art', sample), file);
  const warnings = async () =>
    (await board.hall.log.recent(20)).filter(({ event }) => event === 'warning').map(({ cause }) => cause);
  return { ...board, file, warnings };
}

it("shows a sysop's suits and arrows to a UTF-8 caller, with no warning", async () => {
  const { call, warnings } = await boardWithWelcome('low-glyphs.ans');
  await call({ charset: 'utf8' }).sees('♥ ♦ ♣ ♠ ► ▲ END');
  expect(await warnings()).toEqual([]);
});

it('logs once that a picture is cropped, with the size allowed', async () => {
  const { call, clock, warnings } = await boardWithWelcome('tall.ans');
  expect(await call().sees('row 16')).not.toContain('row 17');
  clock.advance(MINUTE);
  await call().sees('row 16');
  expect(await warnings()).toEqual(['welcome.ans is 6x24, and is cropped to 79x16']);
});

it('logs a file that cannot be used, and shows our own picture', async () => {
  const { call, file, warnings } = await boardWithWelcome();
  writeFileSync(file, 'x'.repeat(300_000));
  await call({ charset: 'utf8' }).sees('█');
  expect(await warnings()).toEqual(['welcome.ans cannot be used: it must be a file of at most 256 KB']);
});

it('shows a changed file to the next caller, and our own picture once it is gone', async () => {
  const { call, clock, file } = await boardWithWelcome('closing-erase.ans');
  await call().sees(/TOP\nBOTTOM/);
  writeFileSync(file, 'SECOND THOUGHTS');
  clock.advance(MINUTE);
  await call().sees('SECOND THOUGHTS');
  rmSync(file);
  clock.advance(MINUTE);
  expect(await call({ charset: 'utf8' }).sees('█')).not.toContain('SECOND THOUGHTS');
});
