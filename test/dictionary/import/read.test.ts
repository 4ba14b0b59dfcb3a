import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { FormatError, formatDictionary, parseDictionary } from '../../../src/dictionary/format.ts';
import { completed, readDictionary, readGiven, readWords } from '../../../src/dictionary/import/read.ts';
import { anyEntries, RUNS } from '../samples.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/dictionaries/${name}`, import.meta.url));
const read = (file: string | Uint8Array) => readDictionary(Buffer.from(file));
const wordsIn = (file: string | Uint8Array) =>
  read(file)
    .entries.map(({ word }) => word)
    .join(' ');

const LEDGE = { word: 'ledge', type: 'noun', tier: 'puzzle', definitions: ['a café’s shelf'] };
const REST = { word: 'rest', type: 'verb', tier: 'rare', definitions: ['stop, and relax', 'to lean'] };
const TABS = 'ledge\tnoun\tpuzzle\ta café’s shelf\nrest\tverb\trare\tstop, and relax\tto lean\n';
const HEADER = 'Word,Type,Tier,Definition 1,Definition 2\n';
const COMMAS = 'ledge,noun,puzzle,a café’s shelf,\nrest,verb,rare,"stop, and relax",to lean\n';

describe('sample files', () => {
  it.each(['clean.txt', 'same-notepad-utf16.txt', 'same-spreadsheet.csv'])('reads %s', (name) => {
    expect(read(fixture(name)).entries).toEqual([
      { word: 'ledge', type: 'noun', tier: 'common', definitions: ['a narrow shelf on a wall or cliff'] },
      { word: 'regal', type: 'adjective', tier: 'common', definitions: ['fit for a king or queen'] },
      {
        word: 'rest',
        type: 'verb',
        tier: 'common',
        definitions: ['stop work, and relax', 'lean on something'],
      },
    ]);
  });

  it('reads a DOS list', () => {
    expect(wordsIn(fixture('list-dos.txt'))).toBe('ledge regal rest');
    expect(read(fixture('list-dos.txt')).skipped).toEqual(['1 duplicate (line 5: "rest")']);
  });

  it('counts what it skips in a Unix list', () => {
    expect(wordsIn(fixture('list-unix-words.txt'))).toBe('ledge regal rest');
    expect(read(fixture('list-unix-words.txt')).skipped).toEqual([
      '1 name (line 1: "Aaron")',
      `2 possessives (first on line 2: "Aaron's")`,
      '1 word under 2 letters (line 3: "a")',
      '1 word over 10 letters (line 8: "uncharacteristically")',
    ]);
  });

  it('refuses a long definition', () => {
    expect(() => read(fixture('bad-long-definition.txt'))).toThrow(/^line 4: .*50 characters/);
  });
});

describe('accents', () => {
  it('are dropped from words, and counted', () => {
    expect(wordsIn(fixture('accents.txt'))).toBe('arbre ecole mere livre');
    expect(read(fixture('accents.txt'))).toMatchObject({ skipped: [], unaccented: 2 });
  });

  it.each([
    ['ÉCOLE\nSTRAẞE', 'ecole strasse'],
    ['cœur\nstraße\nfjørd\nłódź\nlæge', 'coeur strasse fjord lodz laege'],
    ['école 120\nmère 45', 'ecole mere'],
    ['2\nécole/S\nmère', 'ecole mere'],
    ['mère'.normalize('NFD'), 'mere'],
  ])('%j holds %s', (file, words) => {
    expect(wordsIn(file)).toBe(words);
  });

  it('make no word of a name, a duplicate, a symbol or another alphabet', () => {
    expect(read('cote\ncôte\nÉmile\nслово\nox™\nà\nest-à\nrest')).toMatchObject({
      entries: [{ word: 'cote' }, { word: 'rest' }],
      unaccented: 0,
    });
  });

  it('are read far down a large file that is not UTF-8', () => {
    const file = iconv.encode(`${'# nothing but ASCII\n'.repeat(20_000)}${TABS}`, 'windows-1252');
    expect(read(file).entries).toEqual([LEDGE, REST]);
  });
});

