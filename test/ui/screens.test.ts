import { describe, expect, it } from 'vitest';
import { compose } from '../../src/ui/composer.ts';
import { LOBBY_THEME } from '../../src/ui/theme.ts';
import { arrange } from '../../src/ui/arrangement.ts';
import { menuView } from '../../src/ui/menu-view.ts';
import { confirmLoss, tell } from '../../src/ui/prompts.ts';
import { questionView } from '../../src/ui/question.ts';
import { read } from '../../src/ui/reader.ts';
import { table } from '../../src/ui/table-view.ts';
import { pickRow, rowsOf, showTable } from '../../src/ui/table.ts';
import { text } from '../../src/ui/widgets.ts';
import { wordColumns } from '../../src/ui/word-columns.ts';
import { bad, type Content, type View, type Width } from '../../src/ui/view.ts';
import { BLANK, glyphIn, NARROW_WIDTH, WIDTH } from '../../src/terminal/canvas.ts';
import { CP437 } from '../../src/terminal/cp437.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { PHONE } from '../support/hall.ts';
import { enterDoor, enterWidgets, THEME, widgetView } from './widget-door.ts';

const MOUSE = { via: 'web' } as const;

const drawn = (view: View, width: Width) => compose(arrange(view, width)).canvas;

describe('drawing', () => {
  it('keeps a narrow screen within its columns, whatever lies over the view', () => {
    for (const note of [undefined, bad('No.'), bad('A long note. '.repeat(9))]) {
      const backdrop = { ...widgetView('jk', { lit: 140 }), note };
      for (const view of [backdrop, questionView(backdrop, { text: 'Sure?', keys: backdrop.keys, note })]) {
        const { cells } = drawn(view, 'narrow');
        expect(cells.every((cell, index) => index % WIDTH < NARROW_WIDTH || cell === BLANK)).toBe(true);
      }
    }
  });

  it('sets a loose note into the border of a narrow box, and leaves the box whole', () => {
    const boxes = [{ name: 'box', border: true, top: 1, bottom: 1 }];
    const view = { title: '', theme: THEME, keys: [], layout: { wide: boxes, narrow: boxes }, content: {} };
    const { cells } = drawn(
      { ...view, note: bad('This note is too long for one row, so it takes two.') },
      'narrow',
    );
    const rowAt = (y) =>
      Array.from(cells.subarray(y * WIDTH, y * WIDTH + NARROW_WIDTH), (cell) => CP437[glyphIn(cell)]).join(
        '',
      );
    expect([21, 22].map(rowAt)).toEqual([
      '│This note is too long for one row, so│',
      '└─────────── it takes two. ───────────┘',
    ]);
  });

  it('offers the page keys while a widget has several pages, though a table beside it has one', () => {
    const view = widgetView('');
    const status = table({ columns: [{ title: 'Name', width: 8 }], rows: [['Ann']], empty: '' });
    const keyBar = (content: Content) =>
      String.fromCharCode(
        ...drawn({ ...view, content }, 'wide')
          .cells.slice(-WIDTH)
          .map(glyphIn),
      );
    expect(keyBar({ ...view.content, status })).toContain('Page');
    expect(keyBar({ words: wordColumns({ groups: [], lines: () => [] }) })).not.toContain('Page');
  });

  it('reports text that is too long or too tall for its box', () => {
    const clipped = (words: string) => {
      const layout = { wide: [{ name: 'box', top: 1, width: 10, height: 1 }] };
      const content = { box: text(words, { marked: COLOUR.white }) };
      return drawn({ title: '', theme: THEME, keys: [], layout, content }, 'wide').clipped;
    };
    expect(['it fits', 'unbreakable', 'one row more'].map(clipped)).toEqual([
      undefined,
      'unbreakable',
      'more',
    ]);
  });

  it("keeps one door's colours out of another's help", async () => {
    const article = { title: 'Help', text: 'Some help.' };
    const caller = await enterDoor(async (call) => {
      await read(call, THEME, article);
      await read(call, { ...THEME, dim: COLOUR.red }, { ...article, text: 'Other help.' });
    });
    await caller.sees('Some help.');
    expect(caller.cell(0, 1).colour).toBe(COLOUR.green);
    await caller.press('q', 'Other help.');
    expect(caller.cell(0, 1).colour).toBe(COLOUR.red);
  });

  it('has room in a narrow menu for fourteen items, two rows each, and three lines of status', () => {
    const items = (keys: string, about?: string) =>
      [...keys].map((key) => ({ key, label: 'Daily puzzles', about }));
    const text = ['one', 'two', 'three'];
    const panels = [
      {
        label: 'Play',
        width: 53,
        items: items('ABCDEFG', 'one try, the same for all'),
        text,
        isAboutOptional: true,
      },
      { label: 'More', width: 23, items: items('HIJKLMN') },
    ];
    const { cells, clipped } = drawn(menuView({ title: 'Menu', theme: LOBBY_THEME, panels }), 'narrow');
    const rowOf = (key: string) =>
      Math.floor(
        cells.findLastIndex((cell, index) => (cell & 0xff) === key.charCodeAt(0) && index % WIDTH === 2) /
          WIDTH,
      );
    expect([clipped, rowOf('C') - rowOf('A'), rowOf('N') - rowOf('L')]).toEqual([undefined, 2, 2]);
  });
});

