import type { Theme } from '../../src/engine/theme.ts';
import { type Tile, TILE_HEIGHT, tiles } from '../../src/engine/ui/tiles.ts';
import { wordColumns } from '../../src/engine/ui/word-columns.ts';
import type { LayoutBox, Widget } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { BOARD_SIDE, BOARD_TILES, type Trace } from '../../src/words/board.ts';
import { type Game, isRare } from './game.ts';
import { filledCells, type Hints, type Progress, tallyText } from './progress.ts';
import { tileAt } from './symmetry.ts';

// The boxes and widgets that Lettrix's screens share.

export const THEME: Theme = { dim: COLOUR.green, bright: COLOUR.brightGreen };

/** On a wide screen the matrix is at the left, other windows at its right, and the words below. */
export const MATRIX = { name: 'matrix', label: 'Matrix', top: 1, width: 33, height: 14, padding: 0 } as const;
export const RIGHT = { left: MATRIX.width };
export const WORDS = { name: 'words', label: 'Words', top: 15, bottom: 1 } as const;
/** A narrow screen has room for tiles only in play. */
export const SMALL_MATRIX = { ...MATRIX, width: 18, height: 6 };

/** Some rows inside the windows at the right. */
export function statusRows<Slot extends string>(name: Slot, top: number, height = 1): LayoutBox<Slot> {
  return { name, top, height, left: 35, width: 42 };
}

/** Some rows across a narrow screen. */
export function narrowRows<Slot extends string>(name: Slot, top: number, height = 1): LayoutBox<Slot> {
  return { name, top, height, left: 1, width: 37 };
}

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

function faceOf(letter: string): string {
  return letter === 'q' ? 'Qu' : letter.toUpperCase();
}

/** "2,3": a row and a column. */
export function placeText(place: number): string {
  return `${Math.floor(place / BOARD_SIDE) + 1},${(place % BOARD_SIDE) + 1}`;
}

function tileOf({ board, trace, hints }: Board, tile: number): Tile {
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
  const places = Array.from(board, (_, place) => {
    const tile = tileAt(place, turns);
    return { face: faceOf(board.charAt(tile)), at: placeText(place), hint: hints?.[tile] };
  });
  const rows = Array.from({ length: board.length === BOARD_TILES ? BOARD_SIDE : 0 }, (_, row) => {
    const faces = places.slice(row * BOARD_SIDE, (row + 1) * BOARD_SIDE).map(({ face }) => face);
    return `Row ${row + 1}: ${faces.join(' ')}`;
  });
  const starts = places.flatMap(({ face, at, hint }) =>
    hint && hint !== 'spent' ? `${hint} from ${face} at ${at}` : [],
  );
  const spent = places.flatMap(({ face, at, hint }) => (hint === 'spent' ? `${face} at ${at}` : []));
  if (starts.length > 0) rows.push(`Words to find: ${starts.join('; ')}.`);
  if (spent.length > 0) rows.push(`Spent tiles: ${spent.join('; ')}.`);
  return rows;
}

/** Tiles, or bare letters in a box that is too small for them. A tap gives a place on the screen. */
export function matrix(shown: Board): Widget {
  const { board, trace, hints, turns = 0 } = shown;
  const tile = (place: number): Tile => tileOf(shown, tileAt(place, turns));
  const key = [board, turns, trace?.kind, trace?.tiles, hints].join(' ');
  const lines = (): string[] => matrixLines(shown);
  const large = tiles({ key, count: BOARD_TILES, perRow: BOARD_SIDE, widest: 9, tile, lines });
  return {
    key,
    lines,
    draw(canvas, area, context) {
      if (area.height >= BOARD_SIDE * TILE_HEIGHT) return large.draw(canvas, area, context);
      for (let place = 0; place < BOARD_TILES; place++) {
        const { letters, look, tag } = tile(place);
        const [x, y] = [area.left + (place % BOARD_SIDE) * 4, area.top + Math.floor(place / BOARD_SIDE)];
        canvas.text(x, y, `  ${letters}`.padEnd(4), tag ? on(look.letter, look.face) : COLOUR.white);
        if (tag) canvas.textBefore(x + 2, y, tag.text, on(tag.colour, look.face));
      }
    },
  };
}

/** The score and rank, and the way to the win. `isContest`: the table counts only the required words. */
export function scorePanel(progress: Progress, isContest = false): Widget {
  const { rank, toNextRank, reached, goal, bonusPoints } = progress;
  const score = progress.score - (isContest ? bonusPoints : 0);
  return {
    key: [score, bonusPoints, reached, goal].join(),
    draw(canvas, { left, top, width }, context) {
      const end = canvas.text(
        canvas.text(left, top, 'Score ', THEME.bright),
        top,
        String(score),
        COLOUR.yellow,
      );
      if (context.width === 'narrow') {
        canvas.text(end + 2, top, isContest ? `Tie-break ${bonusPoints}` : rank, COLOUR.white);
        return canvas.textBefore(left + width, top, `${reached} of ${goal}`, COLOUR.grey);
      }
      const x = left + BAR_CELLS + 1;
      const afterRank = canvas.text(x, top, rank, COLOUR.white);
      if (toNextRank > 0)
        canvas.text(afterRank, top, `, ${counted(toNextRank, 'word')} to rise`, COLOUR.grey);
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
    key: remark,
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
    empty: isInPlay ? 'Type a word that runs through touching tiles, and press Enter.' : '',
    legends: words.some(({ text }) => text.endsWith('*')) ? ['* rare'] : [],
    // In the order found, so that plain mode has only the last line to print again.
    lines: () =>
      Array.from({ length: Math.ceil(found.length / WORDS_TO_A_LINE) }, (_, line) => {
        const some = found.slice(line * WORDS_TO_A_LINE, (line + 1) * WORDS_TO_A_LINE);
        return `Found: ${some.join(' ').toUpperCase()}`;
      }),
  });
}