describe('the same two entries', () => {
  it.each(
    Object.entries({
      'CR LF': TABS.replaceAll('\n', '\r\n'),
      CR: TABS.replaceAll('\n', '\r'),
      'XMODEM padding': `${TABS}\x1a\x1a\x1a`,
      'a BOM and a comment': `\ufeff# mine, "all mine\n${TABS}`,
      'padding of zeros': TABS + '\0'.repeat(200),
      'Windows-1252': iconv.encode(TABS, 'windows-1252'),
      'UTF-16 with no BOM': iconv.encode(TABS, 'utf-16le'),
      'big-endian UTF-16': iconv.encode(TABS, 'utf-16be', { addBOM: true }),
      'decomposed accents and odd spaces': TABS.normalize('NFD').replaceAll(' ', '\u00a0'),
      'stray spaces': TABS.replaceAll('\t', ' \t  '),
      abbreviations: TABS.replace('noun', 'N.').replace('verb', 'v.t.').replace('rare', 'RARE'),
      'an export edited by hand': `# wordhall dictionary 1\n${TABS.replace('ledge', 'Ledge')}`,
      'an export saved by a spreadsheet': `# wordhall dictionary 1,,,,\n${COMMAS}`,
      'commas and no header': COMMAS,
      'spaces around quotes': COMMAS.replace('"stop, and relax"', ' "stop, and relax" '),
      semicolons: `sep=;\n${TABS.replaceAll('\t', ';')}`,
      bars: TABS.replaceAll('\t', ' | '),
      'a title and empty rows': `Club words, 1995\n,,,\n${HEADER},,,\n${COMMAS}`,
      'a title and no header': `Glossary\n${TABS}`,
      'a repeated header': HEADER + COMMAS.replace('\n', `\n${HEADER}`),
      'a header sorted in among the rows': COMMAS.replace('\n', `\n${HEADER}`),
      'a total': `${HEADER}${COMMAS}Total,2\n`,
      'a line break in a cell': HEADER + COMMAS.replace('stop, and', 'stop,\nand'),
      'columns in another order':
        'Meaning 2;#;Tier;Meaning 1;POS;WORD;No. of letters\n;1;puzzle;a café’s shelf;n;ledge;5\nto lean;2;rare;stop, and relax;v;rest;4',
      'another order and no header':
        '1\tpuzzle\tnoun\tledge\ta café’s shelf\n2\trare\tverb\trest\tstop, and relax\tto lean',
    }),
  )('with %s', (_, file) => {
    expect(read(file).entries).toEqual([LEDGE, REST]);
  });
});

describe('lists and partial tables', () => {
  it.each([
    ['Ledge\nRegal\nrest', 'ledge regal rest'],
    ['ledge\tnoun\nRegal\tadj\nrest\tverb', 'ledge regal rest'],
    ['My words, revised\nledge\nNASA\nrest\nregal # royal', 'ledge rest regal'],
    ['Word\nledge\nrest', 'ledge rest'],
    ['word\nledge\nregal\nrest', 'ledge regal rest'],
    ['word\ngame\nhall', 'word game hall'],
    ['term,a period of time\nledge,a shelf', 'term ledge'],
    ['word\tnoun\tcommon\tmeaning\nrare\tadj\tcommon\tscarce', 'word rare'],
    ['ledge,120\ntotal,95', 'ledge total'],
    ["ledge\ncafé\nice cream\nr2d2\no'clock\nrest", 'ledge cafe rest'],
  ])('%j holds %s', (file, words) => {
    expect(wordsIn(file)).toBe(words);
  });

  it('tells blank fields from given ones', () => {
    expect(readGiven(Buffer.from('ledge,a "flat" shelf; a ridge\nrest,')).entries).toEqual([
      { word: 'ledge', definitions: ['a "flat" shelf; a ridge'] },
      { word: 'rest' },
    ]);
  });

  it('reports a column that it does not know', () => {
    expect(read('Word,Notes\nledge,from Ann')).toMatchObject({
      entries: [{ word: 'ledge', type: 'none', tier: 'common', definitions: [] }],
      skipped: ['the column "Notes"'],
    });
  });
});

