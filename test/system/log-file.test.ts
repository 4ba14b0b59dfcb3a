import { appendFileSync, readdirSync, rmSync, statSync, writeFileSync, promises } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LogFile } from '../../src/system/log-file.ts';
import { logOf } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';

const LIMIT_KB = 16;

function bytesIn(folder: string): number {
  const logs = join(folder, 'logs');
  return readdirSync(logs).reduce((sum, name) => sum + statSync(join(logs, name)).size, 0);
}

test('stays within its limit, and keeps the newest entries in order', async () => {
  const folder = dataFolder();
  const log = new LogFile(folder, LIMIT_KB);
  for (let number = 1; number <= 300; number++) {
    log.write('call', { number, name: '語'.repeat(30) });
    await log.flush();
    expect(bytesIn(folder)).toBeLessThanOrEqual(LIMIT_KB * 1024);
  }
  expect(readdirSync(join(folder, 'logs'))).toEqual(['wordhall.log', 'wordhall.log.1']);
  const numbers = (await log.recent(30)).map(({ number }) => number);
  expect(numbers).toEqual(Array.from({ length: 30 }, (_, age) => 300 - age));
});

test('stays within its limit through a burst and a huge value', async () => {
  const folder = dataFolder();
  const log = new LogFile(folder, LIMIT_KB);
  log.write('error', { cause: 'x'.repeat(1_000_000) });
  for (let line = 0; line < 10_000; line++) log.write('call');
  expect((await log.recent(10_000)).at(-1)?.cause).toHaveLength(2000);
  expect(bytesIn(folder)).toBeLessThanOrEqual(LIMIT_KB * 1024);
});

test('takes whole lines from several writers', async () => {
  const folder = dataFolder();
  const logs = Array.from({ length: 8 }, () => new LogFile(folder, 1024));
  await Promise.all(
    logs.map(async (log) => {
      for (let line = 0; line < 20; line++) {
        log.write('call');
        await log.flush();
      }
    }),
  );
  expect(await logs[0].recent(1000)).toHaveLength(160);
});

test('writes any text as one line that a terminal will only print', async () => {
  const folder = dataFolder();
  const log = new LogFile(folder, 1024);
  const names = [
    '"}\n{"time":"now","event":"forged"}',
    '\x1b[2J\x9b2J\x7f\u2028\u202e\ud800',
    ...fc.sample(fc.string({ unit: 'binary' }), { seed: 6, numRuns: 200 }),
  ];
  for (const name of names) log.write('call', { name });
  expect((await log.recent(1000)).map(({ name }) => name).reverse()).toEqual(names);
  expect(logOf(folder)).toMatch(/^[ -~\n]+$/);
});

test('loses only the line that a full disk cut short', async () => {
  const folder = dataFolder();
  const log = new LogFile(folder, LIMIT_KB);
  log.write('before');
  await log.flush();
  appendFileSync(join(folder, 'logs', 'wordhall.log'), '{"time":"2026-');
  log.write('after');
  expect((await log.recent(10)).map(({ event }) => event)).toEqual(['after', 'before']);
});

test('drops what it cannot write, and goes on when it can', async () => {
  const folder = dataFolder();
  const log = new LogFile(folder, LIMIT_KB);
  writeFileSync(join(folder, 'logs'), 'in the way');
  log.write('dropped');
  await log.flush();
  rmSync(join(folder, 'logs'));
  log.write('kept');
  expect((await log.recent(10)).map(({ event }) => event)).toEqual(['kept']);
});

test('keeps its lines through a moment with no file descriptor left', async () => {
  const log = new LogFile(dataFolder(), 64);
  vi.spyOn(promises, 'open').mockRejectedValueOnce(Object.assign(new Error('too many'), { code: 'EMFILE' }));
  syncBuiltinESMExports();
  onTestFinished(() => (vi.restoreAllMocks(), syncBuiltinESMExports()));
  log.write('first');
  await log.flush();
  log.write('second');
  expect((await log.recent(5)).map(({ event }) => event)).toEqual(['second', 'first']);
});
