import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { cachedIndex } from '../../src/dictionary/search/lexicon-cache.ts';
import { keyOf } from '../../src/hall/members/names.ts';
import { DAY } from '../../src/system/clock.ts';
import { installed } from '../../src/system/install.ts';
import { openClub } from '../club/harness.ts';
import { doorArguments, doorConnectingBack, doorOnPipes, doorOnPty } from '../support/bbs.ts';
import { command } from '../support/board.ts';
import { TestClock } from '../support/clock.ts';
import { dataFolder } from '../support/folders.ts';
import { needsPty, onPipes } from '../support/programs.ts';

const LOGON = { flags: ['--logon'] };

/** A board on which Wren won yesterday's Wordo. Its clock is the real one's, which the door goes by. */
async function boardWithWinner() {
  const club = await openClub({ clock: new TestClock(new Date(Date.now() - DAY).toISOString()) });
  await club.play('Wren', 'wordo', 61);
  club.clock.step(DAY);
  const caller = (handle: string) =>
    club.hall.store.accounts.forBbsUser({ bbs: 'bbs', userNumber: '7', handle, key: keyOf(handle) }, 0);
  return { ...club, caller };
}

describe('door --logon', () => {
  it("tells a stranger of the dailies and yesterday's winners, and makes no account", async () => {
    const { folder, hall } = await boardWithWinner();
    const door = await doorConnectingBack(folder, LOGON);
    await door.sees('Press a key');
    expect(door.text).toMatch(
      /Wordhall\nDailies left: Wordo, Lettrix, Text Twist\.\nYesterday: Wren took Wordo alone/,
    );
    door.type(' ');
    expect(await door.exited).toEqual({ status: 0, stderr: '' });
    expect((await hall.store.accounts.list(0, 9)).rows.map(({ handle }) => handle)).toEqual(['Wren']);
  });

  it('tells a player what is left for them, and is not counted as a call', async () => {
    const { folder, hall, clock, caller, beginAs, account } = await boardWithWinner();
    const lexi = await caller('LEXI');
    await (await beginAs(lexi.id)).finish(40);
    const sender = { accountId: (await account('Wren')).id, name: 'Wren', address: '' };
    const puzzle = { version: 1, state: '{}' };
    await hall.store.challenges.send({ door: 'wordo', sender, toId: lexi.id, puzzle }, clock.now());
    const door = doorOnPipes(folder, LOGON);
    await door.sees('Dailies left: Lettrix, Text Twist.\n1 challenge waiting.');
    door.child.stdin!.end();
    expect((await door.exited).status).toBe(0);
    expect(await hall.store.visits.last(9)).toEqual([]);
  });

  it('fits 40 columns without ANSI, and passes on no code in a handle', async (context) => {
    needsPty(context);
    const { folder, clock, caller, beginAs } = await boardWithWinner();
    clock.step(-DAY);
    await (await beginAs((await caller('|04@HANGUP@\x01L')).id)).finish(99);
    const door = doorOnPty(folder, { ...LOGON, ansi: false }, 40);
    await door.sees('Press a key');
    expect(door.text).toMatch(/Lettrix, Text\nTwist\.\nYesterday: _04.HANGUP_L.bbs beat Wren\n/);
  });

  it('shows a banned caller nothing', async () => {
    const { folder, hall, caller } = await boardWithWinner();
    await hall.store.accounts.setBanned((await caller('Lexi')).id, true);
    const door = doorOnPipes(folder, LOGON);
    expect((await door.exited).status).toBe(0);
    expect(door.text.trim()).toBe('');
  });
});

describe("Synchronet's installer", () => {
  // From its sbbsdefs.js. The installer evaluates `settings` and `event`, and no other key.
  const NAMES = {
    XTRN_MULTIUSER: 1 << 0,
    XTRN_IO_INTS: 1 << 2,
    XTRN_EVENTONLY: 1 << 12,
    XTRN_NATIVE: 1 << 14,
    XTRN_NOECHO: 1 << 20,
    EVENT_LOGON: 1,
  };
  const evaluated = (text: string) => runInNewContext(text, { ...NAMES });

  function section(name: string) {
    const text = readFileSync(installed('install-xtrn.ini'), 'utf8').split(`[${name}]`)[1].split('\n[')[0];
    return Object.fromEntries([...text.matchAll(/^(\w+) = (.*)$/gm)].map(([, key, value]) => [key, value]));
  }

  function start(cmd: string, folder: string) {
    const [, , dropFile] = doorArguments(folder, {});
    const [, ...args] = cmd.slice(0, 63).split(' ');
    const filled = args.map((word) => word.replace('%f', dropFile).replace('%j', `${folder}/`));
    return spawn(process.execPath, filled, { cwd: installed() });
  }

  it('offers the logon screen as an event that is on no menu', async () => {
    const { cmd, event, settings, required } = section('prog:WORDNEWS');
    expect([evaluated(event), required]).toEqual([NAMES.EVENT_LOGON, undefined]);
    expect(evaluated(settings)).toBe(evaluated(section('prog:WORDHALL').settings) | NAMES.XTRN_EVENTONLY);
    const child = start(cmd, dataFolder());
    await onPipes(child, { charset: 'cp437' }).sees('Dailies left');
    child.stdin.end();
    await once(child, 'exit');
  });

  it('adds a native event that writes the bulletins every night', async () => {
    const { cmd, settings, ...times } = section('event:WORDBULL');
    expect(evaluated(settings)).toBe(NAMES.XTRN_NATIVE);
    // Synchronet takes a missing `days` or `node_num` as 0, and then never runs the event.
    expect(times).toMatchObject({ days: '127', node_num: '1', time: '5' });
    const folder = dataFolder();
    expect(await once(start(cmd, folder), 'exit')).toEqual([0, null]);
    expect(existsSync(join(folder, 'wordhall', 'bulletins', 'news.msg'))).toBe(true);
  });
});

it("indexes a new board's dictionary in the checklist's trial", async () => {
  const folder = dataFolder(['ledge']);
  await command(folder, ['bulletins']);
  expect(cachedIndex(folder, 'dict.txt')).toBeDefined();
});
