import { BACK_KEY, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import type { KeyHint, Note, View } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { BOARD_SIDE } from '../../src/words/board.ts';
import { LETTRIX } from './info.ts';
import { drawMatrix, matrixLines } from './matrix.ts';
import { progressOf } from './progress.ts';
import { type Game, lengthsText, type Settings } from './rules.ts';
import { drawProgress, progressLine } from './status.ts';
import { ART_TOP, drawCommands, gameWindows, rowsOf, titleWindows, type Windows } from './windows.ts';
import { foundLines, type WordWindow } from './word-window.ts';

/** Each command's key, its name in a narrow window, and its name in a wide one. */
const COMMANDS = [
  ['P', 'Play', 'Play new game'],
  ['R', 'Resume', 'Resume game'],
  ['C', 'Cancel', 'Cancel game'],
  ['G', 'Give up', 'Give up'],
  ['S', 'Save', 'Save game'],
  ['L', 'Load', 'Load game'],
  ['M', 'Matrix', 'Matrix by hand'],
  ['D', 'Dictionary', 'Dictionary'],
  ['W', 'Word size', 'Word size'],
  ['V', 'Hide menu', 'Hide this menu'],
  ['?', 'Show menu', 'Show this menu'],
  ['I', 'Help', 'Instructions'],
  ['H', 'Scores', 'High scores'],
  ['Q', 'Quit', 'Quit to hall'],
] as const;
const NARROW_MENU: readonly KeyHint[] = COMMANDS.map(([key, name]) => [key, name]);
const WIDE_MENU: readonly KeyHint[] = COMMANDS.map(([key, , name]) => [key, name]);
const MENU_ROWS = 5;

const { theme } = LETTRIX;

/** What every screen of the command level shows. */
export interface Desk {
  readonly showsMenu: boolean;
  readonly settings: Settings;
  readonly note?: Note | undefined;
}

export function dictionaryName({ dictionary }: Pick<Settings, 'dictionary'>): string {
  return dictionary ?? 'main';
}

function settingsLine(settings: Settings): string {
  return `New games: ${dictionaryName(settings)} dictionary, ${lengthsText(settings.lengths)}.`;
}

/** With the menu hidden, commands are typed in the status window. */
function drawCommandPrompt(canvas: Canvas, { left, top }: Area): void {
  canvas.cursor = { x: canvas.text(left, top, 'Command? ', theme.bright), y: top };
}

interface Contents {
  readonly keys: readonly KeyHint[];
  readonly menu: readonly KeyHint[];
  draw(canvas: Canvas): void;
  lines(): readonly string[];
}

function deskView({ showsMenu, note }: Desk, { picture, areas }: Windows, contents: Contents): View {
  const noteArea = rowsOf(areas.status, -2, 2);
  return {
    title: 'Lettrix',
    theme,
    keys: [...contents.keys, showsMenu ? ['V', 'Hide menu'] : ['?', 'Show menu'], BACK_KEY],
    note,
    noteArea,
    promptArea: areas.status,
    draw(canvas) {
      canvas.paste(picture);
      contents.draw(canvas);
      if (showsMenu) drawCommands(canvas, areas.side, contents.menu);
      else drawCommandPrompt(canvas, rowsOf(areas.status, -3));
    },
    lines: () => [
      ...contents.lines(),
      ...(showsMenu ? WIDE_MENU.map(([key, name]) => `${key}: ${name}`) : []),
    ],
  };
}

const NO_GAME = 'No game in progress. P rolls a board.';

/** The command level with no game: the art, and small windows under it. */
export function titleView(desk: Desk, art: Canvas): View {
  const windows = titleWindows(desk.showsMenu);
  const { matrix, status, words } = windows.areas;
  return deskView(desk, windows, {
    keys: [
      ['P', 'Play'],
      ['L', 'Load'],
      ['I', 'Instructions'],
      ['H', 'Scores'],
    ],
    menu: WIDE_MENU,
    draw(canvas) {
      canvas.paste(art, ART_TOP);
      for (let row = 0; row < BOARD_SIDE; row++) canvas.centre(matrix, row, '■  ■  ■  ■', theme.dim);
      canvas.text(status.left, status.top, NO_GAME, COLOUR.grey);
      ['Dictionary', dictionaryName(desk.settings), 'Word size', lengthsText(desk.settings.lengths)].forEach(
        (text, row) => {
          const isValue = row % 2 === 1;
          canvas.text(
            words.left,
            words.top + row,
            isValue ? ` ${text}` : text,
            isValue ? COLOUR.white : COLOUR.cyan,
            words.width,
          );
        },
      );
    },
    lines: () => [NO_GAME, settingsLine(desk.settings)],
  });
}

function deskWindows({ showsMenu }: Desk): Windows {
  return gameWindows(showsMenu ? MENU_ROWS : 0);
}

export interface Suspended {
  readonly game: Game;
  /** Says whether it is ranked. */
  readonly caption: string;
  readonly words: WordWindow;
}

/** The command level over a suspended game. */
export function suspendedView(desk: Desk, { game, caption, words }: Suspended, page: number): View {
  const windows = deskWindows(desk);
  const { matrix, status } = windows.areas;
  const progress = progressOf(game);
  return deskView(desk, windows, {
    keys: [['R', 'Resume'], ['G', 'Give up'], ['S', 'Save'], ...(words.pages > 1 ? [PAGE_KEYS] : [])],
    menu: NARROW_MENU,
    draw(canvas) {
      drawMatrix(canvas, matrix, game.board);
      drawProgress(canvas, status, progress);
      canvas.text(status.left, status.top + 2, caption, COLOUR.cyan, status.width);
      words.draw(canvas, page);
    },
    lines: () => [
      ...matrixLines(game.board),
      ...foundLines(game),
      progressLine(progress),
      caption,
      settingsLine(desk.settings),
    ],
  });
}

/** Stands behind a question, with a list in the words window. `board` is read at each painting. */
export function listView(desk: Desk, board: () => string, list: WordWindow, lines: readonly string[]): View {
  const windows = deskWindows(desk);
  return deskView({ ...desk, note: undefined }, windows, {
    keys: [],
    menu: NARROW_MENU,
    draw(canvas) {
      drawMatrix(canvas, windows.areas.matrix, board());
      list.draw(canvas, 0);
    },
    lines: () => lines,
  });
}
