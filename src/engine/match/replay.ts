import { Problem } from '../../system/problem.ts';
import { hotkey, type Key, pageStep } from '../../terminal/keys.ts';
import type { GameDoor } from '../door.ts';
import type { HallCall } from '../hall.ts';
import { BACK_KEY, clamp, goesBack } from '../ui/paging.ts';
import { type KeyHint, remark, type View } from '../view.ts';
import { Unreadable } from './match.ts';
import { blankDraft, review, sceneOf, type Seat } from './play.ts';
import { HOUSE } from './rules.ts';
import type { Scene } from './screen.ts';

const KEYS: readonly KeyHint[] = [
  ['<', 'Back a move'],
  ['>', 'Next move'],
  ['+ -', 'Ten'],
  ['Enter', 'Review'],
  BACK_KEY,
];

/** The match after a move and the house's answer to it. `move` is the seat's own, if it was. */
interface Position {
  readonly scene: Scene<unknown>;
  readonly move?: unknown;
}

/** Plays a kept match through, and gives its end and each position on the way. */
async function playThrough(
  call: HallCall,
  game: GameDoor,
  id: number,
  number: number,
): Promise<[Seat, Position[]]> {
  const stored = await call.hall.store.matches.load(id);
  if (stored?.stage !== 'over') throw new Problem('That game is no longer kept.');
  const match = await call.hall.matches.open(game, { ...stored, entries: [] });
  const seat = { match, number };
  const positions: Position[] = [{ scene: sceneOf(call, seat) }];
  for (const [index, logged] of stored.entries.entries()) {
    for (const entry of match.absorb([logged])) {
      const isAnswer = entry.seat === HOUSE && entry.move !== 'timeout' && positions.length > 1;
      const own = entry.seat === number && entry.move !== 'resign' ? entry.move : undefined;
      const move = isAnswer ? positions.pop()?.move : own;
      positions.push({ scene: sceneOf(call, seat), move });
    }
    if (index % 100 === 99) await call.breathe();
  }
  return [seat, positions];
}

function viewAt({ screen }: GameDoor, positions: readonly Position[], index: number): View | undefined {
  const [before, position] = [positions[index - 1], positions[index]];
  if (!position) return undefined;
  const { scene, move } = position;
  let draft = { ...screen.begin(scene, blankDraft('')), note: undefined } as ReturnType<typeof screen.begin>;
  if (before && move !== undefined)
    draft = screen.afterMove?.(scene, draft, move, before.scene.seen) ?? draft;
  const place = index === 0 ? 'The start.' : `Move ${index} of ${positions.length - 1}.`;
  const view = screen.view(scene, { ...draft, note: remark(`${place} ${draft.note?.text ?? ''}`.trim()) });
  return {
    ...view,
    title: `Replay: ${scene.title}`,
    keys: KEYS,
    narrowKeys: KEYS,
    field: undefined,
    typing: 'none',
  };
}

function stepOf(key: Key): number {
  const steps: Record<string, number | undefined> = {
    right: 1,
    down: 1,
    '>': 1,
    ' ': 1,
    left: -1,
    up: -1,
    '<': -1,
    backspace: -1,
    home: -Infinity,
    end: Infinity,
  };
  return steps[key] ?? 10 * pageStep(key);
}

/** Shows a kept match move by move, as one of its seats saw it. */
export async function replay(call: HallCall, game: GameDoor, id: number, seatNumber: number): Promise<void> {
  const [seat, positions] = await playThrough(call, game, id, seatNumber).catch((error: unknown) => {
    throw error instanceof Unreadable ? new Problem(`That game ${error.message}.`) : error;
  });
  let index = 0;
  for (let view = viewAt(game, positions, index); view; view = viewAt(game, positions, index)) {
    call.show(view);
    const key = hotkey(await call.key());
    if (goesBack(key)) return;
    if (key === 'enter') await review(call, seat);
    index = clamp(index + stepOf(key), 0, positions.length - 1);
  }
}
