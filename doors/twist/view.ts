import type { Mode } from '../../src/engine/match/rules.ts';
import { clockText, type Draft, type Scene, spokenTime } from '../../src/engine/match/screen.ts';
import type { Seen } from './rules.ts';
import { drawPageLabel, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { drawField } from '../../src/engine/ui/question.ts';
import { drawTile, TILE_HEIGHT, type TileLook } from '../../src/engine/ui/tiles.ts';
import type { KeyHint, View } from '../../src/engine/view.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR, on, type Style } from '../../src/terminal/style.ts';
import { type Board, boardOf, slotText } from './board.ts';
import { frame } from './frame.ts';
import { INFO } from './info.ts';
import { onward } from './notes.ts';
import {
  isSolved,
  type Level,
  levelNumber,
  RACK_SIZE,
  signatureOf,
  slotsByLength,
  tilesUsed,
} from './level.ts';

/** Its notepad is the order of the letters, once they have been twisted. */
export interface Hand extends Draft {
  readonly page: number;
}

export function lettersOf({ game }: Seen, { notepad }: Pick<Hand, 'notepad'>): string {
  const { letters } = game.level.rack;
  return signatureOf(notepad) === signatureOf(letters) ? notepad : letters;
}

/** Longer than any answer, so that a word that is too long is refused and never cut to fit. */
export const LONGEST_TYPED = 10;

const { theme } = INFO;
const TILE_WIDTH = 5;
/** A tile keeps it when used: repainting the half blocks would take a typed letter over 100 bytes. */
const BEVEL = [COLOUR.white, COLOUR.darkGrey] as const;
const TILES = {
  free: { face: COLOUR.grey, letter: COLOUR.black, bevel: BEVEL },
  used: { face: theme.dim, letter: COLOUR.yellow, bevel: BEVEL, marks: ['[', ']'] },
  solved: { face: COLOUR.green, letter: COLOUR.white, bevel: [COLOUR.brightGreen, COLOUR.green] },
  missed: { face: COLOUR.red, letter: COLOUR.white, bevel: [COLOUR.brightRed, COLOUR.red] },
} as const satisfies Record<string, TileLook>;

const PANEL_COLOUR = COLOUR.blue;
const HEADING = on(COLOUR.black, COLOUR.cyan);
const LEGEND = 'Found words are in CAPITALS, missed ones in lower case.';
const BONUS_BLURB = ['Rarer words', 'have no slot', 'but score', 'all the same'];

const TYPING_KEYS: readonly KeyHint[] = [
  ['Enter', 'Try'],
  ['Space', 'Twist'],
  ['Tab', 'Clear'],
  ['Up', 'Recall'],
];
const OTHER_KEYS: readonly KeyHint[] = [
  ['!', 'Suggest'],
  ['?', 'Help'],
  ['Esc', 'Leave'],
];
const ONE_PAGE_KEYS = [...TYPING_KEYS, ...OTHER_KEYS];
const PAGED_KEYS = [...TYPING_KEYS, PAGE_KEYS, ...OTHER_KEYS];

function slotStyle(level: Level, word: string): Style {
  if (!level.found.includes(word)) return on(COLOUR.brightCyan, PANEL_COLOUR);
  return word === level.found.at(-1) ? on(COLOUR.black, COLOUR.green) : on(COLOUR.yellow, PANEL_COLOUR);
}

function drawWords(canvas: Canvas, window: Area, { game, pages }: Board, page: number): void {
  const { level } = game;
  for (const { heading, group } of pages[page] ?? []) {
    const area = { left: group.left, top: window.top, width: group.width, height: window.height };
    canvas.fill(area, ' ', on(COLOUR.grey, PANEL_COLOUR));
    canvas.repeat(area.left, area.top, ' ', area.width, HEADING);
    canvas.centre(area, 0, heading, HEADING);
    for (const { x, y, word } of group.slots)
      canvas.text(x, y, slotText(level, word), slotStyle(level, word));
  }
  drawPageLabel(canvas, window, page, pages.length, theme.bright);
  if (level.isOver) canvas.text(window.left, window.top + window.height, ` ${LEGEND} `, COLOUR.grey);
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

function drawScore(
  canvas: Canvas,
  area: Area,
  { game, score, filled }: Board,
  { mode, secondsLeft }: Scene<Seen>,
): void {
  const slots = game.level.rack.common.length;
  if (mode === 'live') drawFigure(canvas, area, 0, 'Time', clockText(secondsLeft ?? 0), COLOUR.white);
  else
    drawFigure(canvas, area, 0, 'Level', mode === 'solo' ? String(levelNumber(game)) : 'Daily', COLOUR.white);
  drawFigure(canvas, area, 2, 'Score', String(score), COLOUR.yellow);
  drawFigure(canvas, area, 4, 'Found', `${filled}/${slots}`, COLOUR.white);
  canvas.repeat(area.left, area.top + 5, '░', area.width, theme.dim);
  canvas.repeat(area.left, area.top + 5, '█', Math.floor((area.width * filled) / slots), theme.bright);
}

function drawBonus(canvas: Canvas, area: Area, { game, bonus }: Board): void {
  drawFigure(canvas, area, 0, 'Found', `${bonus.length}/${game.level.rack.rare.length}`, COLOUR.white);
  const latest = bonus.slice(1 - area.height);
  latest.forEach((word, row) => canvas.centre(area, row + 1, word, COLOUR.brightGreen));
  if (latest.length === 0)
    BONUS_BLURB.forEach((line, row) => canvas.centre(area, row + 2, line, COLOUR.cyan));
}

function lookOf(level: Level, isUsed: boolean): TileLook {
  if (level.isOver) return isSolved(level) ? TILES.solved : TILES.missed;
  return isUsed ? TILES.used : TILES.free;
}

function drawTiles(canvas: Canvas, area: Area, level: Level, letters: string, typed: string): void {
  const used = tilesUsed(letters, typed);
  const step = TILE_WIDTH + 1;
  const left = area.left + Math.floor((area.width + 1 - RACK_SIZE * step) / 2);
  for (let place = 0; place < RACK_SIZE; place++) {
    const letter = letters.charAt(place).toUpperCase();
    drawTile(canvas, left + place * step, area.top, TILE_WIDTH, letter, lookOf(level, used.includes(place)));
  }
}

function drawTyping(canvas: Canvas, area: Area, { game }: Board, mode: Mode, typed: string): void {
  const width = LONGEST_TYPED + 1;
  const field = {
    left: area.left + Math.floor((area.width - width) / 2),
    top: area.top + 1,
    width,
    height: 1,
  };
  canvas.textBefore(field.left - 1, field.top, 'Your word', theme.bright);
  drawField(canvas, field, typed, theme);
  if (isSolved(game.level)) canvas.centre(area, 2, `Solved! ${onward(mode)}`, COLOUR.brightGreen);
}

function linesOf({ game, score, bonus }: Board, letters: string): string[] {
  const { level } = game;
  return [
    `Score ${score}`,
    ...(level.isOver ? [LEGEND] : []),
    ...slotsByLength(level.rack).map(({ length, words }) => {
      const found = words.filter((word) => level.found.includes(word)).length;
      const slots = words.map((word) => slotText(level, word)).join(' ');
      return `${length} letters, ${found} of ${words.length}: ${slots}`;
    }),
    ...(bonus.length > 0 ? [`Bonus: ${bonus.join(' ')}`] : []),
    `Letters: ${[...letters.toUpperCase()].join(' ')}`,
  ];
}

function drawScenery(canvas: Canvas, scene: Scene<Seen>, board: Board, page: number): void {
  const { picture, areas } = frame();
  canvas.paste(picture);
  drawWords(canvas, areas.words, board, page);
  drawScore(canvas, areas.score, board, scene);
  drawBonus(canvas, areas.bonus, board);
}

export function levelView(scene: Scene<Seen>, hand: Pick<Hand, 'typed' | 'notepad' | 'page' | 'note'>): View {
  const board = boardOf(scene.seen.game);
  const letters = lettersOf(scene.seen, hand);
  const { areas } = frame();
  const { left, top, width, height } = areas.rack;
  const underTiles = { left, top: top + TILE_HEIGHT, width, height: height - TILE_HEIGHT };
  const typed = hand.typed.toUpperCase();
  return {
    title: scene.mode === 'solo' ? `${INFO.name}, level ${levelNumber(board.game)}` : scene.title,
    theme,
    keys: board.pages.length > 1 ? PAGED_KEYS : ONE_PAGE_KEYS,
    note: hand.note,
    field: { label: 'Word', text: typed },
    promptArea: underTiles,
    scenery: {
      of: scene.mode === 'live' ? {} : (board.pages[hand.page] ?? board),
      draw: (canvas) => drawScenery(canvas, scene, board, hand.page),
    },
    draw(canvas) {
      drawTiles(canvas, areas.rack, board.game.level, letters, hand.typed);
      drawTyping(canvas, underTiles, board, scene.mode, typed);
    },
    lines: () => [...linesOf(board, letters), ...spokenTime(scene)],
  };
}
