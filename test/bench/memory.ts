import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { connect } from '../../src/store/connect.ts';
import { databaseFile } from '../../src/store/store.ts';
import { installed } from '../../src/system/install.ts';
import { Screen } from './load/screen.ts';

const DATABASE_MB = Number(process.env.BENCH_DATABASE_MB ?? 385);
const TARGET_MB = 200;
const EDITOR_TARGET_MB = 250;
const RESULTS_AT_ONCE = 20_000;

/** Solo results of 20,000 accounts. A third are Text Twist's, whose list has no limit. */
const ADD_RESULTS = `
  WITH RECURSIVE numbers (n) AS (SELECT CAST(?1 AS INTEGER) UNION ALL SELECT n + 1 FROM numbers WHERE n < ?2)
  INSERT INTO results (door, mode, game, account_id, name, score, won, detail, share, day, listed, on_time)
  SELECT CASE n % 3 WHEN 0 THEN 'wordo' WHEN 1 THEN 'lettrix' ELSE 'twist' END, 'solo', hex(randomblob(16)),
    n / 100 % 20000, 'Caller ' || (n / 100 % 20000), 51 + n * 7919 % 400, n % 2, (n % 12) || ' levels', '',
    date('2016-01-01', (n / 550) || ' days'), 1, 0
  FROM numbers`;

const megabytesOf = (file: string) => Math.round(statSync(file).size / 2 ** 20);

function fillDatabase(folder: string): number {
  mkdirSync(folder);
  const db = connect(databaseFile(folder));
  let results = 0;
  while (
    db.count('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') <
    DATABASE_MB * 2 ** 20
  ) {
    db.change(ADD_RESULTS, results + 1, (results += RESULTS_AT_ONCE));
    db.commit();
  }
  db.execute('PRAGMA wal_checkpoint(TRUNCATE)');
  db.close();
  return results;
}

/** Node's arguments for a command that writes its peak RSS to descriptor 3 as it ends. */
function probed(folder: string, args: string[]): string[] {
  const probe = pathToFileURL(installed('test', 'bench', 'peak.js')).href;
  return ['--import', probe, installed('dist', 'wordhall.js'), ...args, '--data', folder];
}

function report(label: string, peakKb: unknown, start: number): void {
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const peak = Math.round(Number(peakKb) / 1024);
  console.log(`  ${label.padEnd(36)} ${String(peak).padStart(5)} MB ${seconds.padStart(6)} s`);
}

function run(folder: string, args: string[]): unknown {
  const { status, output } = spawnSync(process.execPath, probed(folder, args), {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed`);
  return output[3];
}

/** The whole command, in a process of its own. */
function measure(folder: string, args: string[], label = args.join(' ')): void {
  const start = performance.now();
  report(label, run(folder, args), start);
}

/** Agrees to the server's echo, and names a CP437 terminal. */
const HELLO = '\xff\xfd\x01\xff\xfd\x03\xff\xfb\x18\xff\xfa\x18\0ansi\xff\xf0';
const EDITOR = 'Dictionary maintenance';

/** A telnet call that has reached the sysop's menu. */
async function callAsSysop(port: number, password: string) {
  const socket = createConnection({ host: '127.0.0.1', port });
  const screen = new Screen();
  socket.on('data', (bytes) => screen.receive(bytes, bytes.length));
  socket.setTimeout(60_000, () => socket.destroy(new Error(`Stuck at:\n${String(screen)}`)));
  async function press(keys: string, wanted: string): Promise<void> {
    socket.write(keys, 'latin1');
    while (!screen.has(wanted)) await once(socket, 'data');
  }
  await press(`${HELLO}Sysop\r${password}\r`, 'Main menu');
  await press('s', "Sysop's menu");
  return { press, hangUp: () => socket.destroy() };
}

type Visit = (call: () => ReturnType<typeof callAsSysop>, folder: string) => Promise<void>;

/** Each begins on a board with the shipped dictionary, already indexed. */
const VISITS: Readonly<Record<string, Visit>> = {
  async 'the menu alone'(call) {
    await call();
  },
  async 'delete a word and save'(call) {
    const { press } = await call();
    await press('d', EDITOR);
    await press('2ledge\ry6', 'Saved');
  },
  async 'ten sorts, then 16 hang-ups'(call) {
    const first = await call();
    await first.press('d', EDITOR);
    await first.press(`2ledge\ry${'5'.repeat(10)}8k`, 'Kept');
    first.hangUp();
    for (let times = 0; times < 16; times++) {
      const { press, hangUp } = await call();
      await press('d', 'Opening the dictionary');
      hangUp();
    }
    await (await call()).press('d', EDITOR);
  },
  async 'load a list of every word and save'(call) {
    const { press } = await call();
    await press('d', EDITOR);
    await press('7\r', 'Replace your working copy');
    await press('y6', 'Saved');
  },
  async 'update from 1.0.0 and save'(call, folder) {
    const { press } = await call();
    const first = brotliDecompressSync(readFileSync(installed('data', 'releases', '1.0.0.txt.br')));
    writeFileSync(join(folder, 'dict.txt'), first);
    await press('d', EDITOR);
    await press('u', 'Bring this into');
    await press('y6', 'Saved');
  },
};

async function measureVisit(folder: string, label: string, visit: Visit): Promise<void> {
  mkdirSync(folder);
  run(folder, ['dict', 'show', 'ledge']);
  const words = readFileSync(join(folder, 'dict.txt'), 'utf8').replace(/\t.*/g, '');
  writeFileSync(join(folder, 'all.txt'), words.slice(words.lastIndexOf('#')).replace(/.*\n/, ''));
  const server = spawn(
    process.execPath,
    probed(folder, ['serve', '--port', '0', '--max-per-address', '99']),
    {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  const peakKb = text(server.stdio[3] as Readable);
  const [greeting] = await once(server.stdout!, 'data');
  const port = Number(/listening on \S+:(\d+)/.exec(greeting)![1]);
  const password = readFileSync(join(folder, 'sysop-password.txt'), 'utf8').trim();
  const start = performance.now();
  try {
    await visit(() => callAsSysop(port, password), folder);
  } finally {
    server.kill();
  }
  report(label, await peakKb, start);
}

export async function benchMemory(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'wordhall-bench-'));
  try {
    console.log(`Peak memory of a server in the dictionary editor (target under ${EDITOR_TARGET_MB} MB)`);
    for (const [label, visit] of Object.entries(VISITS))
      await measureVisit(join(scratch, label), label, visit);

    const [board, restored, backup] = ['board', 'restored', 'board.backup'].map((name) =>
      join(scratch, name),
    );
    const results = fillDatabase(board);
    console.log(
      `Peak memory: ${results} results in ${megabytesOf(databaseFile(board))} MB (target under ${TARGET_MB} MB)`,
    );
    measure(board, ['backup', backup], 'backup');
    measure(restored, ['restore', backup], 'restore');
    measure(restored, ['scores']);
    measure(restored, ['scores', '--json']);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
