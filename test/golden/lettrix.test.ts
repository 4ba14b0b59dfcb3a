import { describe, it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { beginLive, CROWD, find, GAME, openLettrix, trace } from '../doors/lettrix/harness.ts';
import { PHONE } from '../support/hall.ts';
import { pin } from './pin.ts';

describe('whole screens of Lettrix', () => {
  it('at 40 columns', async () => {
    const { visit, playing } = await openLettrix();
    const bob = await visit('Bob', PHONE);
    await pin(bob, 'lettrix-40-title', '', 'No game in progress');
    await pin(bob, 'lettrix-40-matrix', 'mregosaua', 'regosaua');
    await pin(bob, 'lettrix-40-dictionaries', '{esc}d', 'Which dictionary');
    await pin(bob, 'lettrix-40-lengths', '{esc}w', 'Minimum');
    await pin(bob, 'lettrix-40-help', '{esc}i', 'The object');

    const ann = await playing('Ann', GAME, PHONE);
    await pin(ann, 'lettrix-40-start', '', 'Try word');
    await find(ann, 'guar', 'love', 'rest');
    trace(ann, [2, 6, 1], false);
    await pin(ann, 'lettrix-40-tracing', '', 'Word GUE');
    await pin(ann, 'lettrix-40-suspended', '{esc}', 'Game suspended');
    await pin(ann, 'lettrix-40-saves', 'smy long game name{backspace}{enter}l{enter}', 'Delete');
    await pin(ann, 'lettrix-40-review', 'qg9', 'Game over');
  });

  it('in a daily', async () => {
    const { enter } = await openLettrix();
    for (const [name, options] of [
      ['40', PHONE],
      ['80', {}],
    ] as const) {
      const ann = await enter(`Ann${name}`, options);
      await pin(ann, `lettrix-${name}-daily`, 'dllove{enter}rest{enter}guar{enter}re', /Word RE/);
      await pin(ann, `lettrix-${name}-daily-review`, '{esc}g9', 'Game over');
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
    await pin(wide, 'lettrix-80-standings', '', /Cclex.* 2 /);
    await pin(phone, 'lettrix-40-standings', '', /2 Cclex/);
    clock.advance(3 * MINUTE);
    await pin(wide, 'lettrix-80-result', '', 'Time!');
    await pin(phone, 'lettrix-40-result', '', 'Time!');
  });
});
