import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, truncateSync, watch } from 'node:fs';
import { text } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { manyLines, start, WORDHALL, wordhall } from '../dictionary/edit/command.ts';
import { dataFolder, olderBoard } from '../dictionary/edit/harness.ts';
import { entry } from '../dictionary/samples.ts';
import { useRealDisk } from '../support/folders.ts';
import { needsPty } from '../support/programs.ts';
import { shipFewWords } from '../support/small-install.ts';

const VERSION = '# wordhall dictionary 1\n';
const DICTIONARY = `${VERSION}rest\tverb\tpuzzle\tto relax\nledge\tnoun\trare\ta shelf\nrested\tverb\tcommon\tpast tense of rest\n`;
const fixture = (name: string) => installed('test', 'fixtures', 'dictionaries', name);

function setUp(files: Record<string, string> = {}) {
  const folder = dataFolder({ 'dict.txt': DICTIONARY, ...files });
  const dict = (...args: string[]) => wordhall(folder.root, 'dict', ...args);
  const importing = (name: string) => [
    ...WORDHALL,
    '--data',
    folder.root,
    'dict',
    'import',
    folder.path(name),
  ];
  return { folder, dict, importing };
}

describe('dict import', () => {
  it('adds new words and overwrites only the fields that the file gives', async () => {
    const { folder, dict } = setUp({ 'new.csv': 'Word,Tier\nox,\nledge,common\nrest,\nOX,rare' });
    expect((await dict('import', folder.path('new.csv'))).stdout).toBe(
      '1 added, 1 changed, 1 unchanged; the dictionary has 4 words.\nSkipped 1 duplicate (line 5: "OX")\n' +
        '2 words became required. To have new words only accepted, run "dict revert" and import with --tier rare.\n',
    );
    expect(folder.read('dict.txt')).toBe(`${DICTIONARY.replace('rare', 'common')}ox\tnone\tcommon\n`);
  });

  it('gives only the new words the tier asked for, and skips blocked words unless told', async () => {
    const { folder, dict } = setUp({ 'list.txt': 'REST\nOX\nSQUAW' });
    expect((await dict('import', folder.path('list.txt'), '--tier', 'rare')).stdout).toBe(
      '1 added, 0 changed, 1 unchanged; the dictionary has 4 words.\nSkipped 1 blocked word (--keep-blocked keeps them)\n',
    );
    await dict('import', folder.path('list.txt'), '--keep-blocked');
    expect(folder.read('dict.txt')).toBe(`${DICTIONARY}ox\tnone\trare\nsquaw\tnone\tcommon\n`);
  });

  it('names --words-only where that would work, and then leaves old meanings alone', async () => {
    const { folder, dict } = setUp();
    expect((await dict('import', fixture('glossary-long.csv'))).stderr).toMatch(/line 3: .*--words-only/);
    await dict('import', fixture('glossary-long.csv'), '--words-only');
    expect(folder.read('dict.txt')).toBe(`${DICTIONARY}regal\tnone\tcommon\n`);
  });

  it('keeps the comments of dict.txt, and names its skipped lines', async () => {
    const { folder, dict } = setUp({ 'dict.txt': `${DICTIONARY}# mine\nr2d2\n`, 'ox.txt': 'ox' });
    expect((await dict('import', folder.path('ox.txt'))).stdout).toContain(
      'Kept as comments in dict.txt: 1 line with digits or symbols (line 6: "r2d2")',
    );
    expect(folder.read('dict.txt')).toBe(`${DICTIONARY}ox\tnone\tcommon\n# mine\n# skipped: r2d2\n`);
  });

  it('says how many words lost their accents', async () => {
    expect((await setUp().dict('import', fixture('accents.txt'))).stdout).toContain(
      '4 added, 0 changed, 0 unchanged; the dictionary has 7 words.\n2 words lost their accents.\n',
    );
  });

  it('says which encoding it guessed, and takes another from --encoding', async () => {
    const { folder, dict } = setUp();
    folder.write('dos.txt', iconv.encode('ledge\r\npiñata\r\nrest\r\n', 'cp437'));
    const importing = (...flags) => dict('import', folder.path('dos.txt'), ...flags);
    expect((await dict('check', folder.path('dos.txt'))).stdout).toMatch(/Read as windows-1252.*--encoding/);
    expect((await importing('--encoding', 'klingon')).stderr).toMatch(/no encoding "klingon".*cp437/);
    expect((await importing('--encoding', 'utf-8')).stderr).toMatch(/line 2: it is not utf-8 text/);
    expect((await importing('--encoding', 'cp437')).stdout).not.toContain('Read as');
    expect(folder.words()).toBe('rest ledge rested pinata');
  });

  it('says what a replacement lost', async () => {
    const { stdout } = await setUp().dict('import', fixture('list-dos.txt'), '--replace');
    expect(stdout).toContain('2 words lost their definitions, and 2 their type.\nText Twist cannot start');
  });

  it('refuses in one line what the heap cannot hold', async () => {
    const { folder, importing } = setUp({ 'big.txt': manyLines(400_000).replace(/\t.*/g, '') });
    const [node, ...rest] = importing('big.txt');
    expect(await start([node, '--max-old-space-size=64', ...rest]).done).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^wordhall: .*big.txt: it is too big: .*\n$/),
    });
    expect(folder.read('dict.txt')).toBe(DICTIONARY);
  });

  it('replaces when told to, and revert goes back and forth', async () => {
    const { folder, dict } = setUp();
    expect((await dict('revert')).stderr).toBe('wordhall: there is no previous dictionary\n');
    expect((await dict('import', fixture('list-dos.txt'), '--replace')).stdout).toContain(
      '1 added, 2 changed, 0 unchanged, 1 removed',
    );
    await dict('revert');
    expect(folder.read('dict.txt')).toBe(DICTIONARY);
    await dict('revert');
    expect(folder.words()).toBe('ledge regal rest');
  });

  it('mends a broken dict.txt only by replacing it', async () => {
    const { folder, dict } = setUp({ 'dict.txt': 'ox\tnuon\trare' });
    expect((await dict('import', fixture('clean.txt'))).stderr).toContain('dict.txt: line 1');
    await dict('import', fixture('clean.txt'), '--replace');
    expect([folder.words(), folder.read('dict.previous.txt')]).toEqual([
      'ledge regal rest',
      'ox\tnuon\trare',
    ]);
  });

  it('refuses a bad, empty or huge file and touches nothing', async () => {
    const { folder, dict } = setUp({ 'empty.txt': '', 'huge.txt': '' });
    truncateSync(folder.path('huge.txt'), 64 * 2 ** 20 + 1);
    for (const [file, message] of [
      [fixture('bad-long-definition.txt'), /line 4: .* 50 characters; --words-only.*\n$/],
      [folder.path('empty.txt'), /no words\n$/],
      [folder.path('huge.txt'), /64 MB\n$/],
      [folder.root, /it is a folder\n$/],
    ] as const) {
      expect(await dict('import', file, '--replace')).toEqual({
        stdout: '',
        stderr: expect.stringMatching(message),
        status: 1,
      });
    }
    expect(folder.read('dict.txt')).toBe(DICTIONARY);
  });

  it('loses no word when several run at once beside a sysop', async () => {
    const words = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox'];
    const { folder, importing } = setUp({
      'dict.txt': manyLines(5000),
      ...Object.fromEntries(words.map((word) => [word, word])),
    });
    const copy = await folder.library().workingCopy(1);
    await copy.add(entry('gnu'));
    const imports = words.map((word) => start(importing(word)).done);
    await Promise.race(imports);
    await Promise.all([copy.save('stop'), ...imports]);
    expect(folder.words().split(' ').slice(5000).sort()).toEqual([...words, 'gnu']);
  });

  it.skipIf(process.platform === 'win32')('changes nothing when the disk takes no more', async () => {
    const { folder, importing } = setUp({ 'big.txt': manyLines(9000) });
    const { stderr } = await start(['sh', '-c', 'ulimit -f 100; exec "$@"', 'sh', ...importing('big.txt')])
      .done;
    expect(stderr).toBe('wordhall: cannot save dict.txt: the file may not grow any larger\n');
    expect([folder.read('dict.txt'), readdirSync(folder.root)]).toEqual([
      DICTIONARY,
      ['big.txt', 'dict.lock', 'dict.txt'],
    ]);
  });

  it.each(['dict.txt.tmp', 'dict.previous.txt.tmp', 'dict.txt'])(
    'survives a kill as %s is written',
    async (name) => {
      useRealDisk();
      const old = VERSION + manyLines(20_000);
      const { folder, importing } = setUp({ 'dict.txt': old, ox: 'ox', yak: 'yak' });
      const { child, done } = start(importing('ox'));
      const watcher = watch(folder.root, (_, changed) => changed === name && child.kill('SIGKILL'));
      await done;
      watcher.close();
      const survivor = folder.read('dict.txt');
      expect([old, `${old}ox\tnone\tcommon\n`].includes(survivor)).toBe(true);

      expect((await start(importing('yak')).done).status).toBe(0);
      expect(folder.read('dict.previous.txt') === survivor).toBe(true);
      expect(readdirSync(folder.root, { recursive: true }).filter((file) => file.includes('.tmp'))).toEqual(
        [],
      );
    },
  );
});

