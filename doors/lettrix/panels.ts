import { type Tile, TILE_HEIGHT, tiles } from '../../src/engine/ui/tiles.ts';
import { wordColumns } from '../../src/engine/ui/word-columns.ts';
import type { Widget } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { BOARD_SIDE, BOARD_TILES, TILES, type Trace } from '../../src/words/board.ts';
import { type Game, isRare } from './game.ts';
import { filledCells, type Hints, type Progress, tallyText } from './progress.ts';
import { tileAt } from './symmetry.ts';
import { THEME } from './windows.ts';

const TILE = { face: COLOUR.grey, letter: COLOUR.black, bevel: [COLOUR.white, COLOUR.darkGrey] } as const;
const SPENT = { ...TILE, bevel: [COLOUR.darkGrey, COLOUR.darkGrey], marks: ['▒▒', '▒▒'] } as const;
const EMPTY = { face: COLOUR.green, letter: COLOUR.brightGreen };
const BAR_CELLS = 14;
const WORDS_TO_A_LINE = 6;

export interface Board {
  /** One that is still being typed has empty tiles after its last letter. */
  readonly board: string;
  readonly trace?: Trace;
  readonly hints?: Hints | undefined;
  /** Quarter turns clockwise. */
  readonly turns?: number;
}

export function chunks(items: readonly string[], size: number): string[][] {
  return items.flatMap((_, index) => (index % size === 0 ? [items.slice(index, index + size)] : []));
}

function faceOf(letter: string): string {
  return letter === 'q' ? 'Qu' : letter.toUpperCase();
}

/** "2,3": a row and a column. */
export function placeText(place: number): string {
  return `${Math.floor(place / BOARD_SIDE) + 1},${(place % BOARD_SIDE) + 1}`;
}

function tileOf({ board, trace, hints, turns = 0 }: Board, place: number): Tile {
  const tile = tileAt(place, turns);
  const letters = faceOf(board.charAt(tile));
  if (letters === '') return { letters: '·', look: EMPTY };
  const hint = hints?.[tile];
  const look = hint === 'spent' ? SPENT : TILE;
  const step = trace?.tiles.indexOf(tile) ?? -1;
  if (step >= 0) {
    // Only the face changes: repainting the bevel too would take a typed letter over 100 bytes.
    const face = trace?.kind === 'path' ? COLOUR.blue : COLOUR.red;
    const tag = { text: String(step + 1), colour: COLOUR.brightCyan };
    return { letters, look: { face, letter: COLOUR.yellow, bevel: look.bevel }, tag };
  }
  if (hint === 'spent') return { letters, look };
  return { letters, look, figure: hint ? { text: String(hint), colour: COLOUR.blue } : undefined };
}

function matrixLines({ board, hints, turns = 0 }: Board): string[] {
  const [faces, starts, spent]: [string[], string[], string[]] = [[], [], []];
  for (let place = 0; place < BOARD_TILES; place++) {
    const tile = tileAt(place, turns);
    const [face, hint] = [faceOf(board.charAt(tile)), hints?.[tile]];
    faces.push(face);
    if (hint === 'spent') spent.push(`${face} at ${placeText(place)}`);
    else if (hint) starts.push(`${hint} from ${face} at ${placeText(place)}`);
  }
  const lines = chunks(faces, BOARD_SIDE).map((row, index) => `Row ${index + 1}: ${row.join(' ')}`);
  if (starts.length > 0) lines.push(`Words to find: ${starts.join('; ')}.`);
  if (spent.length > 0) lines.push(`Spent tiles: ${spent.join('; ')}.`);
  return lines;
}

/** For a box that has room for tiles. A tap gives a place on the screen. */
export function tileMatrix(shown: Board): Widget {
  const all = TILES.map((place) => tileOf(shown, place));
  return tiles(all, { perRow: BOARD_SIDE, widest: 9, plain: matrixLines(shown) });
}

