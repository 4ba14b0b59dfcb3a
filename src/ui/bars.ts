import {
  type Area,
  BLANK,
  type Canvas,
  columnsIn,
  glyphIn,
  HEIGHT,
  NARROW_WIDTH,
  rowsIn,
  styleIn,
  WIDTH,
} from '../terminal/canvas.ts';
import { CP437 } from '../terminal/cp437.ts';
import { isCharacter, type Key } from '../terminal/keys.ts';
import { backgroundOf, COLOUR, on } from '../terminal/style.ts';
import { fold, shortened } from '../terminal/wrap.ts';
import { textOn, type Theme } from './theme.ts';
import type { DrawContext, KeyHint, Note, Width } from './view.ts';

export const COLUMNS: Readonly<Record<Width, number>> = { wide: WIDTH, narrow: NARROW_WIDTH };

const NARROW_GAP = 2;
/** The same in every theme, since two colours of text are hard to read on green or brown. */
const KEY_BAR = { key: on(COLOUR.yellow, COLOUR.blue), meaning: on(COLOUR.white, COLOUR.blue) };
const TONES = { good: COLOUR.brightGreen, bad: COLOUR.brightRed, plain: COLOUR.white };
const KEYS_BY_NAME: Readonly<Record<string, Key>> = {
  Enter: 'enter',
  Esc: 'escape',
  Tab: 'tab',
  Space: ' ',
  Del: 'backspace',
  Up: 'up',
  Dn: 'down',
  Left: 'left',
  Right: 'right',
  Home: 'home',
  End: 'end',
  'Ctrl-L': 'redraw',
};

function keyNamed(name: string): Key | undefined {
  return isCharacter(name) ? name : KEYS_BY_NAME[name];
}

/** The key that a tap on a hint presses. A hint that names several keys has none, except `+ -`. */
export function keyOfHint([names, , tapped]: KeyHint): Key | undefined {
  const [first = '', ...others] = names.trim().split(/ +/);
  return tapped ?? (others.length === 0 || first === '+' ? keyNamed(first.split('/')[0] ?? '') : undefined);
}

/** Makes a hint tappable, within `area`. Where it names several keys, from column `x`, each is a target too. */
export function targetHint({ target }: DrawContext, area: Area, x: number, hint: KeyHint): void {
  const [names, , tapped] = hint;
  const whole = keyOfHint(hint);
  if (whole !== undefined) target(area, whole);
  for (const { 0: name, index } of tapped ? [] : names.matchAll(/\S+/g)) {
    const key = keyNamed(name);
    const left = Math.max(area.left, x + index - 1);
    if (key !== undefined) target({ ...area, left, width: x + index + name.length + 1 - left }, key);
  }
}

/** Yellow is hard to read on green or brown. */
function suitsYellow({ dim }: Theme): boolean {
  const background = backgroundOf(on(0, dim));
  return background !== COLOUR.green && background !== COLOUR.brown;
}

export interface Heading {
  readonly boardName: string;
  readonly title: string;
  /** Who is calling, and for how much longer. */
  readonly status: string;
}

/** If the bar is too short, the board's name is dropped first, and then the title is shortened. */
export function drawTitleBar(canvas: Canvas, width: Width, theme: Theme, heading: Heading): void {
  const { boardName, title, status } = heading;
  const columns = COLUMNS[width];
  const style = textOn(theme.dim);
  const nameStyle = suitsYellow(theme) ? on(COLOUR.yellow, theme.dim) : style;
  const room = columns - 2 - (status === '' ? 0 : status.length + 2);
  canvas.repeat(0, 0, ' ', columns, style);
  let x = 1;
  if (boardName.length + 3 + title.length <= room)
    x = canvas.text(canvas.text(x, 0, boardName, nameStyle), 0, ' » ', style);
  canvas.text(x, 0, shortened(title, room), style);
  canvas.textBefore(columns - 1, 0, status, style);
}

