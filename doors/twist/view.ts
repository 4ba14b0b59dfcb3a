import { drawPageLabel, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { drawField } from '../../src/engine/ui/question.ts';
import { drawTile, TILE_HEIGHT, type TileLook } from '../../src/engine/ui/tiles.ts';
import type { KeyHint, Note, View } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { type Frame, frameFor } from '../../src/terminal/layout.ts';
import { COLOUR, type Style } from '../../src/terminal/style.ts';
import { type Group, pagesOf } from './columns.ts';
import { INFO } from './info.ts';
import {
  bonusWords,
  type Game,
  isSolved,
  type Level,
  levelNumber,
  RACK_SIZE,
  scoreOf,
  slotsByLength,
  tilesUsed,
} from './rules.ts';

/** All that the screen shows of a game, worked out once for each move. */
export interface Board {
  readonly game: Game;
  readonly isDaily: boolean;
  readonly score: number;
  readonly filled: number;
  readonly bonus: readonly string[];
  readonly pages: readonly (readonly Label[])[];
  /** The page that has the last word found, if that has a slot. */
  readonly latestPage: number | undefined;
}

/** What changes from key to key, and is never stored. */
export interface Hand {
  /** The rack, in the order shown. */
  readonly letters: string;
  readonly typed: string;
  readonly page: number;
  readonly note?: Note | undefined;
}

interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly style: Style;
}

/** Longer than any answer, so that a word that is too long is refused and never cut to fit. */
export const LONGEST_TYPED = 12;

const { theme } = INFO;
const TILE_WIDTH = 5;
const SIDE_WIDTH = 16;
const FREE_TILE: TileLook = { face: COLOUR.grey, letter: COLOUR.black };
const USED_TILE: TileLook = { face: theme.dim, letter: COLOUR.yellow, marks: ['[', ']'] };

function frame(): Frame<'words' | 'score' | 'rack' | 'bonus'> {
  return frameFor('twist', () => {
    const box = { border: theme.dim, style: theme.bright, padding: 1 };
    const below = { ...box, top: 14, height: 8 };
    return [
      { ...box, name: 'words', label: 'Words', top: 1, height: 13 },
      { ...below, name: 'score', label: 'Game', left: 0, width: SIDE_WIDTH },
      { ...below, name: 'rack', label: 'Letters', left: SIDE_WIDTH, right: SIDE_WIDTH },
      { ...below, name: 'bonus', label: 'Bonus', right: 0, width: SIDE_WIDTH },
    ];
  });
}

/** Capitals once found. Otherwise asterisks, and lower case when the level is over. */
function slotText(level: Level, word: string): string {
  if (level.found.includes(word)) return word.toUpperCase();
  return level.isOver ? word : '*'.repeat(word.length);
}

function slotStyle(level: Level, word: string): Style {
  if (word === level.found.at(-1)) return COLOUR.yellow;
  if (level.found.includes(word)) return COLOUR.white;
  return level.isOver ? COLOUR.brightRed : COLOUR.cyan;
}

function labelsOf(level: Level, { length, left, width, slots }: Group, top: number): Label[] {
  const name = `${length} letters`;
  const title = [` ${name} `, name].find((text) => text.length <= width) ?? ` ${length} `;
  const heading = title.padStart((width + title.length) >> 1, '─').padEnd(width, '─');
  return [
    { x: left, y: top, text: heading, style: theme.bright },
    ...slots.map(({ x, y, word }) => ({ x, y, text: slotText(level, word), style: slotStyle(level, word) })),
  ];
}

export function boardOf(game: Game, isDaily: boolean): Board {
  const { level } = game;
  const { words } = frame().areas;
  const pages = pagesOf(level.rack, { ...words, top: words.top + 1, height: words.height - 1 });
  const slots = pages.flat().flatMap((group) => group.slots);
  const bonus = bonusWords(level).map((word) => word.toUpperCase());
  return {
    game,
    isDaily,
    score: scoreOf(game),
    filled: level.found.length - bonus.length,
    bonus,
    pages: pages.map((groups) => groups.flatMap((group) => labelsOf(level, group, words.top))),
    latestPage: slots.find((slot) => slot.word === level.found.at(-1))?.page,
  };
}

function drawFigure(
  canvas: Canvas,
  area: Area,
  row: number,
  name: string,
  value: string,
  style: Style,
): void {
  canvas.text(area.left, area.top + row, name, COLOUR.grey);
  canvas.textBefore(area.left + area.width, area.top + row, value, style);
}

