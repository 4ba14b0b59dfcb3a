import type { Area } from '../../src/terminal/canvas.ts';
import { COLOUR, on, type Style } from '../../src/terminal/style.ts';
import { type Group, pagesOf } from './columns.ts';
import { frame } from './frame.ts';
import { bonusWords, type Game, type Level, scoreOf } from './rules.ts';

/** The words of one length on one page, under a heading. */
export interface Panel {
  readonly heading: string;
  readonly area: Area;
  readonly slots: readonly {
    readonly x: number;
    readonly y: number;
    readonly text: string;
    readonly style: Style;
  }[];
}

/** All that the screen shows of a game, worked out once for each move. */
export interface Board {
  readonly game: Game;
  readonly isDaily: boolean;
  readonly score: number;
  readonly filled: number;
  readonly bonus: readonly string[];
  readonly pages: readonly (readonly Panel[])[];
  /** The page that has the last word found, if that has a slot. */
  readonly latestPage: number | undefined;
}

export const PANEL_COLOUR = COLOUR.blue;

/** Capitals once found. Otherwise asterisks, and lower case when the level is over. */
export function slotText(level: Level, word: string): string {
  if (level.found.includes(word)) return word.toUpperCase();
  return level.isOver ? word : '*'.repeat(word.length);
}

function slotStyle(level: Level, word: string): Style {
  if (!level.found.includes(word)) return on(COLOUR.brightCyan, PANEL_COLOUR);
  return word === level.found.at(-1) ? on(COLOUR.black, COLOUR.green) : on(COLOUR.yellow, PANEL_COLOUR);
}

function panelOf(level: Level, { length, left, width, slots }: Group, window: Area): Panel {
  const alike = level.rack.common.filter((word) => word.length === length);
  const found = alike.filter((word) => level.found.includes(word));
  const headings = [`${length} letters ${found.length}/${alike.length}`, `${length} letters`];
  return {
    heading: headings.find((heading) => heading.length <= width) ?? String(length),
    area: { ...window, left, width },
    slots: slots.map(({ x, y, word }) => ({
      x,
      y,
      text: slotText(level, word),
      style: slotStyle(level, word),
    })),
  };
}

export function boardOf(game: Game, isDaily: boolean): Board {
  const { level } = game;
  const { words } = frame().areas;
  const window = { ...words, top: words.top + 1, height: words.height - 1 };
  const pages = pagesOf(level.rack, window);
  const slots = pages.flat().flatMap((group) => group.slots);
  const bonus = bonusWords(level).map((word) => word.toUpperCase());
  return {
    game,
    isDaily,
    score: scoreOf(game),
    filled: level.found.length - bonus.length,
    bonus,
    pages: pages.map((groups) => groups.map((group) => panelOf(level, group, window))),
    latestPage: slots.find((slot) => slot.word === level.found.at(-1))?.page,
  };
}
