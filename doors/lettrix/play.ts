import type { HallCall } from '../../src/engine/hall.ts';
import type { Slot } from '../../src/engine/slot.ts';
import { good, type Note, remark } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import type { Setting } from './play-view.ts';
import { Player } from './player.ts';
import { type Game, isWon, scoreOf } from './rules.ts';

/** Plays until the game is won or the caller wants to leave. A won game is not kept: finish it. */
export async function play(call: HallCall, game: Game, slot: Slot<Game>, setting: Setting): Promise<Game> {
  const player = new Player(call, game, setting, (next) => (isWon(next) ? undefined : slot.keep(next)));
  do call.show(player.view);
  while ((await player.press(await call.key())) === 'stay' && !player.hasWon);
  return player.game;
}

export function endingNote(game: Game): Note {
  const points = counted(scoreOf(game.found), 'point');
  return isWon(game) ? good(`You win, with ${points}!`) : remark(`Game over, with ${points}.`);
}