/** Draws a message from the hall over the title bar. It covers part of a game only if it needs more rows. */
export function drawBanner(canvas: Canvas, width: Width, text: string): void {
  const style = on(COLOUR.black, COLOUR.grey);
  fold(text, COLUMNS[width]).forEach((line, top) => {
    const row = { left: 0, top, width: COLUMNS[width], height: 1 };
    canvas.fill(row, ' ', style);
    canvas.centre(row, 0, line, style);
  });
}

interface PlacedHint {
  readonly names: string;
  readonly meaning: string;
  readonly tapped: Key | undefined;
  readonly x: number;
  readonly row: number;
}

function placeHints(keys: readonly KeyHint[], width: Width): PlacedHint[] {
  const length = keys.reduce((sum, [key, meaning]) => sum + key.length + 1 + meaning.length, 0);
  const spread = Math.max(1, Math.min(3, Math.floor((WIDTH - 2 - length) / (keys.length - 1 || 1))));
  let [x, row] = [1, 0];
  return keys.map(([key, meaning, tapped]) => {
    // Keys that share a hint stand further apart for a thumb.
    const names = width === 'narrow' ? key.replace(/(?<!\S\S) (?!\S\S)/g, '  ') : key;
    const size = names.length + 1 + meaning.length;
    if (width === 'narrow' && x > 1 && x + size > NARROW_WIDTH) [x, row] = [1, row + 1];
    const placed = { names, meaning, tapped, x, row };
    x += size + (width === 'narrow' ? NARROW_GAP : spread);
    return placed;
  });
}

export function keyRowsFor(keys: readonly KeyHint[], width: Width): number {
  return width === 'wide' ? 1 : (placeHints(keys, width).at(-1)?.row ?? 0) + 1;
}

export function drawKeyBar(
  canvas: Canvas,
  keys: readonly KeyHint[],
  rows: number,
  context: DrawContext,
): void {
  const { width } = context;
  const top = HEIGHT - rows;
  canvas.fill({ left: 0, top, width: COLUMNS[width], height: rows }, ' ', KEY_BAR.meaning);
  for (const { names, meaning, tapped, x, row } of placeHints(keys, width)) {
    const y = top + row;
    const end = canvas.text(canvas.text(x, y, names, KEY_BAR.key) + 1, y, meaning, KEY_BAR.meaning);
    // The gap between two hints belongs to neither, so that a tap just past one never presses the next.
    targetHint(context, { left: x, top: y, width: end - x, height: 1 }, x, [names, meaning, tapped]);
  }
}

export function fitsIn(note: Note, area: Area): boolean {
  return fold(note.text, area.width).length <= area.height;
}

export function drawNoteIn(canvas: Canvas, area: Area, note: Note): void {
  fold(note.text, area.width).forEach((line, row) => {
    canvas.fill(rowsIn(area, row));
    canvas.text(area.left, area.top + row, line, TONES[note.tone]);
  });
}

/** The lines of a note that has no box. They are centred, and end on the row above the key bar. */
export function looseNoteLines(note: Note, width: Width): string[] {
  return fold(note.text, COLUMNS[width] - (width === 'wide' ? 4 : 2));
}

/** Empties a row, but leaves the sides or the edge of a box that spans it. */
function clearAllButBorder(canvas: Canvas, row: Area): void {
  const first = canvas.cells[row.top * WIDTH + row.left] ?? BLANK;
  const character = CP437.charAt(glyphIn(first));
  if (!'│┌├└'.includes(character)) return canvas.fill(row);
  canvas.fill(columnsIn(row, 1, row.width - 2), character === '│' ? ' ' : '─', styleIn(first));
}

export function drawLooseNote(canvas: Canvas, body: Area, note: Note, width: Width): void {
  const lines = looseNoteLines(note, width);
  lines.forEach((line, index) => {
    const row = rowsIn(body, index - lines.length);
    const inside = columnsIn(row, 1, row.width - 2);
    if (width === 'narrow') clearAllButBorder(canvas, row);
    canvas.centre(inside, 0, line.length + 2 <= inside.width ? ` ${line} ` : line, TONES[note.tone]);
  });
}
