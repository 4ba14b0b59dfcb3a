import { readFileSync, statSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDictionaryFile, replaceDictionaryFile } from '../../src/dictionary/backup.ts';
import { openLibrary } from '../../src/dictionary/open.ts';
import { installed } from '../../src/system/install.ts';
import { Problem } from '../../src/system/problem.ts';
import { dataFolder } from './edit/harness.ts';

const INDEX = 'cache/dict.txt.index';

describe('first use', () => {
  it('copies the shipped dictionaries once, though several start together, and spares the sysop’s', async () => {
    const folder = dataFolder({ 'dictionaries/everyday.txt': 'mine' });
    const libraries = Array.from({ length: 4 }, () => folder.library());
    const lexicons = await Promise.all(libraries.map((library) => library.main()));

    expect(lexicons.map((lexicon) => lexicon.entry('ledge')?.word)).toEqual(Array(4).fill('ledge'));
    expect(await libraries[0].main()).toBe(lexicons[0]);
    const copied = folder.read('dict.txt').replace(/^# shipped edition.*\n/m, '');
    expect(copied === readFileSync(installed('data', 'dict.txt'), 'utf8')).toBe(true);
    expect(await libraries[0].alternatives()).toEqual(['everyday', 'expert']);
    expect(await libraries[0].hasUpdate()).toBe(false);
    expect(folder.read('dictionaries/everyday.txt')).toBe('mine');
  });

  it('serves the shipped words when the data folder cannot be made', async () => {
    const library = openLibrary(dataFolder({ blocker: '' }).path('blocker/data'));
    expect((await library.main()).entry('ledge')?.word).toBe('ledge');
    expect(await library.alternatives()).toContain('everyday');
  });
});

describe('the main dictionary', () => {
  it('is one shared lexicon until the file changes, even to the same size and date', async () => {
    const folder = dataFolder({ 'dict.txt': 'ledge' });
    utimesSync(folder.path('dict.txt'), 1000, 1000);
    const library = folder.library();
    const [first, second] = await Promise.all([library.main(), library.main()]);
    expect(second).toBe(first);

    folder.write('dict.txt', 'wedge');
    utimesSync(folder.path('dict.txt'), 1000, 1000);
    expect((await library.main()).wordsOfLength(5, 'rare')).toEqual(['wedge']);
    expect(first.wordsOfLength(5, 'rare')).toEqual(['ledge']);
  });

  it('comes from the cache in the next process, and a damaged cache is rebuilt', async () => {
    const folder = dataFolder({ 'dict.txt': 'ledge' });
    await folder.library().main();
    const good = readFileSync(folder.path(INDEX));
    const { ino } = statSync(folder.path(INDEX));
    await folder.library().main();
    expect(statSync(folder.path(INDEX)).ino).toBe(ino);

    folder.write(INDEX, Buffer.from(good.toString('latin1').replace('ledge', 'wedge'), 'latin1'));
    expect((await folder.library().main()).wordsOfLength(5, 'rare')).toEqual(['ledge']);
    expect(readFileSync(folder.path(INDEX))).toEqual(good);
  });

  it('needs no cache', async () => {
    const library = dataFolder({ 'dict.txt': 'ledge', cache: 'a file in the way' }).library();
    expect((await library.main()).size).toBe(1);
  });

  it('keeps its last good version through a bad edit, and logs the cause once', async () => {
    const folder = dataFolder({ 'dict.txt': 'ledge' });
    const causes: unknown[] = [];
    const library = folder.library({ write: (_, fields) => causes.push(fields?.cause) });
    await library.main();
    folder.write('dict.txt', 'ox\nwedge\tnuon\trare');
    for (const asker of [library, library, folder.library()])
      expect((await asker.main()).entry('ledge')).toBeDefined();
    expect(causes).toEqual([expect.stringContaining('dict.txt: line 2: "nuon"')]);

    folder.write('dict.txt', 'wedge');
    expect((await library.main()).entry('wedge')).toBeDefined();
  });

  it.each(['', '# wordhall dictionary 1\n'])('counts as unreadable when emptied to %j', async (content) => {
    const folder = dataFolder({ 'dict.txt': 'ledge' });
    await folder.library().main();
    folder.write('dict.txt', content);
    const causes: unknown[] = [];
    const library = folder.library({ write: (_, fields) => causes.push(fields?.cause) });
    expect([(await library.main()).size, causes]).toEqual([1, ['dict.txt: it holds no words']]);
  });

  it('is a problem when there has never been a good version', async () => {
    await expect(dataFolder({ 'dict.txt': '# wordhall dictionary 2' }).library().main()).rejects.toThrow(
      Problem,
    );
  });
});

describe('alternatives', () => {
  it('are opened by their listed names only', async () => {
    const files = {
      'dict.txt': 'ledge',
      'dictionaries/kids.csv': 'CAT\r\nDOG',
      'dictionaries/kids.txt': 'ox',
      'dictionaries/.swap.txt': 'no',
      'dictionaries/more.txt/x': '',
    };
    const library = dataFolder(files).library();
    expect(await library.alternatives()).toEqual(['kids', 'kids.txt']);
    expect((await library.alternative('kids')).wordsOfLength(3, 'common')).toEqual(['cat', 'dog']);
    await expect(library.alternative('../dict')).rejects.toThrow('no dictionary of that name');
  });
});

describe('backing up', () => {
  it('reads and replaces the file byte for byte, keeping the previous one', async () => {
    const folder = dataFolder({ 'dict.txt': 'ledge' });
    await replaceDictionaryFile(folder.root, Buffer.from('# mine\r\nWEDGE'));
    expect(String(await readDictionaryFile(folder.root))).toBe('# mine\r\nWEDGE');
    expect(folder.read('dict.previous.txt')).toBe('ledge');
  });
});
