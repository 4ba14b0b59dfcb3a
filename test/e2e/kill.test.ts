import { readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { manyLines } from '../dictionary/edit/command.ts';
import { copyOfDatabase } from '../support/board.ts';
import type { Emulator } from '../support/emulator.ts';
import { dataFolder, useRealDisk } from '../support/folders.ts';
import { logIn } from '../support/lobby.ts';
import { startServer } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import { openWordo } from '../support/whole-game.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';
import { FUZZ_SCALE, fuzzing } from '../support/fuzz.ts';

const ROUNDS = 3 * FUZZ_SCALE;
const ROUND_MS = 200_000;
const HANDLES = ['Lexi', 'Rook', 'Wren', 'Merlin'];
/** The last is the Amiga's word, so no game takes longer. */
const GUESSES = ['gleam', 'hedge', 'sedge', 'wedge', 'ledge'];

/** What a caller's screen has shown as kept. */
interface Shown {
  scores: number[];
  /** Undefined between games. */
  guesses: string[] | undefined;
}

async function startOrResume(caller: Emulator, shown: Shown) {
  if (shown.guesses) {
    // The kill may have come before the secret was chosen.
    const screen = await caller.press(
      'r',
      new RegExp(`Turn ${shown.guesses.length + 1} of|Your secret word`),
    );
    if (screen.includes('Your secret word')) await caller.press('gleam{enter}', 'Your guess?');
    return;
  }
  await caller.press('p', 'Do you want hints?');
  await caller.press('n', 'Your secret word?');
  await caller.press('gleam{enter}', 'Your guess?');
  shown.guesses = [];
}

async function backToTitle(caller: Emulator) {
  let screen = await caller.press('q', /A high score!|Instructions/);
  if (screen.includes('A high score!')) screen = await caller.press('h', 'You are number');
  if (screen.includes('You are number')) await caller.press('q', 'Instructions');
}

/** Plays game after game, as fast as the screen answers, until the line drops. */
async function play(caller: Emulator, shown: Shown, moved: () => void) {
  const result = /You +(\d+) =/;
  for (;;) {
    await startOrResume(caller, shown);
    while (shown.guesses) {
      const guesses = GUESSES.slice(0, shown.guesses.length + 1);
      const next = new RegExp(`Turn ${guesses.length + 1} of|${result.source}`);
      const score = result.exec(await caller.press(`${guesses.at(-1)}{enter}`, next))?.[1];
      if (score) shown.scores.push(Number(score));
      shown.guesses = score ? undefined : guesses;
      moved();
    }
    await backToTitle(caller);
  }
}

function storedFor(ask: ReturnType<typeof copyOfDatabase>, handle: string): Shown {
  const theirs = `account_id = (SELECT id FROM accounts WHERE handle = '${handle}')`;
  const [id] = ask(`SELECT match_id FROM seats WHERE slot = 'wordo solo' AND ${theirs}`);
  const words = ask(
    `SELECT move ->> 'word' FROM moves WHERE match_id = ${id ?? 0} AND seat = 0 ORDER BY number`,
  ) as string[];
  const scores = ask(`SELECT score FROM results WHERE ${theirs} ORDER BY id`) as number[];
  return { scores, guesses: id === undefined ? undefined : words.slice(1) };
}

/** The store may be ahead of the screen, by the move that was on its way. */
function expectNothingLost(stored: Shown, shown: Shown) {
  expect(stored.scores.slice(0, shown.scores.length)).toEqual(shown.scores);
  if (shown.guesses && stored.scores.length === shown.scores.length) {
    expect(stored.guesses?.slice(0, shown.guesses.length)).toEqual(shown.guesses);
  }
}

test(
  `no move or score that was shown is lost to ${ROUNDS} kill -9s`,
  { timeout: ROUNDS * ROUND_MS },
  async (context) => {
    useRealDisk();
    const folder = dataFolder(WORDO_WORDS);
    writeFileSync(
      join(folder, 'wordhall.toml'),
      '[limits]\nkeys_per_second = 100000\nwork_ms_per_second = 1000\ngames_per_hour = 100000',
    );
    await usedBoard(folder, ...HANDLES);
    const shown: Shown[] = HANDLES.map(() => ({ scores: [], guesses: undefined }));
    let moves = 0;

    for (const movesToKill of fc.sample(fc.noBias(fc.integer({ min: 10, max: 60 })), fuzzing(3))) {
      const server = await startServer(folder);
      const callers = HANDLES.map(() => server.dial());
      await Promise.all(
        callers.map((caller, seat) => logIn(caller, HANDLES[seat]).then(() => openWordo(caller))),
      );
      const lastMove = moves + movesToKill;
      const moved = () => void (++moves === lastMove && server.child.kill('SIGKILL'));
      await Promise.all(
        callers.map((caller, seat) =>
          play(caller, shown[seat], moved).catch((error) => {
            if (!caller.isClosed || !server.child.killed) throw error;
          }),
        ),
      );
      await server.stop('SIGKILL');

      const ask = copyOfDatabase(folder);
      expect(ask('PRAGMA integrity_check')).toEqual(['ok']);
      HANDLES.forEach((handle, seat) => {
        const stored = storedFor(ask, handle);
        expectNothingLost(stored, shown[seat]);
        shown[seat] = stored;
      });
    }
    const games = shown.flatMap(({ scores }) => scores).length;
    expect(games).toBeGreaterThan(0);
    await context.annotate(`${moves} moves, ${games} finished games`);
  },
);

test(
  `no dictionary or edit is lost to ${ROUNDS} kill -9s during the sysop's Save`,
  { timeout: ROUNDS * ROUND_MS },
  async () => {
    useRealDisk();
    const folder = await usedBoard(dataFolder(manyLines(20_000).trimEnd().split('\n')));
    const dictionary = () => readFileSync(join(folder, 'dict.txt'), 'utf8');
    const delays = fc.sample(fc.noBias(fc.nat(20)), fuzzing(3));
    let cutShort = 0;
    let expected = dictionary();

    async function openEditor() {
      const server = await startServer(folder);
      const sysop = server.dial();
      await logIn(sysop, 'sysop', server.sysopPassword());
      await sysop.press('sd', '8  Exit');
      return { server, sysop };
    }

    // A kill can come too late on a busy machine, so the rounds go on, with no delay, until one has not.
    for (let round = 0; round < delays.length || (cutShort === 0 && round < delays.length + 10); round++) {
      const word = `ox${[...String(round)].map((digit) => 'abcdefghij'[Number(digit)]).join('')}`;
      const { server, sysop } = await openEditor();
      await sysop.press(`1${word}{enter}11a beast{enter}c`, 'Is this right?');
      await sysop.press('y', `Added ${word.toUpperCase()}`);
      const watcher = watch(folder);
      const isKilled = new Promise((resolve) =>
        watcher.on('change', (_, name) => {
          if (name !== 'dict.txt.tmp') return;
          watcher.close();
          resolve(
            round < delays.length
              ? sleep(delays[round]).then(() => server.stop('SIGKILL'))
              : server.stop('SIGKILL'),
          );
        }),
      );
      sysop.type('6');
      await isKilled;
      await sysop.hungUp();
      if (!sysop.text.includes('Saved')) cutShort++;

      const old = expected;
      expected += `${word}\tnoun\tcommon\ta beast\n`;
      expect([old, expected].includes(dictionary())).toBe(true);
      const next = await openEditor();
      await next.sysop.press('6', /Saved [\d,]+ words|nothing new to save/);
      expect(dictionary() === expected).toBe(true);
      await next.server.stop();
    }
    expect(cutShort, 'kills that landed between the first write and the end of a Save').toBeGreaterThan(0);
  },
);
