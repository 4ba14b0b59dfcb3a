import { BOARD_SIDE, NEIGHBOURS } from '../../src/engine/index.ts';
import { TILES } from './board.ts';

const LAST = BOARD_SIDE - 1;
/** Three rows of a board give away most of its words. */
const NEAR_COPY_TILES = 12;
/** Any further slide leaves too few tiles on the board to matter. */
const SLIDES = [0, 1, -1, BOARD_SIDE, -BOARD_SIDE];

/** The tile that stands at a place once the board has had some quarter turns clockwise. */
export function tileAt(place: number, turns: number): number {
  const before = (LAST - (place % BOARD_SIDE)) * BOARD_SIDE + Math.floor(place / BOARD_SIDE);
  return turns > 0 ? tileAt(before, turns - 1) : place;
}

const mirrored = (tile: number): number => tile + LAST - 2 * (tile % BOARD_SIDE);

/** The eight ways to turn and mirror a board: the tile that each puts at each place. */
const SYMMETRIES = [0, 1, 2, 3].flatMap((turns) => [
  TILES.map((place) => tileAt(place, turns)),
  TILES.map((place) => tileAt(mirrored(place), turns)),
]);

/** All have the same words. */
export function symmetriesOf(board: string): string[] {
  return SYMMETRIES.map((tiles) => tiles.reduce((form, tile) => form + board.charAt(tile), ''));
}

/** The same for a board however it is turned or mirrored. */
export function canonical(board: string): string {
  return symmetriesOf(board).reduce((least, form) => (form < least ? form : least));
}

/** Whether most of one board stands in the other, however turned, mirrored or slid. */
export function isNearCopy(board: string, other: string): boolean {
  const staysOn = (tile: number, slide: number): boolean =>
    slide === 0 || (NEIGHBOURS[tile] ?? []).includes(tile + slide);
  const matches = (form: string, slide: number): number =>
    [...form].filter((letter, tile) => letter === other[tile + slide] && staysOn(tile, slide)).length;
  return symmetriesOf(board).some((form) => SLIDES.some((slide) => matches(form, slide) >= NEAR_COPY_TILES));
}
