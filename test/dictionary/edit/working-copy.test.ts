import {
  appendFileSync,
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DictionaryFile } from '../../../src/dictionary/edit/dictionary-file.ts';
import type { Filter, WorkingCopy } from '../../../src/dictionary/library.ts';
import { entry } from '../samples.ts';
import { dataFolder } from './harness.ts';

const DICTIONARY = 'wedge\tnoun\nrest\tverb\nledge\tnoun\n';
const ALL = { kind: 'all' } as const;

async function setUp(files: Record<string, string> = {}) {
  const folder = dataFolder({ 'dict.txt': DICTIONARY, ...files });
  const library = folder.library();
  return { folder, library, copy: await library.workingCopy(1) };
}

async function listed(copy: WorkingCopy, filter: Filter = ALL) {
  return (await copy.list(filter, 0, 99)).entries.map(({ word }) => word).join(' ');
}

describe('editing', () => {
  it('lists, filters and finds in the sysop’s order', async () => {
    const { copy } = await setUp();
    expect(await copy.list(ALL, 1, 1)).toMatchObject({ total: 3, entries: [{ word: 'rest' }] });
    expect(await listed(copy, { kind: 'type', type: 'verb' })).toBe('rest');
    expect(await listed(copy, { kind: 'substring', text: 'EDG' })).toBe('wedge ledge');
    expect([await copy.positionOf(ALL, 'L'), await copy.positionOf(ALL, 'z')]).toEqual([2, undefined]);
    expect([(await copy.find('REST'))?.type, await copy.find('res')]).toEqual(['verb', undefined]);
  });

  it('reaches new games only when saved, and keeps the previous file', async () => {
    const { folder, copy } = await setUp();
    const elsewhere = folder.library();
    await copy.add(entry('Gaur', 'rare', ' a wild  ox '));
    await copy.modify('rest', entry('nest'));
    await copy.remove('wedge');
    expect(await listed(copy)).toBe('nest ledge gaur');
    expect((await elsewhere.main()).entry('gaur')).toBeUndefined();

    await copy.sort();
    expect(await copy.save('stop')).toEqual({ kind: 'saved', words: 3, merged: false, skipped: [] });
    expect((await elsewhere.main()).entry('gaur')).toEqual(entry('gaur', 'rare', 'a wild ox'));
    expect(await copy.status()).toMatchObject({ words: 3, unsavedChanges: 0 });
    expect(folder.words()).toBe('gaur ledge nest');

    await copy.save('stop');
    expect(folder.read('dict.previous.txt')).toBe(DICTIONARY);
  });

  it('refuses duplicates, absent words and bad fields', async () => {
    const { copy } = await setUp();
    await expect(copy.add(entry('REST'))).rejects.toThrow('already in');
    await expect(copy.modify('wedge', entry('rest'))).rejects.toThrow('already in');
    await expect(copy.remove('ox')).rejects.toThrow('not in');
    await expect(copy.add(entry('o\tx'))).rejects.toThrow('A to Z');
    await expect(copy.add(entry('ox', 'rare', 'x'.repeat(51)))).rejects.toThrow('at most 50');
    expect((await copy.status()).unsavedChanges).toBe(0);
  });

  it('counts what differs, with a new order as one change', async () => {
    const { copy } = await setUp();
    const count = async () => (await copy.status()).unsavedChanges;
    await copy.add(entry('ox'));
    expect(await count()).toBe(1);
    await copy.remove('ox');
    expect(await count()).toBe(0);
    await copy.sort();
    expect(await count()).toBe(1);
    await copy.discard();
    expect([await count(), await listed(copy)]).toEqual([0, 'wedge rest ledge']);
  });
});

describe('drafts', () => {
  it('outlast the call and a half-written line, for their owner alone', async () => {
    const { folder, library, copy } = await setUp();
    await copy.add(entry('ox'));
    await copy.close();
    await expect(copy.status()).rejects.toThrow('closed');
    appendFileSync(folder.path('drafts/1.draft'), '\n123 {"version":1,"ba');
    await (await library.workingCopy(1)).remove('rest');

    expect(await listed(await folder.library().workingCopy(1))).toBe('wedge ledge ox');
    expect((await (await library.workingCopy(1)).status()).damagedSteps).toBe(1);
    expect(await listed(await library.workingCopy(2))).toBe('wedge rest ledge');
  });

  it('stay open for one call when another of the same sysop closes', async () => {
    const { library, copy } = await setUp();
    const twin = await library.workingCopy(1);
    await twin.add(entry('ox'));
    await twin.close();
    expect(await listed(copy)).toBe('wedge rest ledge ox');
  });

  it('are shared by two calls of one sysop', async () => {
    const { folder, copy } = await setUp();
    const twin = await folder.library().workingCopy(1);
    await Promise.all([copy.add(entry('ox')), twin.add(entry('yak'))]);
    await twin.sort();
    await copy.save('stop');
    expect(folder.words()).toBe('ledge ox rest wedge yak');
    expect(await twin.status()).toMatchObject({ words: 5, unsavedChanges: 0 });
  });
});

