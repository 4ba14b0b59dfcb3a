import type { Area, Canvas } from '../terminal/canvas.ts';
import type { Field } from '../terminal/printer.ts';
import type { Theme } from './theme.ts';

/** A key as the key bar names it, and what it does. */
export type KeyHint = readonly [key: string, meaning: string];

/** A passing message. Plain mode says each note object once, so make a new one each time it applies. */
export interface Note {
  readonly tone: 'good' | 'bad' | 'plain';
  readonly text: string;
}

export const good = (text: string): Note => ({ tone: 'good', text });
export const bad = (text: string): Note => ({ tone: 'bad', text });
export const remark = (text: string): Note => ({ tone: 'plain', text });

/** What stays the same from key to key. A call keeps the picture until a view's scenery is `of` something else. */
export interface Scenery {
  readonly of: object;
  draw(canvas: Canvas): void;
}

/** A whole screen. The engine adds the title bar on row 0, the note, and the key bar on row 23. */
export interface View {
  /** Plain mode prints a view whole when its title changes, and otherwise only its new lines. */
  readonly title: string;
  readonly theme: Theme;
  readonly keys: readonly KeyHint[];
  readonly note?: Note | undefined;
  /** What the caller is typing, for plain mode to echo. `draw` shows it, and sets the canvas's cursor. */
  readonly field?: Field | undefined;
  /** Where the note goes. Without it, the middle of row 22. */
  readonly noteArea?: Area | undefined;
  /** Where questions are asked. Without it, in a box over the screen. */
  readonly promptArea?: Area | undefined;
  readonly scenery?: Scenery | undefined;
  /** Draws rows 1 to 22, over the scenery or on a blank canvas. */
  draw(canvas: Canvas): void;
  /** The same content in reading order, less the title, note, field and keys. */
  lines(): readonly string[];
}

/**
 * A view, or a function that makes one whenever it is wanted. A busy screen gives the same function for every
 * key: a view that lives until the next key is the garbage collector's main cost when thousands are playing.
 */
export type ViewSource = View | (() => View);
