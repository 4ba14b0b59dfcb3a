import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../../src/system/install.ts';
import { dropFile, indexDictionary, inScratchFolder, percentile, report } from './support.ts';

const ROUNDS = 15;
const MOST_TIMES_BARE = 7;
/** The last item of the main menu. */
const SHOWS = 'Goodbye';
/** NODE_OPTIONS or extra certificates would slow the bare start, and so flatter the door. */
const ENVIRONMENT = { PATH: process.env.PATH };

async function timeBareStart(): Promise<number> {
  const start = performance.now();
  await once(spawn(process.execPath, ['-e', '0'], { env: ENVIRONMENT }), 'exit');
  return performance.now() - start;
}

/** A new `bbs` makes a new caller. */
async function timeFirstScreen(board: string, bbs: string): Promise<number> {
  const command = [installed('dist', 'wordhall.js'), 'door', board, '--data', board, '--bbs', bbs];
  const start = performance.now();
  const door = spawn(process.execPath, command, {
    env: ENVIRONMENT,
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 30_000,
  });
  let screen = '';
  let elapsed: number | undefined;
  door.stdout.on('data', (bytes: Buffer) => {
    screen += bytes.toString('latin1');
    if (elapsed !== undefined || !screen.includes(SHOWS)) return;
    elapsed = performance.now() - start;
    door.stdin.end();
  });
  await once(door, 'close');
  if (elapsed === undefined) throw new Error(`The door never showed "${SHOWS}".`);
  return elapsed;
}

export function benchDoor(): Promise<void> {
  return inScratchFolder(async (board) => {
    writeFileSync(join(board, 'DOOR32.SYS'), dropFile('Rook'));
    await indexDictionary(board);
    // The first call also makes the database.
    await timeFirstScreen(board, 'first');
    const [bares, doors]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      bares.push(await timeBareStart());
      doors.push(await timeFirstScreen(board, `${round}`));
    }
    const [bare, door] = [percentile(bares, 0.5), percentile(doors, 0.5)];
    console.log(`A door's first screen: ${door.toFixed(0)} ms; node -e 0: ${bare.toFixed(0)} ms`);
    report("A door's first screen, against a bare Node start", door / bare, 'times', MOST_TIMES_BARE);
  });
}
