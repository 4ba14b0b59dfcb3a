import { BOARD_SIDE, type Draft, NEIGHBOURS, type PointEvent } from '../../src/engine/index.ts';
import { type Trace, tracePath } from './board.ts';

/** The word that a finger is building. */
export interface Tracing {
  readonly path: readonly number[];
  /** What the finger has done since it came down. `again` is a press on the word's last tile. */
  readonly touch?: { readonly tile: number; readonly kind: 'tap' | 'again' | 'drag' } | undefined;
}

export interface LettrixDraft extends Draft {
  readonly tracing: Tracing;
}

/** The notepad has a mark for each quarter turn of the board, so that it resumes as it was left. */
export const turnsOf = ({ notepad }: Draft): number => notepad.length % 4;

/** A Q tile is read as QU, unless a U tile follows. */
export function spelling(board: string, path: readonly number[], q = 'qu'): string {
  const letters = path.map((tile) => board.charAt(tile)).join('');
  return letters.replace(/q(?!u)/g, q);
}

/** The finger's own path if it spells what is typed, since the same letters may lie in several places. */
export function traceOf(board: string, typed: string, { path }: Tracing): Trace {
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
function afterPress(path: readonly number[], tile: number): Tracing {
  const last = path.at(-1) ?? -1;
  const touch = { tile, kind: tile === last ? 'again' : 'tap' } as const;
  if (path.includes(tile)) return { path: path.slice(0, path.indexOf(tile) + 1), touch };
  return { path: NEIGHBOURS[last]?.includes(tile) ? [...path, tile] : [tile], touch };
}

/** `isDone`: the path is to be tried as a word. */
export function afterTouch(
  { path, touch }: Tracing,
  action: PointEvent['action'],
  tile: number,
): Tracing & { readonly isDone?: boolean } {
  if (action === 'press') return afterPress(path, tile);
  if (!touch || (action === 'release' && touch.kind === 'tap')) return { path };
  if (action === 'release') return path.length > 1 ? { path, isDone: true } : { path: [] };

  // A drag is a word of its own, whatever was tapped before it.
  const before = touch.kind === 'drag' ? path : [touch.tile];
  const dragging = { tile, kind: 'drag' } as const;
  if (tile === before.at(-2)) return { path: before.slice(0, -1), touch: dragging };
  const line = lineOf(before.at(-1) ?? tile, tile);
  return {
    path: line.some((next) => before.includes(next)) ? before : [...before, ...line],
    touch: dragging,
  };
}
