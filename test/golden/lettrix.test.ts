import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/engine/clock.ts';
import { beginLive, CROWD, find, GAME, openLettrix, trace } from '../doors/lettrix/harness.ts';
import type { Emulator } from '../support/emulator.ts';
import { PHONE } from '../support/hall.ts';

async function pin(caller: Emulator, name: string, keys: string, wanted: string | RegExp) {
  await caller.press(keys, wanted);
  await expect.soft(`${caller.text}\n`).toMatchFileSnapshot(`screens/lettrix-${name}.txt`);
}

describe('whole screens of Lettrix', () => {
  it('at 40 columns', async () => {
    const { visit, playing } = await openLettrix();
    const bob = await visit('Bob', PHONE);
    await pin(bob, '40-title', '', 'No game in progress');
    await pin(bob, '40-matrix', 'mregosaua', 'regosaua');
    await pin(bob, '40-dictionaries', '{esc}d', 'Which dictionary');
    await pin(bob, '40-lengths', '{esc}w', 'Minimum');
    await pin(bob, '40-help', '{esc}i', 'The object');

    const ann = await playing('Ann', GAME, PHONE);
    await pin(ann, '40-start', '', 'Try word');
    await find(ann, 'guar', 'love', 'rest');
    trace(ann, [2, 6, 1], false);
    await pin(ann, '40-tracing', '', 'Word GUE');
    await pin(ann, '40-suspended', '{esc}', 'Game suspended');
    await pin(ann, '40-saves', 'smy long game name{backspace}{enter}l{enter}', 'Delete');
    await pin(ann, '40-review', 'qgy', 'Game over');
  });

  it('in a daily', async () => {
    const { enter } = await openLettrix();
    for (const [name, options] of [
      ['40', PHONE],
      ['80', {}],
    ] as const) {
      const ann = await enter(`Ann${name}`, options);
      await pin(ann, `${name}-daily`, 'dllove{enter}rest{enter}guar{enter}re', /Word RE/);
      await pin(ann, `${name}-daily-review`, '{esc}g', 'Game over');
    }
  });

  it('with sixteen players', async () => {
    const { enter, clock } = await openLettrix();
    const players = [];
    for (const handle of CROWD) players.push(await enter(handle, players.length === 1 ? PHONE : {}));
    await beginLive(players);
    const [wide, phone, third] = players;
    await find(wide, 'love');
    await find(phone, 'love', 'regal');
    await find(third, 'guest');
    await pin(wide, '80-standings', '', /Cclex.* 2 /);
    await pin(phone, '40-standings', '', /2 Cclex/);
    clock.advance(3 * MINUTE);
    await pin(wide, '80-result', '', 'Time!');
    await pin(phone, '40-result', '', 'Time!');
  });
});
