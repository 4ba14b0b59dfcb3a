import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installed } from '../../src/system/install.ts';

const ROUNDS = 21;
const DOOR32 = '0\n-1\n38400\nBench\n1\nRook\nRook\n10\n60\n1\n1\n';
/** NODE_OPTIONS or extra certificates would slow the bare start, and so flatter the door. */
const ENVIRONMENT = { PATH: process.env.PATH };

interface Goal {
  readonly name: string;
  /** Typed ahead from the main menu, so that no time goes on the caller. */
  readonly keys: string;
  readonly shows: string;
  readonly target: number;
  readonly toml?: string;
}

const GOALS: readonly Goal[] = [
  { name: 'first screen', keys: '', shows: 'Goodbye', target: 4 },
  {
    name: '  with wordhall.toml',
    keys: '',
    shows: 'Goodbye',
    target: 4,
    toml: '[door]\nsysop_level = 100\n',
  },
  {
    name: '  with a time zone',
    keys: '',
    shows: 'Goodbye',
    target: 4,
    toml: '[board]\ntime_zone = "Europe/Oslo"\n',
  },
  { name: "Wordo's board", keys: 'wpn1', shows: 'Your guess?', target: 6 },
  { name: "Lettrix's board", keys: 'lp', shows: 'Try word', target: 6 },
  { name: "Text Twist's board", keys: 'tp', shows: 'Recall', target: 6 },
];

async function bareStart(): Promise<number> {
  const start = performance.now();
  await once(spawn(process.execPath, ['-e', '0'], { env: ENVIRONMENT }), 'exit');
  return performance.now() - start;
}

function makeBoard(folder: string, { toml }: Goal): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'DOOR32.SYS'), DOOR32);
  if (toml !== undefined) writeFileSync(join(folder, 'wordhall.toml'), toml);
  return folder;
}

/** A new `bbs` makes a new caller, who has no game to resume. */
async function timeToReach({ name, keys, shows }: Goal, board: string, bbs: string): Promise<number> {
  const command = [installed('dist', 'wordhall.js'), 'door', board, '--data', board, '--bbs', bbs];
  const start = performance.now();
  const door = spawn(process.execPath, command, {
    env: ENVIRONMENT,
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 30_000,
  });
  let screen = '';
  let elapsed: number | undefined;
  door.stdin.write(keys);
  door.stdout.on('data', (bytes: Buffer) => {
    screen += bytes.toString('latin1');
    if (elapsed !== undefined || !screen.includes(shows)) return;
    elapsed = performance.now() - start;
    door.stdin.end();
  });
  await once(door, 'close');
  if (elapsed === undefined) throw new Error(`The door never showed "${shows}" for ${name}.`);
  return elapsed;
}

function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

function report(bare: readonly number[], times: readonly (readonly number[])[]): void {
  const row = (name: string, values: readonly number[]): string => {
    const figures = [median, (all: readonly number[]) => Math.min(...all)].map(
      (figure) =>
        `${figure(values).toFixed(0).padStart(6)} ms ${(figure(values) / figure(bare)).toFixed(1)}x`,
    );
    return `  ${name.padEnd(20)}${figures.join('')}`;
  };
  console.log(`Door: a new process for a new caller, over pipes, shipped dictionary, ${ROUNDS} rounds`);
  console.log(`${'median'.padStart(36)}${'fastest'.padStart(14)}`);
  console.log(row('node -e 0', bare));
  GOALS.forEach(({ name, target }, index) =>
    console.log(`${row(name, times[index])}  (target ${target}x or less)`),
  );
}

export async function benchDoor(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-'));
  const bare: number[] = [];
  const times = GOALS.map((): number[] => []);
  try {
    const boards = GOALS.map((goal, index) => makeBoard(join(folder, `${index}`), goal));
    // A board's very first call also makes the database and the dictionary's index.
    for (const [index, goal] of GOALS.entries()) await timeToReach(goal, boards[index], 'first');
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(await bareStart());
      for (const [index, goal] of GOALS.entries())
        times[index].push(await timeToReach(goal, boards[index], `${round}`));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  report(bare, times);
}
