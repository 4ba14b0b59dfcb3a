import type { HallCall } from '../../src/engine/hall.ts';
import type { DailyOffer } from '../../src/engine/door.ts';
import type { Slot } from '../../src/engine/slot.ts';
import { choose } from '../../src/engine/ui/prompts.ts';
import { deal } from './deal.ts';
import { endingNote, play } from './play.ts';
import { soloSetting } from './play-view.ts';
import { showsMenu } from './preferences.ts';
import { filledCells, outcomeOf, progressOf, tallyText } from './progress.ts';
import { reviewWords } from './review.ts';
import { type Game, isWon, STANDARD } from './rules.ts';

const BAR_CELLS = 20;
const LEAVING = [
  ['S', 'Suspend'],
  ['G', 'Give up'],
] as const;

/** Numbers only: no letter of the board, and no word. */
function shareLines(game: Game): string[] {
  const progress = progressOf(game);
  const longest = Math.max(0, ...game.found.map((word) => word.length));
  return [
    `Rank: ${progress.rank}`,
    `[${'#'.repeat(filledCells(progress, BAR_CELLS)).padEnd(BAR_CELLS, '.')}]`,
    tallyText(progress),
    ...(longest > 0 ? [`Longest word: ${longest} letters`] : []),
  ];
}

async function playDaily(call: HallCall, start: Game, slot: Slot<Game>): Promise<void> {
  const setting = soloSetting('Daily Lettrix', 'The daily puzzle: one try', 'Leave', showsMenu(call));
  let game = start;
  for (;;) {
    game = await play(call, game, slot, setting);
    if (isWon(game)) break;
    const question = 'Suspend the puzzle for later, or give up and record your score?';
    const choice = await choose(call, question, LEAVING, 'Play on');
    if (choice === 'S') return;
    if (choice === 'G') break;
  }
  await slot.finish({ ...outcomeOf(game), share: shareLines(game) });
  await reviewWords(call, game, endingNote(game));
}

export const DAILY: DailyOffer<Game> = {
  about: 'one board, and no clock',
  make: (hall) => deal(hall, STANDARD),
  play: playDaily,
};