function drawLetters(canvas: Canvas, { left, top }: Area, shown: Board): void {
  for (let place = 0; place < BOARD_TILES; place++) {
    const { letters, look, tag } = tileOf(shown, place);
    const [x, y] = [left + (place % BOARD_SIDE) * 4, top + Math.floor(place / BOARD_SIDE)];
    canvas.text(x, y, `  ${letters}`.padEnd(4), tag ? on(look.letter, look.face) : COLOUR.white);
    if (tag) canvas.textBefore(x + 2, y, tag.text, on(tag.colour, look.face));
  }
}

/** Tiles, or bare letters in a box that is too small for them. */
export function matrix(shown: Board): Widget {
  return {
    draw(canvas, area, context) {
      if (area.height < BOARD_SIDE * TILE_HEIGHT) drawLetters(canvas, area, shown);
      else tileMatrix(shown).draw(canvas, area, context);
    },
    lines: () => matrixLines(shown),
  };
}

/** The score and rank, and the way to the win. `isContest`: the table counts only the required words. */
export function scorePanel(progress: Progress, isContest = false): Widget {
  const { rank, toNextRank, reached, goal, bonusPoints } = progress;
  const score = progress.score - (isContest ? bonusPoints : 0);
  return {
    draw(canvas, { left, top, width }, context) {
      canvas.text(left, top, 'Score', THEME.bright);
      const end = canvas.text(left + 6, top, String(score), COLOUR.yellow);
      if (context.width === 'narrow') {
        canvas.text(end + 2, top, isContest ? `Tie-break ${bonusPoints}` : rank, COLOUR.white);
        canvas.textBefore(left + width, top, `${reached} of ${goal}`, COLOUR.grey);
        return;
      }
      const x = left + BAR_CELLS + 1;
      const after = canvas.text(x, top, rank, COLOUR.white);
      if (toNextRank > 0) canvas.text(after, top, `, ${counted(toNextRank, 'word')} to rise`, COLOUR.grey);
      canvas.repeat(left, top + 1, '░', BAR_CELLS, THEME.dim);
      canvas.repeat(left, top + 1, '█', filledCells(progress, BAR_CELLS), THEME.bright);
      canvas.text(x, top + 1, tallyText(progress), COLOUR.grey);
    },
    lines: () => [`Score ${score}, rank ${rank}: ${tallyText(progress)}.`],
  };
}

export function tieBreakText({ bonusPoints }: Progress): string {
  return `Rare words only break ties: ${counted(bonusPoints, 'point')}.`;
}

/** A remark on a window's border. Its box lies over that border, so it draws the line again. */
export function caption(remark: string): Widget {
  return {
    draw(canvas, area) {
      canvas.fill(area, '─', THEME.dim);
      if (remark !== '') canvas.text(area.left, area.top, ` ${remark} `, COLOUR.cyan);
    },
    lines: () => (remark === '' ? [] : [remark]),
  };
}

/** The words found so far, in alphabetical order. In play, the newest is pointed out. */
export function foundWords(game: Game, isInPlay: boolean): Widget {
  const { found } = game;
  const sorted = found.toSorted();
  const words = sorted.map((word) =>
    isRare(game, word)
      ? { text: `${word.toUpperCase()}*`, style: COLOUR.brightCyan }
      : { text: word.toUpperCase(), style: COLOUR.white },
  );
  return wordColumns({
    groups: [{ words }],
    focus: isInPlay ? Math.max(0, sorted.indexOf(found.at(-1) ?? '')) : 0,
    lit: isInPlay,
    empty: isInPlay ? 'Type or trace a word that runs through touching tiles.' : '',
    legends: words.some(({ text }) => text.endsWith('*')) ? ['* rare'] : [],
    // In the order found, so that plain mode has only the last line to print again.
    lines: () => chunks(found, WORDS_TO_A_LINE).map((some) => `Found: ${some.join(' ').toUpperCase()}`),
  });
}
