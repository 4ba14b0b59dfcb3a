import { BOARD_SIDE } from '../../src/words/board.ts';

const LAST = BOARD_SIDE - 1;
/** Three rows of a board give away most of its words. */
const NEAR_COPY_TILES = 12;
/** Any further slide leaves too few tiles on the board to matter. */
const SLIDES = [
  [0, 0],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/** Each tile takes the letter at the place that `source` names, or a blank from beyond the edge. */
function rearranged(board: string, source: (row: number, column: number) => [number, number]): string {
  const letters = Array.from(board, (_, tile) => {
    const [row, column] = source(Math.floor(tile / BOARD_SIDE), tile % BOARD_SIDE);
    return [row, column].every((place) => place >= 0 && place <= LAST)
      ? board[row * BOARD_SIDE + column]
      : ' ';
  });
  return letters.join('');
}

const turned = (board: string): string => rearranged(board, (row, column) => [LAST - column, row]);
const mirrored = (board: string): string => rearranged(board, (row, column) => [row, LAST - column]);

/** The eight ways to turn and mirror a board. All have the same words. */
export function symmetriesOf(board: string): string[] {
  const upsideDown = turned(turned(board));
  return [board, turned(board), upsideDown, turned(upsideDown)].flatMap((form) => [form, mirrored(form)]);
}

/** The same for a board however it is turned or mirrored. */
export function canonical(board: string): string {
  return symmetriesOf(board).reduce((least, form) => (form < least ? form : least));
}

/** Whether most of one board stands in the other, however turned, mirrored or slid. */
export function isNearCopy(board: string, other: string): boolean {
  return symmetriesOf(board)
    .flatMap((form) =>
      SLIDES.map(([down, across]) => rearranged(form, (row, column) => [row + down, column + across])),
    )
    .some((form) => [...form].filter((letter, tile) => letter === other[tile]).length >= NEAR_COPY_TILES);
}

/** The tile that stands at a place once the board has had some quarter turns clockwise. */
export function tileAt(place: number, turns: number): number {
  const before = (LAST - (place % BOARD_SIDE)) * BOARD_SIDE + Math.floor(place / BOARD_SIDE);
  return turns > 0 ? tileAt(before, turns - 1) : place;
}
