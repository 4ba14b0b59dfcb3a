import { type Group, pagesOf } from './columns.ts';
import { frame } from './frame.ts';
import { bonusWords, type Game, type Level, type Rack, scoreOf } from './level.ts';

/** The words of one length on one page, under a heading. */
export interface Panel {
  readonly heading: string;
  readonly group: Group;
}

/** All that the screen shows of a game, worked out once for each move. */
export interface Board {
  readonly game: Game;
  readonly score: number;
  readonly filled: number;
  readonly bonus: readonly string[];
  readonly pages: readonly (readonly Panel[])[];
  /** The page that has the last word found, if that has a slot. */
  readonly latestPage: number | undefined;
}

const layouts = new WeakMap<Rack, readonly Group[][]>();

/** A rack's slots never move, so they are laid out once. The window's top row is for the headings. */
function layoutOf(rack: Rack): readonly Group[][] {
  let layout = layouts.get(rack);
  if (!layout) {
    const { left, top, width, height } = frame().areas.words;
    layouts.set(rack, (layout = pagesOf(rack, { left, top: top + 1, width, height: height - 1 })));
  }
  return layout;
}

/** Capitals once found. Otherwise asterisks, and lower case when the level is over. */
export function slotText(level: Level, word: string): string {
  if (level.found.includes(word)) return word.toUpperCase();
  return level.isOver ? word : '*'.repeat(word.length);
}

function headingOf({ rack, found }: Level, { length, width }: Group): string {
  const alike = rack.common.filter((word) => word.length === length);
  const filled = alike.filter((word) => found.includes(word));
  const headings = [`${length} letters ${filled.length}/${alike.length}`, `${length} letters`];
  return headings.find((heading) => heading.length <= width) ?? String(length);
}

const boards = new WeakMap<Game, Board>();

export function boardOf(game: Game): Board {
  const board = boards.get(game) ?? newBoard(game);
  boards.set(game, board);
  return board;
}

function newBoard(game: Game): Board {
  const { level } = game;
  const layout = layoutOf(level.rack);
  const latest = level.found.at(-1);
  const latestPage = layout.findIndex((groups) =>
    groups.some((group) => group.slots.some((slot) => slot.word === latest)),
  );
  const bonus = bonusWords(level).map((word) => word.toUpperCase());
  return {
    game,
    score: scoreOf(game),
    filled: level.found.length - bonus.length,
    bonus,
    pages: layout.map((groups) => groups.map((group) => ({ heading: headingOf(level, group), group }))),
    latestPage: latestPage < 0 ? undefined : latestPage,
  };
}