describe.each([
  ['wide', MOUSE],
  ['narrow', PHONE],
])('a %s screen', (_, options) => {
  it('gives a tapped hint as its key', async () => {
    const { caller, said } = await enterWidgets(options);
    for (const hint of ['Try', 'Twist', 'Tab', 'Leave']) caller.tap(hint);
    await caller.press('z', 'Word  z');
    expect(said()).toEqual(['enter', ' ', 'tab', 'escape', 'z']);
  });

  it('follows a drag over tiles, along diagonals too, and reports the release wherever it is', async () => {
    const { caller, said } = await enterWidgets(options);
    const [j, u, y] = [' J ', ' U ', ' Y '].map((tile) => caller.find(tile));
    // A finger that cuts the corner of K on its way from J to U.
    caller.drag([j!, { x: j!.x + 5, y: j!.y + 1 }, u!, '  M', '  V', y!]);
    caller.drag([j!, { x: 0, y: j!.y }]);
    caller.drag([{ x: 0, y: j!.y }, j!]);
    await caller.press('z', 'Word z');
    expect(said()).toEqual([...['drag 4', 'drag 2', 'drag 5', 'drag 7', 'release 7'], ...['z']]);
  });

  it('reaches every word by turning pages, with no word to the flow', async () => {
    const { caller, said } = await enterWidgets(options);
    const pages = Number(/Page 1 of (\d+)/.exec(caller.text)![1]);
    let seen = caller.text;
    for (let page = 2; page <= pages; page++) {
      caller.tap(` of ${pages} >`);
      seen += await caller.sees(`Page ${page} of`);
    }
    expect(new Set(seen.match(/\b(s|long)\d{3}/g)).size).toBe(150);
    await caller.press('+-', `Page ${pages - 1} of`);
    for (let page = pages - 2; page >= 1; page--) {
      caller.tap('< Page');
      await caller.sees(`Page ${page} of`);
    }
    expect(said()).toEqual([]);
  });

  it('lets a flow select words by tap, arrow and page', async () => {
    const { caller } = await enterWidgets(options, true);
    caller.tap('s105');
    await caller.sees('»s105');
    await caller.press('{down}', '»s106');
    expect(await caller.press('+', 'Page 2 of')).toMatch(/»long\d/);
  });

  it('picks a tapped row', async () => {
    const names = Array.from({ length: 50 }, (_, index) => `name${index}.`);
    const spec = { title: 'Names', theme: THEME, columns: [{ title: 'Name', width: 20 }], empty: '' };
    const caller = await enterDoor(async (call) => {
      const name = await pickRow(call, { ...spec, source: rowsOf(names), cells: (row) => [row] });
      await tell(call, `Picked ${name}`);
    }, options);
    await caller.sees('name0.');
    await caller.press('{end}', 'name49.');
    caller.tap('name47.');
    await caller.sees('Picked name47.');
  });
});

describe('a change of width', () => {
  it('keeps what was typed, and the words in view', async () => {
    const { caller } = await enterWidgets({});
    const first = /long\d+/.exec(await caller.press('jk+', 'Page 2 of'))![0];
    caller.resize(40);
    await caller.sees(/Word jk[^]*Clear\n.*Leave/);
    expect(caller.text).toContain(first);
  });

  it("keeps a table's place, and pages by the new size", async () => {
    const rows = Array.from({ length: 100 }, (_, index) => [`row${index}.`, 'under']);
    const columns = [
      { title: 'Row', width: 10 },
      { title: 'More', width: 10, narrow: 'below' as const },
    ];
    const spec = {
      title: 'Rows',
      theme: THEME,
      columns,
      source: rowsOf(rows),
      cells: (row) => row,
      empty: '',
    };
    const caller = await enterDoor((call) => showTable(call, spec));
    await caller.sees('Page 1 of 5');
    await caller.press('+', 'row20.');
    caller.resize(40);
    expect(await caller.sees('Page 3 of 12')).toMatch(/row18\.[^]*row26\./);
    expect(await caller.press('{enter}', 'Page 4 of 12')).toContain('row27.');
  });

  it("keeps the reader's place", async () => {
    const paragraphs = Array.from({ length: 30 }, (_, index) => `Part ${index}. ${'word '.repeat(20)}`);
    const caller = await enterDoor((call) =>
      read(call, THEME, { title: 'Long', text: paragraphs.join('\n\n') }),
    );
    await caller.sees('Page 1 of');
    const part = /Part \d+\./.exec(await caller.press('++', 'Page 3 of'))![0];
    caller.resize(40);
    expect(await caller.sees(/^│ Part/m)).toContain(part);
  });
});

describe('a question about a loss', () => {
  it('stays open through a word, and takes only 9 for yes', async () => {
    const caller = await enterDoor(async (call) => {
      const answers = [await confirmLoss(call, 'First?'), await confirmLoss(call, 'Second?')];
      await tell(call, answers.join());
    });
    await caller.press('yes{enter}y9', 'false,true');
  });
});

describe('a note in plain mode', () => {
  it('is said when it is new or the only answer to a key, whatever object holds it', async () => {
    const notes = { a: bad('Same object.'), b: undefined };
    const caller = await enterDoor(
      async (call) => {
        for (let key = ''; ; key = await call.key()) {
          const typed = key === 'enter' ? '' : key;
          call.show({
            ...widgetView(typed),
            note: key === 'x' || key === 'y' ? bad('Fresh.') : key ? notes.a : notes.b,
          });
        }
      },
      { plain: true },
    );
    await caller.press('xy{enter}{enter}z', 'Word> z');
    expect(caller.received.match(/Fresh\.|Same object\./g)).toEqual([
      'Fresh.',
      'Same object.',
      'Same object.',
    ]);
  });
});
