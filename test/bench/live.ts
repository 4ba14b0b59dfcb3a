import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deal } from '../../doors/lettrix/deal.ts';
import { STANDARD } from '../../doors/lettrix/game.ts';
import { seededRandom } from '../../src/system/random.ts';
import { openLibrary } from '../../src/dictionary/open.ts';
import { connect } from '../../src/store/connect.ts';
import { databaseFile } from '../../src/store/store.ts';
import { openTables } from '../../src/store/tables.ts';
import { installed } from '../../src/system/install.ts';
import { Emulator } from '../support/emulator.ts';

const ROUNDS = 18;
const GAMES = 200;
const MOVES = 40;

function callDoor(board: string, handle: string, number: number) {
  const node = join(board, handle);
  mkdirSync(node);
  writeFileSync(
    join(node, 'DOOR32.SYS'),
    `0\n-1\n38400\nBench\n${number}\n${handle}\n${handle}\n10\n60\n1\n1\n`,
  );
  const door = spawn(process.execPath, [installed('dist', 'wordhall.js'), 'door', node, '--data', board]);
  const caller = new Emulator((bytes) => door.stdin.write(bytes), { charset: 'cp437' });
  door.stdout.on('data', (bytes) => caller.receive(bytes));
  return Object.assign(caller, { hangUp: () => (door.stdin.end(), once(door, 'close')) });
}

/** From one player's Enter until the other's screen shows it, in milliseconds. */
async function timeMoves(board: string, guesses: readonly string[]): Promise<number[]> {
  const [rook, wren] = [callDoor(board, 'Rook', 1), callDoor(board, 'Wren', 2)];
  await rook.press('mw', 'Waiting for another');
  await wren.press('m', 'Wordo 1/2');
  await wren.press('1zebra{enter}', 'You: ZEBRA');
  await rook.sees('is ready');
  await rook.press('youth{enter}', 'Turn 1 of');
  await wren.sees('Turn 1 of');
  const times: number[] = [];
  const timed = async (from: Emulator, word: string, to: Emulator, shown: string) => {
    // So that moves fall anywhere between two polls.
    await sleep(100 * Math.random());
    const start = performance.now();
    from.type(`${word}{enter}`);
    await to.sees(shown);
    times.push(performance.now() - start);
  };
  for (const [turn, word] of guesses.entries()) {
    await timed(rook, word, wren, 'is ready');
    await timed(wren, word, rook, `Turn ${turn + 2} of`);
  }
  await Promise.all([rook.hangUp(), wren.hangUp()]);
  return times.sort((one, other) => one - other);
}

/** Microseconds for each move of many Lettrix games, committed a round at a time as a busy server does. */
function timeWrites(board: string, puzzle: ReturnType<typeof deal>) {
  const db = connect(databaseFile(board));
  const { matches } = openTables(db);
  const terms = { door: 'lettrix', mode: 'solo', name: '', day: '', ranking: 'score' } as const;
  const saved = { version: 1, state: JSON.stringify(puzzle) };
  const ids = Array.from({ length: GAMES }, (_, index) =>
    matches.beginSolo(terms, saved, { accountId: 100 + index, name: '', address: '' }, 0, []),
  );
  db.commit();
  const words = [...puzzle.words.common, ...puzzle.words.rare];
  const ways = {
    append: (id: number, move: number) =>
      matches.append(id, move, [{ seat: 0, at: move, move: JSON.stringify({ word: words[move] }) }]),
    whole: (id: number, move: number) =>
      db.change(
        'UPDATE matches SET puzzle = ? WHERE id = ?',
        JSON.stringify({ ...puzzle, found: words.slice(0, move + 1) }),
        id,
      ),
  };
  const spent = { append: 0, whole: 0 };
  for (let move = 0; move < MOVES; move++) {
    for (const way of ['append', 'whole'] as const) {
      const start = performance.now();
      for (const id of ids) ways[way](id, move);
      db.commit();
      spent[way] += (1000 * (performance.now() - start)) / (GAMES * MOVES);
    }
  }
  db.close();
  return spent;
}

export async function benchLive(): Promise<void> {
  const board = mkdtempSync(join(tmpdir(), 'wordhall-'));
  try {
    const library = openLibrary(board);
    const words = await library.main();
    await library.close();
    const times = await timeMoves(board, words.wordsOfLength(5, 'common').slice(0, ROUNDS));
    console.log(`Live: ${times.length} moves between two door processes, with no server`);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)!].map((time) => time.toFixed(0));
    console.log(`  to the other screen: median ${median} ms, slowest ${slowest} ms  (target 250 ms or less)`);
    const { append, whole } = timeWrites(board, deal(words, STANDARD, seededRandom('bench')));
    const ratio = (append / whole).toFixed(2);
    console.log(
      `  appending a move: ${append.toFixed(0)} us, ${ratio}x storing the whole game  (target under 1x)`,
    );
  } finally {
    rmSync(board, { recursive: true, force: true });
  }
}
