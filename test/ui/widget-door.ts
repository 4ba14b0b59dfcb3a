import type { SysopDoor } from '../../src/club/club.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import type { Call, Input } from '../../src/ui/call.ts';
import { editLine } from '../../src/ui/line-editor.ts';
import { PAGE_KEYS } from '../../src/ui/paging.ts';
import { figure } from '../../src/ui/row.ts';
import { tiles } from '../../src/ui/tiles.ts';
import type { Layout, View } from '../../src/ui/view.ts';
import { buttons, field, meter } from '../../src/ui/widgets.ts';
import { wordColumns } from '../../src/ui/word-columns.ts';
import { type CallOptions, openTestHall } from '../support/hall.ts';

export const THEME = { dim: COLOUR.green, bright: COLOUR.brightGreen };

const LAYOUT: Layout = {
  wide: [
    { name: 'tiles', label: 'Tiles', top: 1, width: 33, height: 11, padding: 0 },
    { name: 'status', label: 'Status', top: 1, left: 33, height: 8 },
    { name: 'entry', top: 10, left: 35, height: 1 },
    { name: 'words', label: 'Words', top: 12, bottom: 1 },
  ],
  narrow: [
    { name: 'words', label: 'Words', top: 1, bottom: 12 },
    { name: 'tiles', bottom: 3, height: 9 },
    { name: 'entry', bottom: 2, height: 1, padding: 1 },
  ],
};

const wordsOf = (stem: string, count: number) =>
  Array.from({ length: count }, (_, index) => ({ text: `${stem}${100 + index}`, style: COLOUR.white }));
const GROUPS = [
  { headings: ['short words', 'short'], words: wordsOf('s', 20) },
  { headings: ['longer words', 'long'], words: wordsOf('long', 130) },
];

/** A screen with one of each widget. */
export function widgetView(typed: string, { lit = 0, selects = false } = {}): View {
  const look = (letter: string) => ({ face: typed.includes(letter) ? COLOUR.blue : COLOUR.grey, letter: 0 });
  return {
    title: 'Widgets',
    theme: THEME,
    keys: [['Enter', 'Try'], ['Space', 'Twist'], ['Tab', 'Clear'], PAGE_KEYS, ['Esc', 'Leave']],
    layout: LAYOUT,
    content: {
      tiles: tiles(
        [...'jkmquvxyz'].map((letter) => ({ letters: letter.toUpperCase(), look: look(letter) })),
        { perRow: 3, widest: 7, plain: ['Letters: JKMQUVXYZ'] },
      ),
      status: [figure('Typed', String(typed.length)), meter(typed.length, 10), buttons([['1', 'Button']])],
      words: wordColumns({
        groups: GROUPS,
        focus: lit,
        lit: selects,
        selects,
        panel: COLOUR.blue,
        lines: () => [],
      }),
      entry: field({ label: 'Word', text: typed, longest: 10 }),
    },
  };
}

/** A caller who has entered a door that runs `flow`. */
export async function enterDoor(flow: (call: Call) => Promise<unknown>, options: CallOptions = {}) {
  const door: SysopDoor = {
    kind: 'sysop',
    id: 'test',
    name: 'Test',
    hotkey: 'X',
    about: 'a test',
    theme: THEME,
    run: async (call) => void (await flow(call)),
  };
  const board = await openTestHall({ dictionary: ['ledge\tnoun\tcommon\ta shelf'], doors: [door] });
  const caller = await board.enter('Ann', { ...options, sysop: true });
  caller.type('x');
  return caller;
}

/** A caller at `widgetView`, and all that the flow has heard from them. */
export async function enterWidgets(options: CallOptions, selects = false) {
  const heard: Input[] = [];
  const caller = await enterDoor(async (call) => {
    let [typed, lit] = ['', 0];
    for (;;) {
      call.show(widgetView(typed, { lit, selects }));
      const event = await call.next();
      if (event.kind === 'key') typed = editLine(typed, event.key, { longest: 10 }) ?? typed;
      if (event.kind === 'point' && event.slot === 'words') lit = event.index;
      if (event.kind === 'key' || event.kind === 'point') heard.push(event);
    }
  }, options);
  await caller.sees('Widgets');
  const said = () =>
    heard.map((event) => (event.kind === 'key' ? event.key : `${event.action} ${event.index}`));
  return { caller, said };
}