describe('lists as the world publishes them', () => {
  const bare = (words: string) =>
    words.split(' ').map((word) => ({ word, type: 'none', tier: 'common', definitions: [] }));

  it.each([
    ['json-one-line.json', 'ledge regal stare crane', []],
    ['list-with-phrase.txt', 'ledge regal stare crane', ['1 phrase (line 3: "definite article")']],
    ['word-count.txt', 'ledge regal stare', []],
    ['hunspell.dic', 'ledge regal stare', ['the inflections: a Hunspell list gives only stems']],
    ['crossword.txt', 'ledge regal stare', ['2 names (first on line 4: "PARIS")']],
  ])('reads %s', (name, words, skipped) => {
    expect(read(fixture(name))).toMatchObject({ entries: bare(words), skipped });
  });

  it.each([
    '[\n  "ledge",\n  "regal",\n  "Paris"\n]',
    '{"ledge": 1, "regal": 1}',
    '{"name": "mine", "words": ["ledge", "regal"]}',
    '[{"word": "ledge", "count": 9}, {"word": "regal", "count": 2}]',
    '{"word": "ledge"}\n{"word": "regal"}',
    '[["ledge", 120], ["regal", 45]]',
    '    120 ledge\n     45 regal\n      9 Paris',
    '1. ledge 1,200 0.5%\n2. regal 45 2e-05\n3. ice cream 4 1',
    '3\nledge/SM po:noun\nregal\nParis/M',
  ])('takes only the words of %j', (file) => {
    expect(read(file).entries).toEqual(bare('ledge regal'));
  });

  it('skips a phrase with commas in a plain list', () => {
    const { entries, skipped } = read('ledge\nregal\nrock, paper, scissors\nstare\ncrane');
    expect([entries, skipped]).toEqual([
      bare('ledge regal stare crane'),
      [expect.stringMatching(/^1 phrase/)],
    ]);
  });

  it('reads definitions from JSON', () => {
    const records = JSON.stringify([LEDGE, REST]);
    expect(read(records).entries).toEqual([LEDGE, REST]);
    expect(read('{"rest": ["stop, and relax", "to lean"]}').entries[0].definitions).toEqual(REST.definitions);
  });

  it('reads a Scrabble list, and leaves its brackets out', () => {
    expect(read(fixture('zyzzyva.txt')).entries).toEqual([
      { word: 'ledge', type: 'noun', tier: 'common', definitions: ['a narrow shelf'] },
      { word: 'regal', type: 'adjective', tier: 'common', definitions: ['fit for a king'] },
      { word: 'stare', type: 'verb', tier: 'common', definitions: ['to look hard'] },
    ]);
  });

  it('follows a Scrabble list’s references, and counts the senses that do not fit', () => {
    const { entries, skipped } = read(
      [
        'Club Words (2019). 4 words with definitions.',
        'AB\t{abdominal=n} [n ABS]',
        'STARED\t<stare=v> [v]',
        'REST#\tto relax, or sleep [v -ED] / what is left [n -S]',
        `GAUR\t${'very '.repeat(10)}big ox [n -S]`,
      ].join('\n'),
    );
    expect(entries.map(({ word, definitions }) => [word, ...definitions])).toEqual([
      ['ab', 'abdominal'],
      ['stared', 'past tense of stare'],
      ['rest', 'to relax, or sleep', 'what is left'],
      ['gaur'],
    ]);
    expect(skipped).toContain('1 definition over 50 characters (line 5: "GAUR")');
  });

  it.each([
    fixture('glossary-long.csv'),
    'ledge,regal',
    'ledge regal',
    "['ledge', 'regal']",
    'ledge,shelf\nregal,royal',
    'ledge - a shelf, or ridge\nregal - royal',
    '1) ledge: a shelf\n2) regal: fit for a king',
    'ledge a narrow shelf\nregal fit for kings',
    'ledge\tnuon\tcommon\nregal\tadj\tcommon',
    'Definition,Word\na shelf,ledge\nroyal,regal,extra',
  ])('refuses layout %#, and takes its words when asked for them alone', (file) => {
    expect(() => read(file)).toThrow(FormatError);
    expect(readWords(Buffer.from(file)).entries).toEqual([{ word: 'ledge' }, { word: 'regal' }]);
  });
});