it('shows each step of an import and an update on a terminal, and none in a pipe', async (context) => {
  needsPty(context);
  shipFewWords();
  const folder = olderBoard();
  folder.write('one.txt', 'grokz');
  folder.write('two.txt', 'zorkz');
  const onTerminal = async (...args) => {
    const words = [
      process.execPath,
      installed('dist', 'wordhall.js'),
      '--data',
      folder.root,
      'dict',
      ...args,
    ];
    const line = words.map((word) => `'${word}'`).join(' ');
    return (await start(['script', '--quiet', '--command', line, '/dev/null']).done).stdout;
  };
  expect(await onTerminal('update', '--yes')).toMatch(
    /Comparing[^]*To add[^]*Updating[^]*1 added[^]*Indexing/,
  );
  expect(await onTerminal('import', folder.path('one.txt'))).toMatch(
    /Reading the file[^]*Merging[^]*Saving[^]* \r\d added[^]*Indexing/,
  );
  expect(await wordhall(folder.root, 'dict', 'import', folder.path('two.txt'))).toMatchObject({
    stdout: expect.not.stringContaining('\r'),
    stderr: '',
  });
});

describe('dict export', () => {
  it('prints what imports with no change', async () => {
    const { folder, dict } = setUp({
      'dict.txt': 'Word,Definition\nsum,=1+1\nhash,#1\nhi,"""hi"", in a café"',
    });
    const { stdout } = await dict('export');
    folder.write('export.txt', stdout);
    expect((await dict('import', folder.path('export.txt'))).stdout).toContain(
      '0 added, 0 changed, 3 unchanged',
    );
    await dict('import', folder.path('export.txt'), '--replace');
    expect(folder.read('dict.txt')).toBe(stdout);
  });

  it('ends quietly when its reader stops', async () => {
    const { root } = dataFolder({ 'dict.txt': manyLines(50_000) });
    const child = spawn(WORDHALL[0], [WORDHALL[1], '--data', root, 'dict', 'export']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

describe('dict check', () => {
  it.each([
    ['words', '', 'ledge '],
    ['words after a frequency list', 'ledge 12\n'.repeat(9000), 'ox '],
  ])('refuses a huge line of %s, and does not run out of memory', async (_, before, piece) => {
    const folder = dataFolder({ 'line.txt': before + piece.repeat(12_000_000 / piece.length) });
    const [node, bin] = WORDHALL;
    const command = [node, '--max-old-space-size=100', bin, 'dict', 'check', folder.path('line.txt')];
    expect(await start([...command, '--data', folder.root]).done).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^wordhall: .*line.txt: line \d+: it is too long.*\n$/),
    });
  });

  it('refuses JSON that is nested too deep for the heap', async () => {
    const folder = dataFolder({ 'deep.json': '['.repeat(5_000_000) });
    const [node, bin] = WORDHALL;
    const command = [node, '--max-old-space-size=64', bin, 'dict', 'check', folder.path('deep.json')];
    expect((await start([...command, '--data', folder.root]).done).stderr).toMatch(
      /^wordhall: .*it is too big/,
    );
  });

  it('reports on a file without making a data folder', async () => {
    const absent = dataFolder().path('data');
    expect((await wordhall(absent, 'dict', 'check', fixture('list-dos.txt'))).stdout).toBe(
      '3 words: 0 rare, 3 common, 0 puzzle; 0 defined.\nSkipped 1 duplicate (line 5: "rest")\n',
    );
    expect(existsSync(absent)).toBe(false);
  });
});

describe('dict show', () => {
  it('prints every field and an inflection’s base, or fails', async () => {
    const { dict } = setUp();
    expect((await dict('show', 'RESTED')).stdout.split(/\s+/).join(' ')).toBe(
      'Word: rested Type: verb Tier: common Letters: 6 Definitions: 1 1. past tense of rest (to relax) ',
    );
    expect(await dict('show', 'ox')).toEqual({
      stdout: '',
      stderr: 'wordhall: "ox" is not in the dictionary\n',
      status: 1,
    });
  });
});
