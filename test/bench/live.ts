import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installed } from '../../src/system/install.ts';
import { Emulator } from '../support/emulator.ts';
import { dropFile, indexDictionary, inScratchFolder, report } from './support.ts';

const ROUNDS = 18;

function callDoor(board: string, handle: string, number: number) {
  const node = join(board, handle);
  mkdirSync(node);
  writeFileSync(join(node, 'DOOR32.SYS'), dropFile(handle, number));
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
  return times;
}

export function benchLive(): Promise<void> {
  return inScratchFolder(async (board) => {
    const words = await indexDictionary(board);
    const times = await timeMoves(board, words.wordsOfLength(5, 'common').slice(0, ROUNDS));
    report(`A live move between two doors, slowest of ${times.length}`, Math.max(...times), 'ms', 250);
  });
}