describe('refusals', () => {
  it.each([
    ['ledge\tnuon\tcommon', 'line 1: "nuon" is not a part of speech'],
    ['\r\n\r\nledge\tnoun\tcomon\ta shelf', 'line 3: "comon" is not a tier'],
    ['ledge,regal,rest', 'line 1: cannot tell what "regal" is'],
    ['ledge - a shelf\nrest - to relax', 'line 1: "ledge - a shelf" is not a word'],
    [`${TABS}regal,adj,common,royal`, 'line 3: "regal,adj,common,royal" is not separated'],
    ['Word,Definition\nrest,stop, and relax', 'line 2: it has more cells than the header'],
    ['Word,Definition\nox,"a\nbull"\ntis,"it is\nrest,to relax', 'line 4: a cell opens with a quote'],
    ['tis,"it is\nrest,to "relax" a bit', 'line 1: a cell opens with a quote'],
    ['Name,Type,Definition\nledge,noun,a shelf', 'line 1: no column is headed "Word"'],
    ['\ufeff# wordhall dictionary 7\nledge', 'format 7 needs a newer Wordhall'],
    ['ledge,ice cream,regal', 'line 1: cannot tell what "regal" is'],
    ["'ledge','regal',rest", 'line 1: cannot tell what'],
    ['["ledge","regal","sta', 'cut short'],
    ['[["ledge"], ["regal","rest"]]', 'item 2: cannot tell what "rest" is'],
    ['PK\x03\x04', 'save it as CSV or text'],
    ['\x7fELF\x02\x01\x01\0\0', 'binary'],
    ['\0'.repeat(100), 'binary'],
    ['a '.repeat(6000), 'line 1: it is too long'],
  ])('%#: names the cause', (file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});

describe('properties', () => {
  const imported = (text: string) => readGiven(Buffer.from(text)).entries.map((given) => completed(given));

  it('imports an export unchanged', () => {
    fc.assert(
      fc.property(anyEntries, (entries) => void expect(imported(formatDictionary(entries))).toEqual(entries)),
      RUNS,
    );
  });

  it('reads any dictionary as a spreadsheet saves it', () => {
    const layout = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 });
    fc.assert(
      fc.property(anyEntries, layout, fc.constantFrom(',', ';', '\t'), (entries, order, separator) => {
        const header = ['Word', 'Type', 'Tier', ...[1, 2, 3, 4, 5].map((number) => `Definition ${number}`)];
        const rows = [
          header,
          ...entries.map(({ word, type, tier, definitions }) => [word, type, tier, ...definitions]),
        ];
        const quote = (cell = '') =>
          cell.includes('"') || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
        const lines = rows.map((row) => order.map((column) => quote(row[column])).join(separator));
        expect(imported(lines.join('\r\n'))).toEqual(entries);
      }),
      RUNS,
    );
  });

  it('gives a sound dictionary or a one-line reason, whatever the bytes', () => {
    const pieces = [
      '\n',
      '\r',
      '\t',
      ',',
      ';',
      '"',
      ' ',
      '#',
      '\x1a',
      '\x1b',
      'é',
      'Word',
      'Type',
      'Definition',
      'noun',
      'rare',
      'ledge',
      'ox',
      '7',
      '[',
      '/',
      ' [n -S]',
    ];
    const jumble = fc
      .array(fc.constantFrom(...pieces), { size: 'medium' })
      .map((parts) => Buffer.from(parts.join('')));
    const damaged = fc
      .tuple(
        fc.constantFrom(TABS, HEADER + COMMAS, `# wordhall dictionary 1\n${TABS}`),
        fc.nat(110),
        fc.nat(9),
        fc.uint8Array({ maxLength: 4 }),
      )
      .map(([text, at, cut, noise]) =>
        Buffer.concat([Buffer.from(text.slice(0, at)), noise, Buffer.from(text.slice(at + cut))]),
      );
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), jumble, damaged), (bytes) => {
        let reading;
        try {
          reading = read(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(FormatError);
          expect(String(error)).not.toMatch(/\p{Cc}/u);
          return;
        }
        expect(parseDictionary(formatDictionary(reading.entries))).toEqual(reading.entries);
        expect(reading.skipped.join()).not.toMatch(/\p{Cc}/u);
      }),
      { ...RUNS, numRuns: RUNS.numRuns * 10 },
    );
  });
});
