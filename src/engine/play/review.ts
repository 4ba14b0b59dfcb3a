import { GO_ON_KEY, goesOn } from '../../ui/paging.ts';
import { showUntil } from '../../ui/prompts.ts';
import { good, remark } from '../../ui/view.ts';
import type { GameCall } from '../game-hall.ts';
import type { Match } from '../match/match.ts';
import type { Finders } from './screen.ts';
import { blankDraft, sceneOf, type Seat } from './seat.ts';

/** Who found which words. `undefined` unless others have finished the same puzzle. */
async function findersOf({ hall }: GameCall, { game, record }: Match): Promise<Finders | undefined> {
  const finds = record.name === '' ? undefined : await hall.store.rivals.finds(game.id, record.name);
  return finds && finds.players > 1 ? { players: finds.players, counts: new Map(finds.counts) } : undefined;
}

/** Shows a finished match as one seat saw it. */
export async function review(call: GameCall, seat: Seat): Promise<void> {
  const { screen } = seat.match.game;
  const scene = { ...sceneOf(call, seat), finders: await findersOf(call, seat.match) };
  if (screen.review) return screen.review(call, scene);
  const { score = 0, hasWon } = seat.match.verdict[seat.number] ?? {};
  const note = hasWon ? good(`You win, and score ${score}!`) : remark(`Game over. You score ${score}.`);
  const view = screen.view(scene, { ...screen.begin(scene, blankDraft('')), note });
  await showUntil(call, { ...view, keys: [GO_ON_KEY] }, goesOn);
}
