import type { KeyHint } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { type Box, type Frame, frameFor } from '../../src/terminal/layout.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { LETTRIX } from './info.ts';

/** `side` is the command window, or the standings of a live game. */
export type WindowName = 'matrix' | 'status' | 'side' | 'words';
export type Windows = Frame<WindowName>;

const { theme } = LETTRIX;
const MATRIX_WIDTH = 33;
const MATRIX_HEIGHT = 14;
const NO_SIDE: Box<WindowName> = { name: 'side', width: 0, height: 0 };

function box(name: WindowName, label: string, place: Box<WindowName>): Box<WindowName> {
  return { name, label, border: theme.dim, style: theme.bright, padding: 1, ...place };
}

/** For windows that hold something other than their usual contents. */
export interface Labels {
  readonly side?: string;
  readonly words?: string;
}

/** The windows around a board. With no rows for the side window, the status window takes its room. */
export function gameWindows(sideRows: number, { side = 'Commands', words = 'Words' }: Labels = {}): Windows {
  return frameFor(`lettrix ${sideRows} ${side} ${words}`, () => {
    const sideHeight = sideRows > 0 ? sideRows + 2 : 0;
    const statusHeight = MATRIX_HEIGHT - sideHeight;
    const sidePlace = { left: MATRIX_WIDTH, top: 1 + statusHeight, height: sideHeight };
    return [
      box('matrix', 'Matrix', { top: 1, width: MATRIX_WIDTH, height: MATRIX_HEIGHT, padding: 0 }),
      box('status', 'Status', { left: MATRIX_WIDTH, top: 1, height: statusHeight }),
      sideRows > 0 ? box('side', side, sidePlace) : NO_SIDE,
      box('words', words, { top: 1 + MATRIX_HEIGHT, bottom: 1 }),
    ];
  });
}

/** The same windows, made small to stand under the title art. */
export function titleWindows(showsMenu: boolean): Windows {
  return frameFor(`lettrix title ${String(showsMenu)}`, () => {
    const row = { top: showsMenu ? 11 : 14, height: 6 };
    return [
      box('matrix', 'Matrix', { ...row, width: 14 }),
      box('status', 'Status', { ...row, left: 14, width: 44 }),
      box('words', 'Words', { ...row, left: 58 }),
      showsMenu ? box('side', 'Commands', { top: 17, bottom: 1 }) : NO_SIDE,
    ];
  });
}

/** Some rows of an area. A negative `first` counts from the bottom. */
export function rowsOf(area: Area, first: number, height = 1): Area {
  const top = area.top + (first < 0 ? area.height + first : first);
  return { left: area.left, top, width: area.width, height };
}

/** The place of one of `count` items that run down equal columns. */
export function gridCell(area: Area, index: number, count: number): Area {
  const width = Math.floor(area.width / Math.ceil(count / area.height));
  const left = area.left + Math.floor(index / area.height) * width;
  return { left, top: area.top + (index % area.height), width, height: 1 };
}

export function drawCommands(canvas: Canvas, area: Area, commands: readonly KeyHint[]): void {
  commands.forEach(([key, meaning], index) => {
    const { left, top } = gridCell(area, index, commands.length);
    const x = canvas.text(left, top, ` ${key} `, on(COLOUR.white, theme.dim));
    canvas.text(x + 1, top, meaning, COLOUR.grey);
  });
}

/** Sets a remark into the bottom border of the window around `inside`. */
export function drawCaption(canvas: Canvas, { left, top, width, height }: Area, text: string): void {
  canvas.text(left, top + height, ` ${text} `, COLOUR.cyan, width);
}