describe('two sysops', () => {
  it('keep each other’s changes when they save at once', async () => {
    const { folder, copy } = await setUp();
    const other = await folder.library().workingCopy(2);
    await Promise.all([
      copy.add(entry('ox')),
      copy.remove('rest'),
      other.remove('rest'),
      other.remove('wedge'),
    ]);
    const outcomes = await Promise.all([copy.save('stop'), other.save('stop')]);
    expect(outcomes.map((outcome) => outcome.kind === 'saved' && outcome.merged).sort()).toEqual([
      false,
      true,
    ]);
    expect(folder.words()).toBe('ledge ox');
  });

  it.each([
    ['mine', 'puzzle'],
    ['theirs', 'rare'],
  ] as const)('stop at a clash, also after a hang-up, until told that %s wins', async (side, tier) => {
    const { folder, library, copy } = await setUp();
    folder.write('dict.txt', DICTIONARY.replace('verb', 'verb\trare'));
    await copy.modify('rest', entry('rest', 'puzzle'));
    await copy.add(entry('ox'));
    await copy.close();

    const reopened = await library.workingCopy(1);
    expect(await reopened.save('stop')).toEqual({
      kind: 'conflict',
      clashes: { count: 1, examples: ['rest'] },
    });
    expect(folder.words()).toBe('wedge rest ledge');
    await reopened.save(side);
    expect(folder.words()).toBe('wedge rest ledge ox');
    expect((await library.main()).entry('rest')?.tier).toBe(tier);
  });

  it('do not undo a change by changing a word and changing it back', async () => {
    const { folder, copy } = await setUp();
    const rest = (await copy.find('rest'))!;
    await copy.modify('rest', entry('rest', 'rare'));
    await copy.modify('rest', rest);
    folder.write('dict.txt', 'wedge\nledge');
    await copy.save('mine');
    expect(folder.words()).toBe('wedge ledge');
  });
});

describe('loading', () => {
  it('shows what will change, replaces the copy, and can bring the previous dictionary back', async () => {
    const { folder, copy } = await setUp({
      'dictionaries/club.csv': 'ox,noun\nledge,noun\nrest,noun\nox,noun',
    });
    expect(await copy.previewLoad('dictionaries/club.csv')).toMatchObject({
      words: 3,
      added: { count: 1, examples: ['ox'] },
      changed: { count: 1, examples: ['rest'] },
      removed: { count: 1, examples: ['wedge'] },
      skipped: ['1 duplicate (line 4: "ox")'],
    });
    await copy.load('dictionaries/club.csv');
    await copy.save('stop');
    expect(folder.words()).toBe('ox ledge rest');

    await copy.load('dict.previous.txt');
    await copy.save('stop');
    expect(folder.words()).toBe('wedge rest ledge');
  });

  it('takes only a listed file that reads well', async () => {
    const { folder, copy } = await setUp({
      'bad.txt': 'ox\tnuon\trare',
      'empty.txt': '',
      'sysop-password.txt': 'secret',
      'password-words.txt': 'swordfish',
      'wordhall.toml': '',
    });
    expect((await copy.loadable()).map(({ name }) => name)).toEqual([
      'bad.txt',
      'dict.txt',
      'empty.txt',
      'password-words.txt',
      'the shipped dictionary',
    ]);
    for (const name of [folder.path('dict.txt'), './dict.txt', 'sysop-password.txt']) {
      await expect(copy.load(name)).rejects.toThrow('is not among');
    }
    await expect(copy.load('bad.txt')).rejects.toThrow('bad.txt: line 1');
    await expect(copy.load('empty.txt')).rejects.toThrow('no words');
    expect(await copy.status()).toMatchObject({ words: 3, unsavedChanges: 0 });
  });
});

