import { cpSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { installed } from '../src/system/install.ts';
import { BOARD, boardOn, turned } from './doors/lettrix/harness.ts';
import { command, copyOfDatabase } from './support/board.ts';
import { TestClock } from './support/clock.ts';
import { dataFolder } from './support/folders.ts';
import { openTestHall } from './support/hall.ts';
import { logIn } from './support/lobby.ts';
import { startServer } from './support/server.ts';

const RELEASES = installed('test', 'fixtures', 'releases');
/** The fixtures' daily puzzles are of this day. */
const WRITTEN_AT = '2026-12-25T12:00:00Z';
const NIGHT_OWL = { kind: 'bbs', bbs: 'owl', userNumber: '7', handle: 'Night Owl', sysop: false } as const;

const WAYS = {
  'data folder': async (release: string, folder: string) =>
    cpSync(`${RELEASES}/${release}/data`, folder, { recursive: true }),
  backup: (release: string, folder: string) =>
    command(folder, ['restore', `${RELEASES}/${release}/board.backup`]),
};

it.each(Object.keys(WAYS))(
  'the %s written by release 1.1.0 has its moves, live game, challenge and wall',
  async (way) => {
    const folder = dataFolder();
    await WAYS[way]('1.1.0', folder);
    const { enter } = await openTestHall({ folder, clock: new TestClock(WRITTEN_AT) });
    const [wren, lark] = [await enter('Wren'), await enter('Lark')];
    await wren.press('tr', /PAINT[^]*TRAIN|TRAIN[^]*PAINT/);
    await wren.press('{esc}sqn', /Lark.*Good luck, all/);
    await wren.press('qmr', 'You: LEDGE');
    await lark.sees('1 challenge waiting');
    expect(await lark.press('rg{enter}{end}', /Move \d of/)).toContain('TRAIN');
  },
);

it.each(Object.keys(WAYS))(
  'the %s written by release 1.2.0 has its verdicts, its save with turns and its invitation',
  async (way) => {
    const folder = dataFolder();
    await WAYS[way]('1.2.0', folder);
    const { enter } = await openTestHall({ folder, clock: new TestClock(WRITTEN_AT) });
    const finch = await enter('Finch');
    await finch.press('r', /Heron +1 +1 +0/);
    await finch.press('g', /Wordo +won[^]*Lettrix +2nd/);
    await finch.press('qqllturned{enter}r', 'Try word');
    expect(boardOn(finch)).toBe(turned(BOARD, 1));
    await (await enter('Heron')).press('rg', /Wordo +forfeit[^]*Lettrix +won/);
    // A restore ends every invitation.
    expect(copyOfDatabase(folder)('SELECT uses_left FROM sign_up_codes')).toEqual(
      way === 'backup' ? [] : [3],
    );
  },
);

describe.each(readdirSync(RELEASES).flatMap((release) => Object.keys(WAYS).map((way) => [way, release])))(
  'the %s written by release %s',
  (way, release) => {
    async function unpack() {
      const folder = dataFolder();
      await WAYS[way](release, folder);
      return folder;
    }

    it('has its accounts, scores, games and daily puzzles', async () => {
      const { call } = await openTestHall({ folder: await unpack(), clock: new TestClock(WRITTEN_AT) });
      const rook = call();
      await logIn(rook, 'Rook');
      await rook.press('w', /65 +Rook/);
      expect(await rook.press('r', 'Turn 2 of 20')).toMatch(/WEDGE 4[^]*n o p . r s/);
      await rook.press('ledge{enter}', '66 = Wordo Score 57 + pips 9');
      await rook.pause();
      await rook.press('{enter}hqqlrregal{enter}', /LOVE[^]*REGAL[^]*REST/);
      await rook.press('{esc}lone{enter}9', 'Loaded one.');
      await rook.press('qtrpainter{enter}', 'Solved!');
      await rook.press('{esc}sqd', /Wordo +under way[^]*Text Twist +done, 5 points/);
      await rook.press('w', 'WEDGE 4');
      await call({ via: 'door', identity: NIGHT_OWL }).press('tr', 'TRAIN');
    });

    it("has its settings, suggestions and the sysop's unsaved edit", async () => {
      const folder = await unpack();
      const sysop = (await startServer(folder)).dial();
      await logIn(sysop, 'sysop');
      await sysop.press('ss', /Fixture »[^]*pirate/i);
      await sysop.press('qk1', 'TRY');
      await sysop.press('{esc}d6', 'Saved');
      expect(await command(folder, ['dict', 'show', 'gaur'])).toContain('a wild ox');
    });
  },
);
