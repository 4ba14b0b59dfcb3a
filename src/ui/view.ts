import type { Area, Canvas } from '../terminal/canvas.ts';
import type { Character, Key } from '../terminal/keys.ts';
import type { Box } from '../terminal/layout.ts';
import type { TypedLine, Typing } from '../terminal/link.ts';
import type { Field } from '../terminal/printer.ts';
import type { Theme } from './theme.ts';

/** A key as the key bar names it, and what it does. A tap on it presses that key, or else `tapped`. */
export type KeyHint = readonly [key: string, meaning: string, tapped?: Key];

/** A passing message. */
export interface Note {
  readonly tone: 'good' | 'bad' | 'plain';
  readonly text: string;
  /** A sign that the text asks the caller to press. It can be tapped there. */
  readonly presses?: Character | undefined;
}

export const good = (text: string): Note => ({ tone: 'good', text });
export const bad = (text: string): Note => ({ tone: 'bad', text });
export const remark = (text: string): Note => ({ tone: 'plain', text });

/** 80 columns, or 40. */
export type Width = 'wide' | 'narrow';

/** A box in the view's colours. One with a label has a border, and a border brings a column of padding. */
export interface LayoutBox<Slot extends string> extends Pick<
  Box<Slot>,
  'left' | 'right' | 'top' | 'bottom' | 'width' | 'height' | 'padding' | 'label'
> {
  /** `note` and `prompt` say where notes and questions go. They may lie over other boxes. */
  readonly name?: Slot | 'note' | 'prompt';
  readonly border?: boolean;
  readonly children?: readonly LayoutBox<Slot>[];
}

/** Where things go. `top: 1` is under the title bar, and `bottom: 1` is above the key bar, however high that is. */
export interface Layout<Slot extends string = string> {
  readonly wide: readonly LayoutBox<Slot>[];
  /** Without it, a caller with a narrow window is told that the screen needs a wide one. */
  readonly narrow?: readonly LayoutBox<Slot>[];
  /** The least height of the narrow key bar, so that the boxes stay put when the keys change. */
  readonly keyRows?: number;
}

/** What a tap means: a key, or the index of one of the slot's items. */
export type Target = Key | number;

export interface DrawContext {
  readonly theme: Theme;
  readonly width: Width;
  /** Makes an area answer to taps. */
  readonly target: (area: Area, target: Target) => void;
  /** For a widget with pages: its own `focus`, or the item that the caller has turned to since. */
  itemInView(focus: number): number;
  /** Tells how many pages a widget has, so that the key bar offers to turn them only if there are several. */
  countPages(pages: number): void;
  /** Runs `draw` with the canvas's bounds widened to include the box's border. */
  onBorder(draw: () => void): void;
}

/** Lets the engine turn a widget's pages, whose size only it knows. */
export interface Paging {
  /** The item to show. The engine turns to it whenever it changes. */
  readonly focus: number;
  /** The flow tracks the selection itself, and receives each move as a tap on the item moved to. */
  readonly selects?: boolean | undefined;
  /** The item that an arrow, Home, End, Enter or a page key leads to; `undefined` if the key means nothing here. */
  move(key: Key, from: number, area: Area): number | undefined;
}

/** What fills one slot of a view. It is made afresh, and drawn whole, for every screen. */
export interface Widget {
  /** What is being typed in it, for plain mode to echo. */
  readonly field?: Field | undefined;
  /** Those of its `lines` that read `key: meaning`, which a finger can tap in plain mode. */
  readonly keys?: readonly KeyHint[] | undefined;
  /** The rows that it takes in a stack. Without it, those that the others leave. */
  rows?(columns: number): number;
  readonly paging?: Paging | undefined;
  draw(canvas: Canvas, area: Area, context: DrawContext): void;
  /** The same content for plain mode. */
  lines(): readonly string[];
}

/** A widget or a stack of them for each slot, in reading order. */
export type Content<Slot extends string = string> = Readonly<
  Partial<Record<Slot, Widget | readonly Widget[] | undefined>>
>;

export interface Question {
  readonly text: string;
  /** They take the place of the view's keys. */
  readonly keys: readonly KeyHint[];
  /** For a question answered by typing: what to show, and the most that may be typed. */
  readonly answer?: {
    readonly shown: string;
    readonly longest: number;
    readonly isSecret?: boolean | undefined;
    readonly autofill?: TypedLine['autofill'];
  };
}

/** A whole screen. The engine adds the title bar, the note and the key bar. */
export interface View<Slot extends string = string> {
  /** Plain mode prints a view whole when its title changes, and otherwise only its new lines. */
  readonly title: string;
  readonly theme: Theme;
  readonly keys: readonly KeyHint[];
  /** For a narrow screen, where fewer or shorter hints may serve better. */
  readonly narrowKeys?: readonly KeyHint[] | undefined;
  readonly note?: Note | undefined;
  /** Asked over the view. */
  readonly question?: Question | undefined;
  /** Which keyboard a phone should offer. Ignored while a question is shown. */
  readonly typing?: Typing | undefined;
  readonly layout: Layout<Slot>;
  readonly content: Content<NoInfer<Slot>>;
}
