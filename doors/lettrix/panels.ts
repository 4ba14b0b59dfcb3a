import {
  beside,
  BOARD_SIDE,
  byWidth,
  COLOUR,
  counted,
  on,
  row,
  type Span,
  spokenAs,
  type Tile,
  tiles,
  type Widget,
  wordColumns,
} from '../../src/engine/index.ts';
import { BOARD_TILES, tileAt, TILES, type Trace } from './board.ts';
import { type Game, HUNT, isRare } from './game.ts';
import { type BoardProgress, type Hints, tallyText } from './progress.ts';
import { THEME } from './windows.ts';

const LOOKS = {
  free: { face: COLOUR.green, letter: COLOUR.white },
  lit: { face: COLOUR.grey, letter: COLOUR.black },
  /** The letters typed so far lead nowhere. */
  astray: { face: COLOUR.red, letter: COLOUR.white },
  spent: { face: COLOUR.black, letter: COLOUR.darkGrey, marks: ['░░', '░░'] },
  empty: { face: COLOUR.green, letter: COLOUR.brightGreen },
} as const satisfies Record<string, Tile['look']>;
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

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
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
  if (letters === '') return { letters: '·', look: LOOKS.empty };
  if (trace?.tiles.includes(tile)) {
    const step = trace.tiles.indexOf(tile);
    const linkedTo = TILES.find((other) => tileAt(other, turns) === trace.tiles[step - 1]);
    return {
      letters,
      look: trace.kind === 'path' ? LOOKS.lit : LOOKS.astray,
      tag: String(step + 1),
      linkedTo,
    };
  }
  const hint = hints?.[tile];
  if (hint === 'spent') return { letters, look: LOOKS.spent };
  return {
    letters,
    look: LOOKS.free,
    figure: hint ? { text: String(hint), colour: COLOUR.black } : undefined,
  };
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

/** The board as tiles. A tap gives a place on the screen. */
export function tileMatrix(shown: Board): Widget {
  const all = TILES.map((place) => tileOf(shown, place));
  return tiles(all, { perRow: BOARD_SIDE, widest: 8, gap: 2, plain: matrixLines(shown) });
}

function letterSpans({ letters, look, tag }: Tile): Span[] {
  if (!tag) return [{ text: `  ${letters}`, style: COLOUR.white, width: 4 }];
  return [{ text: tag.padStart(2) + letters.padEnd(2), style: on(look.letter, look.face) }];
}

/** Tiles, or bare letters on a narrow screen, which has room for tiles only in play. */
export function matrix(shown: Board): Widget {
  const letters = chunks(TILES, BOARD_SIDE).map((places) =>
    row(...places.flatMap((place) => letterSpans(tileOf(shown, place)))),
  );
  return byWidth(tileMatrix(shown), letters);
}

/** A bar of `cells` columns, drawn with the two glyphs given. */
export function progressBar(
  found: number,
  total: number,
  cells: number,
  [full, empty]: readonly [string, string],
): Span[] {
  const filled = HUNT.filledCells(found, total, cells);
  return [
    { text: full.repeat(filled), style: THEME.bright },
    { text: empty.repeat(cells - filled), style: THEME.dim },
  ];
}

/** The score, the rank and the words found. With `isContest`, the score leaves out the bonus words. */
export function scorePanel(progress: BoardProgress, isContest = false): Widget {
  const { rank, toNextRank, reached, goal, bonusPoints } = progress;
  const score = progress.score - (isContest ? bonusPoints : 0);
  const points = [
    { text: 'Score ', style: THEME.bright },
    { text: String(score), style: COLOUR.yellow },
  ] as const;
  const wide = [
    beside(
      row(...points),
      BAR_CELLS + 1,
      row(
        { text: rank, style: COLOUR.white },
        { text: toNextRank > 0 ? `, ${toNextRank} to next rank` : '' },
      ),
    ),
    row(...progressBar(reached, goal, BAR_CELLS, ['█', '░']), { text: ` ${tallyText(progress)}` }),
  ];
  const standing = { text: `  ${isContest ? `Tie-break ${bonusPoints}` : rank}`, style: COLOUR.white };
  const narrow = row(...points, { ...standing, width: 'fill' }, { text: `${reached} of ${goal}` });
  return spokenAs([`Score ${score}, rank ${rank}: ${tallyText(progress)}.`], byWidth(wide, narrow));
}

export function tieBreakText({ bonusPoints }: BoardProgress): string {
  return `Rare words only break ties${bonusPoints > 0 ? `: ${counted(bonusPoints, 'point')}` : ''}.`;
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
    empty: isInPlay ? 'Type or trace a word along touching tiles, diagonals too.' : '',
    legends: words.some(({ text }) => text.endsWith('*')) ? ['* rare'] : [],
    // In the order found, so that plain mode has only the last line to print again.
    lines: () => chunks(found, WORDS_TO_A_LINE).map((some) => `Found: ${some.join(' ').toUpperCase()}`),
  });
}
