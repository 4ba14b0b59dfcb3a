import { expect, it } from 'vitest';
import { raceLine } from '../../src/engine/banter.ts';
import { SECOND } from '../../src/system/clock.ts';
import { openTestHall, PHONE } from '../support/hall.ts';

const players = [{ presence: 'here' }, { presence: 'here' }];
const lineAt = (secondsLeft: number, scores: number[], more = {}) =>
  raceLine({ players, amigaSeat: 1, matchId: 7, secondsLeft, seen: { scores }, ...more } as never);

it('has the Amiga speak four times in a race, and never the same line however the lead changes', () => {
  const seconds = Array.from({ length: 181 }, (_, second) => second);
  const lines = [0, 1, 2].map((own) => seconds.flatMap((left) => lineAt(left, [own, 1]) ?? []));
  expect(lines[0]).toHaveLength(4 * 7);
  expect(new Set(lines.flat()).size).toBe(4 * 3);
  expect(lineAt(105, [0, 1], { amigaSeat: undefined })).toBeUndefined();
});

it.each([
  ['l', {}],
  ['l', PHONE],
  ['t', {}],
  ['t', PHONE],
  ['t', { plain: true }],
])('shows its line in the standings of race %s, and then takes it away', async (game, way) => {
  const { enter, clock } = await openTestHall();
  const caller = await enter('Rook', way);
  await caller.press(`m${game}`, 'Waiting for');
  await caller.press('ae', /Amiga \(easy\)/);
  await caller.pause();
  await caller.press('s', /[123]:\d\d/);
  const speech = /Amiga( says)?: [A-Z]|"[A-Z].*"/;
  expect(caller.text).not.toMatch(speech);
  clock.advance((game === 'l' ? 77 : 17) * SECOND);
  await caller.sees(speech);
  clock.advance(10 * SECOND);
  if (!('plain' in way)) expect(await caller.sees(/1:3\d/)).not.toMatch(speech);
});
