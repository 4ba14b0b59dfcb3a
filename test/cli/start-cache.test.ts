import {
  chmodSync,
  chownSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { privateFolder, readStartCache, writeStartCache } from '../../src/cli/start-cache.ts';
import { dataFolder } from '../support/folders.ts';

const USER = process.geteuid!();
const NAME = `wordhall-cache-${USER}`;
const CACHE = { code: Buffer.from('some compiled code'), frames: Buffer.from('[]') };

function folderOfMode(path: string, mode: number): string {
  mkdirSync(path);
  chmodSync(path, mode);
  return path;
}

describe("the start cache's folder", () => {
  it.each([0o700, 0o755, 0o1777])('is made in a folder of mode %i', (mode) => {
    const temporary = folderOfMode(join(dataFolder(), 'temp'), mode);
    expect(privateFolder(temporary)).toBe(join(realpathSync(temporary), NAME));
  });

  it.each<[string, (temporary: string) => unknown]>([
    ['its group can write there', (temporary) => folderOfMode(join(temporary, NAME), 0o770)],
    ['anyone can write there', (temporary) => folderOfMode(join(temporary, NAME), 0o1707)],
    ['it is a link', (temporary) => symlinkSync(dataFolder(), join(temporary, NAME))],
    ['it is a file', (temporary) => writeFileSync(join(temporary, NAME), '')],
    ['others could replace it', (temporary) => chmodSync(temporary, 0o777)],
    ['others could replace its parent', (temporary) => chmodSync(join(temporary, '..'), 0o770)],
  ])('is not used when %s', (_, spoil) => {
    const temporary = folderOfMode(join(dataFolder(), 'temp'), 0o700);
    spoil(temporary);
    expect(privateFolder(temporary)).toBeUndefined();
  });

  it.runIf(USER === 0).each([NAME, '.'])("is not used when %s is another user's", (name) => {
    const temporary = dataFolder();
    folderOfMode(join(temporary, NAME), 0o700);
    chownSync(join(temporary, name), 65534, 65534);
    expect(privateFolder(temporary)).toBeUndefined();
  });
});

describe("the start cache's file", () => {
  it('reads back whole, and as nothing once any byte is changed or it is cut short', () => {
    const file = join(dataFolder(), 'cache');
    writeStartCache(file, CACHE);
    expect(readStartCache(file)).toEqual(CACHE);
    const good = readFileSync(file);
    fc.assert(
      fc.property(fc.nat(good.length - 1), fc.integer({ min: 1, max: 255 }), (place, change) => {
        const changed = good.map((byte, index) => (index === place ? byte ^ change : byte));
        for (const damaged of [changed, good.subarray(0, place)]) {
          writeFileSync(file, damaged);
          expect(readStartCache(file)).toBeUndefined();
        }
      }),
    );
  });

  it('is done without where it cannot be written', () => {
    const file = join(dataFolder(), 'gone', 'cache');
    writeStartCache(file, CACHE);
    expect(readStartCache(file)).toBeUndefined();
  });

  it('is kept for the eight newest builds', () => {
    const folder = dataFolder();
    for (const name of '0123456789') {
      writeStartCache(join(folder, name), CACHE);
      utimesSync(join(folder, name), 0, Number(name));
    }
    expect(readdirSync(folder).sort().join('')).toBe('23456789');
  });
});
