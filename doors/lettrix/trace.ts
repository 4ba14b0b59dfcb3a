import { BOARD_SIDE, type Draft, NEIGHBOURS, type PointEvent } from '../../src/engine/index.ts';
import { type Trace, tracePath } from './board.ts';

type Path = readonly number[];

export interface LettrixDraft extends Draft {
  /** The tiles of the word that a finger is building. */
  readonly traced: Path;
}

/** The notepad has a mark for each quarter turn of the board, so that it resumes as it was left. */
export const turnsOf = ({ notepad }: Draft): number => notepad.length % 4;

/** A Q tile is read as QU, unless a U tile follows. */
export function spelling(board: string, path: Path, q = 'qu'): string {
  const letters = path.map((tile) => board.charAt(tile)).join('');
  return letters.replace(/q(?!u)/g, q);
}

/** The finger's own path if it spells what is typed, since the same letters may lie in several places. */
export function traceOf(board: string, typed: string, path: Path): Trace {
  for (let length = path.length; length > 0; length--) {
    const tiles = path.slice(0, length);
    if (spelling(board, tiles) === typed) return { kind: 'path', tiles };
  }
  return tracePath(board, typed);
}

/** The tiles after `from` on the way to `to`, if they are in line. A quick finger is not reported on every one. */
function lineOf(from: number, to: number): number[] {
  const across = Math.abs((to % BOARD_SIDE) - (from % BOARD_SIDE));
  const down = Math.abs(Math.floor(to / BOARD_SIDE) - Math.floor(from / BOARD_SIDE));
  const steps = across === 0 || down === 0 || across === down ? Math.max(across, down) : 0;
  return Array.from({ length: steps }, (_, step) => from + ((to - from) / steps) * (step + 1));
}

/** A tap adds a touching tile, goes back to a lit one, or else starts a new word. */
function afterTap(path: Path, tile: number): Path {
  if (path.includes(tile)) return path.slice(0, path.indexOf(tile) + 1);
  return NEIGHBOURS[path.at(-1) ?? -1]?.includes(tile) ? [...path, tile] : [tile];
}

/** A drag adds the tiles that it crosses, and undoes one by going back. */
function afterDrag(path: Path, tile: number): Path {
  if (tile === path.at(-2)) return path.slice(0, -1);
  const line = lineOf(path.at(-1) ?? tile, tile);
  return line.some((next) => path.includes(next)) ? path : [...path, ...line];
}

/** `isDone`: the path is to be tried as a word. */
export function afterTouch(
  path: Path,
  action: PointEvent['action'],
  tile: number,
): { readonly path: Path; readonly isDone?: boolean } {
  if (action === 'drag') return { path: afterDrag(path, tile) };
  if (action === 'tap' && tile !== path.at(-1)) return { path: afterTap(path, tile) };
  return path.length > 1 ? { path, isDone: true } : { path: [] };
}