function drawScore(canvas: Canvas, area: Area, { game, isDaily, score, filled }: Board): void {
  const slots = game.level.rack.common.length;
  drawFigure(canvas, area, 0, 'Level', isDaily ? 'Daily' : String(levelNumber(game)), COLOUR.white);
  drawFigure(canvas, area, 2, 'Score', String(score), COLOUR.yellow);
  drawFigure(canvas, area, 4, 'Found', `${filled}/${slots}`, COLOUR.white);
  const bar = { ...area, top: area.top + 5, height: 1 };
  canvas.fill(bar, '░', theme.dim);
  canvas.fill({ ...bar, width: Math.floor((area.width * filled) / slots) }, '█', theme.bright);
}

const BONUS_BLURB = ['Rare words', 'have no slot', 'but score', 'just the same.'];

function drawBonus(canvas: Canvas, area: Area, { game, bonus }: Board): void {
  drawFigure(canvas, area, 0, 'Found', `${bonus.length}/${game.level.rack.rare.length}`, COLOUR.white);
  const latest = bonus.slice(1 - area.height);
  latest.forEach((word, row) => canvas.centre(area, row + 1, word, COLOUR.brightGreen));
  if (latest.length === 0)
    BONUS_BLURB.forEach((line, row) => canvas.centre(area, row + 2, line, COLOUR.cyan));
}

function drawRack(canvas: Canvas, area: Area, { letters, typed }: Hand): void {
  const used = tilesUsed(letters, typed);
  const left = area.left + ((area.width + 1 - RACK_SIZE * (TILE_WIDTH + 1)) >> 1);
  for (let place = 0; place < RACK_SIZE; place++) {
    const look = used.includes(place) ? USED_TILE : FREE_TILE;
    const letter = letters.charAt(place).toUpperCase();
    drawTile(canvas, left + place * (TILE_WIDTH + 1), area.top, TILE_WIDTH, letter, look);
  }
  const width = LONGEST_TYPED + 1;
  const field = {
    left: area.left + ((area.width - width) >> 1),
    top: area.top + TILE_HEIGHT + 1,
    width,
    height: 1,
  };
  canvas.textBefore(field.left - 1, field.top, 'Your word', theme.bright);
  drawField(canvas, field, typed.toUpperCase(), theme);
}

const LEGEND = 'CAPITALS: found. Lower case: missed.';

function linesOf({ game, isDaily, score, bonus }: Board, hand: Hand): string[] {
  const { level } = game;
  return [
    isDaily ? `Score ${score}` : `Level ${levelNumber(game)}, score ${score}`,
    ...(level.isOver ? [LEGEND] : []),
    ...slotsByLength(level.rack).map(({ length, words }) => {
      const found = words.filter((word) => level.found.includes(word)).length;
      const slots = words.map((word) => slotText(level, word)).join(' ');
      return `${length} letters, ${found} of ${words.length}: ${slots}`;
    }),
    ...(bonus.length > 0 ? [`Bonus: ${bonus.join(' ')}`] : []),
    `Letters: ${[...hand.letters.toUpperCase()].join(' ')}`,
  ];
}

function keysOf({ game, isDaily, pages }: Board): KeyHint[] {
  const onward = isDaily ? 'Finish' : 'Next';
  const enter: KeyHint = ['Enter', isSolved(game.level) ? `Try/${onward}` : 'Try'];
  const last: KeyHint = pages.length > 1 ? PAGE_KEYS : ['Up', 'Recall'];
  return [enter, ['Space', 'Twist'], ['Tab', 'Clear'], last, ['?', 'Help'], ['Esc', 'Leave']];
}

export function levelView(board: Board, hand: Hand): View {
  const { picture, areas } = frame();
  return {
    title: board.isDaily ? `Daily ${INFO.name}` : INFO.name,
    theme,
    keys: keysOf(board),
    note: hand.note,
    field: { label: 'Word', text: hand.typed.toUpperCase() },
    promptArea: areas.rack,
    draw(canvas) {
      const { words } = areas;
      canvas.paste(picture);
      for (const { x, y, text, style } of board.pages[hand.page] ?? []) canvas.text(x, y, text, style);
      drawPageLabel(canvas, words, hand.page, board.pages.length, theme.bright);
      if (board.game.level.isOver)
        canvas.text(words.left, words.top + words.height, ` ${LEGEND} `, COLOUR.grey);
      drawScore(canvas, areas.score, board);
      drawBonus(canvas, areas.bonus, board);
      drawRack(canvas, areas.rack, hand);
    },
    lines: () => linesOf(board, hand),
  };
}
