import type { StoredEntry } from '../../store/matches.ts';
import { Problem } from '../../system/problem.ts';
import { hotkey, type Key } from '../../terminal/keys.ts';
import { BACK_KEY, clamp, goesBack } from '../../ui/paging.ts';
import { type KeyHint, remark, type View } from '../../ui/view.ts';
import type { GameDoor } from '../door.ts';
import type { GameCall } from '../game-hall.ts';
import { type Match, Unreadable } from '../match/match.ts';
import { isEnginesMove, TIMEOUT } from '../match/position.ts';
import { HOUSE } from '../match/rules.ts';
import { review } from './review.ts';
import type { Scene } from './screen.ts';
import { blankDraft, sceneOf, type Seat } from './seat.ts';

const KEYS: readonly KeyHint[] = [
  ['<', 'Back a move'],
  ['>', 'Next move'],
  ['Home', 'First'],
  ['End', 'Last'],
  ['Enter', 'Review'],
  BACK_KEY,
];

const NARROW_KEYS: readonly KeyHint[] = [['<', 'Prev'], ['>', 'Next'], ['Enter', 'Review'], BACK_KEY];

/** The match after a move and the house's answer to it. `move` is the seat's own, if it was. */
interface ReplayStep {
  readonly scene: Scene<unknown>;
  readonly move?: unknown;
}

/** Opens a finished match, and lets `absorb` take in its moves. Throws a `Problem` if it is gone or damaged. */
export async function openKept(
  call: GameCall,
  game: GameDoor,
  id: number,
  absorb = (match: Match, entries: readonly StoredEntry[]): unknown => match.absorb(entries),
): Promise<Match> {
  const { store, matches, members } = call.hall;
  const stored = await store.matches.load(id);
  if (stored?.stage !== 'over') throw new Problem('That game is no longer kept.');
  try {
    const match = await matches.open(game, {
      ...stored,
      seats: await members.named(stored.seats),
      entries: [],
    });
    await absorb(match, stored.entries);
    return match;
  } catch (error) {
    throw error instanceof Unreadable ? new Problem(`That game ${error.message}.`) : error;
  }
}

/** Plays a match through from its start, and gives each position on the way. */
async function playThrough(
  call: GameCall,
  seat: Seat,
  entries: readonly StoredEntry[],
): Promise<ReplayStep[]> {
  const positions: ReplayStep[] = [{ scene: sceneOf(call, seat) }];
  for (const [index, logged] of entries.entries()) {
    for (const entry of seat.match.absorb([logged])) {
      const isAnswer = entry.seat === HOUSE && entry.move !== TIMEOUT && positions.length > 1;
      const own = entry.seat === seat.number && !isEnginesMove(entry.move) ? entry.move : undefined;
      const move = isAnswer ? positions.pop()?.move : own;
      positions.push({ scene: sceneOf(call, seat), move });
    }
    if (index % 100 === 99) await call.breathe();
  }
  return positions;
}

function viewAt({ screen }: GameDoor, positions: readonly ReplayStep[], index: number): View | undefined {
  const [before, position] = [positions[index - 1], positions[index]];
  if (!position) return undefined;
  const { scene, move } = position;
  let draft = { ...screen.begin(scene, blankDraft('')), note: undefined } as ReturnType<typeof screen.begin>;
  if (before && move !== undefined)
    draft = screen.afterMove?.(scene, draft, move, before.scene.seen) ?? draft;
  const place = index === 0 ? 'The start.' : `Move ${index} of ${positions.length - 1}.`;
  // Only a note's first sentence is kept. The rest is advice for a player, and would not fit beside the move's number.
  const [result = ''] = draft.note?.text.split(/(?<=[.!]) /) ?? [];
  const view = screen.view(
    { ...scene, isReplay: true },
    { ...draft, note: remark(`${place} ${result}`.trim()) },
  );
  return { ...view, title: scene.title, typing: 'none' };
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
  return steps[key] ?? 0;
}

/**
 * Shows a kept match move by move, as one of its seats saw it. `player` names someone other than the caller.
 * A review says "you", so it is offered only for the caller's own game.
 */
export async function replay(
  call: GameCall,
  game: GameDoor,
  id: number,
  number: number,
  player?: string,
): Promise<void> {
  let positions: ReplayStep[] = [];
  const match = await openKept(call, game, id, async (match, entries) => {
    positions = await playThrough(call, { match, number }, entries);
  });
  const shown = (hints: readonly KeyHint[]): KeyHint[] => hints.filter(([key]) => key !== 'Enter' || !player);
  let index = 0;
  for (let view = viewAt(game, positions, index); view; view = viewAt(game, positions, index)) {
    call.show({
      ...view,
      title: `Replay: ${player ?? view.title}`,
      keys: shown(KEYS),
      narrowKeys: shown(NARROW_KEYS),
    });
    const key = hotkey(await call.key());
    if (goesBack(key)) return;
    if (key === 'enter' && !player) await review(call, { match, number });
    index = clamp(index + stepOf(key), 0, positions.length - 1);
  }
}
