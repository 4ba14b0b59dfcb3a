import { ART_TOP } from '../../src/engine/ui/menu.ts';
import { BACK_KEY, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import type { KeyHint, Note, View } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { BOARD_SIDE } from '../../src/words/board.ts';
import { LETTRIX } from './info.ts';
import { drawMatrix, matrixLines } from './matrix.ts';
import { progressOf } from './progress.ts';
import { type Game, lengthsText, type Settings } from './game.ts';
import { drawProgress, progressLine } from './status.ts';
import {
  drawCaption,
  drawCommands,
  gameWindows,
  type Labels,
  rowsOf,
  titleWindows,
  type Windows,
} from './windows.ts';
import { foundLines, WordWindow } from './word-window.ts';

/** Each command's key, its name in a narrow window, and its name in a wide one. */
const COMMANDS = [
  ['P', 'Play', 'Play a game'],
  ['R', 'Resume', 'Resume game'],
  ['C', 'Cancel', 'Cancel game'],
  ['G', 'Give up', 'Give up'],
  ['S', 'Save', 'Save game'],
  ['L', 'Load', 'Load game'],
  ['M', 'Matrix', 'Type a matrix'],
  ['W', 'Word size', 'Word size'],
  ['V', 'Hide menu', 'Hide menu'],
  ['?', 'Show menu', 'Show menu'],
  ['D', 'Dictionary', 'Dictionary'],
  ['I', 'Help', 'Instructions'],
  ['H', 'Scores', 'High scores'],
  ['Q', 'Quit', 'Quit to hall'],
] as const;
const NARROW_MENU: readonly KeyHint[] = COMMANDS.map(([key, name]) => [key, name]);
const WIDE_MENU: readonly KeyHint[] = COMMANDS.map(([key, , name]) => [key, name]);
const MENU_LINE = `Commands: ${WIDE_MENU.map(([key, name]) => `${key} ${name}`).join(', ')}.`;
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

function drawSettings(canvas: Canvas, { left, top, width }: Area, settings: Settings): void {
  canvas.text(left, top, 'Dictionary', COLOUR.cyan);
  canvas.text(left + 1, top + 1, dictionaryName(settings), COLOUR.white, width - 1);
  canvas.text(left, top + 2, 'Word size', COLOUR.cyan);
  canvas.text(left + 1, top + 3, lengthsText(settings.lengths), COLOUR.white);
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
    lines: () => [...contents.lines(), ...(showsMenu ? [MENU_LINE] : [])],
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
      drawSettings(canvas, words, desk.settings);
    },
    lines: () => [NO_GAME, settingsLine(desk.settings)],
  });
}

function deskWindows({ showsMenu }: Desk, labels?: Labels): Windows {
  return gameWindows(showsMenu ? MENU_ROWS : 0, labels);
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
      drawCaption(canvas, status, caption);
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

/** What stands behind a question: a list in place of the words. */
export interface Listing {
  /** Ours, never a caller's text. */
  readonly heading: string;
  readonly items: readonly string[];
  /** The matrix to show, given the answer so far. */
  board(typed: string): string;
}

/** `typed` is read at each painting. */
export function listView(desk: Desk, listing: Listing, typed: () => string): View {
  const { heading, items } = listing;
  const windows = deskWindows(desk, { words: heading });
  const list = new WordWindow(items.map((text) => ({ text, style: COLOUR.white })));
  return deskView(desk, windows, {
    keys: [],
    menu: NARROW_MENU,
    draw(canvas) {
      drawMatrix(canvas, windows.areas.matrix, listing.board(typed()));
      list.draw(canvas, 0);
    },
    lines: () => [`${heading}:`, ...items],
  });
}