describe('earlier versions', () => {
  it('are kept ten deep, and reverting back and forth pushes none out', async () => {
    const { folder, copy } = await setUp();
    for (const letter of 'abcdefghijkl') {
      await copy.add(entry(`z${letter}`));
      await copy.save('stop');
    }
    for (let times = 0; times < 4; times++) await new DictionaryFile(folder.root).revert();
    const kept = (await copy.loadable()).filter(({ name }) => /previous|history/.test(name));
    expect(kept.map(({ name }) => folder.words(name).slice(-1)).join('')).toBe('kjihgfedcb');
  });

  it('are dated by when they were saved, not by when they were replaced', async () => {
    const { folder, copy } = await setUp();
    const dates = [new Date('2020-01-01'), new Date('2021-01-01')];
    for (const [at, date] of dates.entries()) {
      utimesSync(folder.path('dict.txt'), date, date);
      await copy.add(entry(`z${'ab'[at]}`));
      await copy.save('stop');
    }
    const written = Object.fromEntries((await copy.loadable()).map((file) => [file.name, file.written]));
    expect([written['history/dict-1.txt'], written['dict.previous.txt']]).toEqual(dates.map(Number));
  });

  it('mend an emptied dict.txt, which a mere edit cannot replace', async () => {
    const { folder, copy } = await setUp({ 'dict.txt': '', 'dict.previous.txt': 'ledge\nsquaw' });
    expect(await copy.status()).toMatchObject({ words: 0, fault: 'dict.txt: it holds no words' });
    await copy.add(entry('ox'));
    await expect(copy.save('stop')).rejects.toThrow('holds no words');
    await copy.load('dict.previous.txt');
    await copy.save('stop');
    expect(folder.words()).toBe('ledge squaw');
  });
});

describe('saving', () => {
  it('refuses to leave no word at all', async () => {
    const { folder, copy } = await setUp({ 'dict.txt': 'ox' });
    await copy.remove('ox');
    await expect(copy.save('stop')).rejects.toThrow('at least one word');
    expect(folder.words()).toBe('ox');
  });

  it('keeps each comment above its word, and turns skipped lines into comments', async () => {
    const lines = [
      '# Our words',
      'wedge',
      '# For Ann',
      'rest',
      'ice cream',
      '  # Shelves',
      'ledge',
      'ox # big',
      '#end',
    ];
    const { folder, copy } = await setUp({ 'dict.txt': lines.join('\r\n') });
    await copy.remove('rest');
    await copy.sort();
    expect(await copy.save('stop')).toMatchObject({ skipped: ['1 phrase (line 5: "ice cream")'] });
    const saved = folder.read('dict.txt');
    expect(saved.replace(/\t.*/g, '').split('\n').slice(1, -1)).toEqual(
      '# Our words,# For Ann,# skipped: ice cream,# Shelves,ledge,# big,ox,wedge,#end'.split(','),
    );

    await copy.add(entry('yak'));
    expect(await copy.save('stop')).toMatchObject({ skipped: [] });
    expect(folder.read('dict.txt')).toBe(saved.replace('#end', 'yak\tnone\tcommon\n#end'));
  });

  it.each(['history', 'drafts'])('names a file that is in the way of the folder %s', async (name) => {
    const { copy } = await setUp({ 'dict.previous.txt': 'older', [name]: '' });
    await expect(copy.add(entry('ox')).then(() => copy.save('stop'))).rejects.toThrow(
      `cannot make the folder ${name}: a file of that name is in the way`,
    );
  });

  it('leaves all as it was when it fails, and can be tried again', async () => {
    const { folder, copy } = await setUp();
    await copy.add(entry('ox'));
    mkdirSync(folder.path('dict.previous.txt'));
    await expect(copy.save('stop')).rejects.toThrow('cannot keep the previous dictionary');
    expect(folder.read('dict.txt')).toBe(DICTIONARY);

    rmSync(folder.path('dict.previous.txt'), { recursive: true });
    await copy.save('stop');
    expect(folder.words()).toBe('wedge rest ledge ox');
  });

  it.each([
    ['before', { 'dict.txt.tmp': 'ne', 'dict.previous.txt.tmp': 'wed' }, 'older'],
    ['after', { 'dict.previous.txt.tmp': 'old' }, 'old'],
  ])('tidies up after a crash %s dict.txt was replaced', async (_, leftovers, previous) => {
    const { folder, copy } = await setUp({
      'dict.previous.txt': 'older',
      'dict.lock': 'damaged'.repeat(99),
      ...leftovers,
    });
    await copy.sort();
    expect(folder.read('dict.previous.txt')).toBe(previous);
    expect(readdirSync(folder.root).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  it.skipIf(process.platform === 'win32')('keeps a link and its file’s permissions', async () => {
    const folder = dataFolder({ 'real.txt': 'ledge' });
    chmodSync(folder.path('real.txt'), 0o640);
    symlinkSync('real.txt', folder.path('dict.txt'));
    const copy = await folder.library().workingCopy(1);
    await copy.add(entry('ox'));
    await copy.save('stop');
    expect(lstatSync(folder.path('dict.txt')).isSymbolicLink()).toBe(true);
    expect([folder.words('real.txt'), statSync(folder.path('real.txt')).mode & 0o777]).toEqual([
      'ledge ox',
      0o640,
    ]);
  });
});
