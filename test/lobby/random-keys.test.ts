import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { DOORS } from '../../src/cli/doors.ts';
import { SECOND } from '../../src/system/clock.ts';
import { pick, type Random, seededRandom } from '../../src/system/random.ts';
import { HEIGHT } from '../../src/terminal/canvas.ts';
import { FUZZ_SCALE, FUZZ_SEED } from '../support/fuzz.ts';
import { openTestHall, PHONE, type WiredCaller } from '../support/hall.ts';
import { shipFewWords } from '../support/small-install.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';

const WORDS =
  'ten net set tea eat ate sat rest star tears stare rates roast toaster painter ledge wedge'.split(' ');
const dictionary = [...WORDO_WORDS, ...WORDS.slice(0, -2)];

/** The ways from the main menu to where the random keys begin. */
const PATHS = [
  '',
  ...'h o p r a ? n nw ns d dc dw dl dt w wi wpy1 wmn1 wpn1ledge{enter} l lp lpq{enter}g lm lw ld t ti tp tp{esc}'.split(
    ' ',
  ),
];
const LIVE_PATHS = [
  ['mw', 'm1'],
  ['ml', 'm1'],
];
const SYSOP_PATHS = [
  ...[...'1BDHLOSUW'].map((key) => `s${key}`),
  ...[...'12345678'].map((key) => `sd${key}`),
];

const NAMED = 'enter enter enter esc tab backspace up down left right home end pgup pgdn ctrl-l ctrl-u'.split(
  ' ',
);
const KINDS = [
  [...'abcdefghijklmnopqrstuvwxyzSY'],
  [...'0123456789+-?! <>*{}|@é█'],
  NAMED.map((name) => `{${name}}`),
  WORDS.map((word) => `${word}{enter}`),
];

async function openBoard(seed: string) {
  const entered = new Set<string>();
  const noting =
    (id: string, action) =>
    (...given) => (entered.add(id), action(...given));
  const doors = DOORS.map((door) =>
    door.kind === 'game'
      ? { ...door, screen: { ...door.screen, view: noting(door.id, door.screen.view.bind(door.screen)) } }
      : { ...door, run: noting(door.id, door.run) },
  );
  const limits = { idleSeconds: 1e9, keysPerSecond: 1e4, failedLogins: 1 };
  const board = await openTestHall({ dictionary, doors, seed, config: { limits } });
  return { ...board, entered, random: seededRandom(seed) };
}

/** One key at a time, so that each screen on the way is drawn. */
async function mash(callers: readonly WiredCaller[], random: Random, tick: () => void) {
  for (let count = 0; count < 60; count++) {
    const caller = pick(callers, random)!;
    const spot = () => ({ x: random(caller.terminal.cols), y: random(HEIGHT) });
    const canTap = caller.terminal.modes.mouseTrackingMode !== 'none';
    if (canTap && random(3) === 0) caller.drag([spot(), spot()].slice(random(2)));
    else caller.type(pick(pick(KINDS, random)!, random)!);
    if (random(20) === 0) tick();
    for (let turn = 0; turn < 4; turn++) await setImmediate();
  }
}

// The test hall fails a test in which any text did not fit its place.
describe.each(Array.from({ length: FUZZ_SCALE }, (_, round) => round + FUZZ_SEED))(
  'random keys, seed %d',
  (seed) => {
    it.each([
      ['a guest', undefined, {}],
      ['a guest on a phone', undefined, PHONE],
      ['an account', 'Rook', {}],
      ['an account with a mouse', 'Rook', { via: 'web' }],
      ['an account on a phone', 'Rook', PHONE],
      ['an account in plain mode', 'Rook', { plain: true }],
      ['a sysop', 'Boss', { sysop: true }],
      ['a sysop on a phone', 'Boss', { ...PHONE, sysop: true }],
      ['a sysop in plain mode', 'Boss', { sysop: true, plain: true }],
    ])('from %s break nothing', async (who, handle, options) => {
      const { sysop } = options;
      if (sysop) shipFewWords();
      const { hall, enter, clock, entered, random } = await openBoard(`${who} ${seed}`);
      const starts = sysop
        ? SYSOP_PATHS.map((path) => [path])
        : [...PATHS.map((path) => [path]), ...LIVE_PATHS];
      for (const [index, paths] of starts.entries()) {
        const callers: WiredCaller[] = [];
        for (const path of paths) {
          const name = handle && `${handle} ${index} ${callers.length}`;
          const caller = await enter(name, options);
          caller.type(path);
          callers.push(caller);
        }
        await mash(callers, random, () => clock.advance(20 * SECOND));
        // A flow that had hung would never notice this.
        for (const caller of callers) await caller.hangUp();
      }
      expect((await hall.log.recent(9999)).filter(({ event }) => event === 'error')).toEqual([]);
      if (sysop) expect(entered).toContain('sysop');
      else expect([...entered].sort()).toEqual(['lettrix', 'twist', 'wordo']);
    });

    it('at the welcome screen break nothing', async () => {
      const { hall, call, clock, entered, random } = await openBoard(`welcome ${seed}`);
      await hall.members.addSysop('unguessed');
      const starts = ['', 'sysop{enter}', 'Rook{enter}y', '!'];
      for (const [index, start] of [...starts, ...starts].entries()) {
        const caller = call(index < starts.length ? {} : PHONE);
        await caller.sees('Your handle?');
        caller.type(start);
        await mash([caller], random, () => clock.advance(SECOND));
        await caller.hangUp();
      }
      expect((await hall.log.recent(9999)).filter(({ event }) => event === 'error')).toEqual([]);
      expect(entered).not.toContain('sysop');
    });
  },
);
