import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connect } from '../../src/store/connect.ts';
import { databaseFile } from '../../src/store/store.ts';
import { installed } from '../../src/system/install.ts';

const DATABASE_MB = Number(process.env.BENCH_DATABASE_MB ?? 385);
const TARGET_MB = 200;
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

/** The whole command, in a process of its own. */
function measure(folder: string, args: string[], label = args.join(' ')): void {
  const probe = pathToFileURL(installed('test', 'bench', 'peak.js')).href;
  const command = ['--import', probe, installed('dist', 'wordhall.js'), ...args, '--data', folder];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, command, {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error(`${label} failed`);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const peak = Math.round(Number(output[3]) / 1024);
  console.log(`  ${label.padEnd(14)} ${String(peak).padStart(5)} MB ${seconds.padStart(6)} s`);
}

export async function benchMemory(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'wordhall-bench-'));
  try {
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
