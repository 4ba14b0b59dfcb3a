import type { DailyOffer } from '../../src/engine/door.ts';
import { seededRandom } from '../../src/engine/random.ts';
import type { Outcome } from '../../src/engine/scoreboard.ts';
import { counted } from '../../src/system/text.ts';
import { playLevel } from './level.ts';
import { chooseRack, noRack } from './racks.ts';
import { review } from './review.ts';
import { bonusWords, type Game, isSolved, type Level, newGame, scoreOf, slotsByLength } from './rules.ts';

const BAR_WIDTH = 10;

/** How many slots of each length were filled, but never which. */
function barsOf(level: Level): string[] {
  return slotsByLength(level.rack).map(({ length, words }) => {
    const found = words.filter((word) => level.found.includes(word)).length;
    const bar = '#'.repeat(
      Math.ceil(((BAR_WIDTH - 1) * found) / words.length) + Number(found === words.length),
    );
    return `${length} [${bar.padEnd(BAR_WIDTH, '.')}] ${found}/${words.length}`;
  });
}

function dailyOutcome(game: Game): Outcome {
  const { level } = game;
  const bonus = bonusWords(level).length;
  const words = `${level.found.length - bonus}/${level.rack.common.length} words`;
  return {
    game: game.id,
    score: scoreOf(game),
    won: isSolved(level),
    detail: bonus > 0 ? `${words} +${bonus}` : words,
    isRanked: true,
    share: [...barsOf(level), ...(bonus > 0 ? [`+ ${counted(bonus, 'bonus word')}`] : [])],
  };
}

export const DAILY: DailyOffer<Game> = {
  about: 'one rack: find all you can',

  async make(hall) {
    const rack = chooseRack(await hall.library.main(), [], seededRandom(hall.newSeed()));
    if (!rack) throw noRack();
    return newGame('daily', rack);
  },

  async play(call, start, slot) {
    const { game, ending } = await playLevel(call, start, slot);
    if (ending !== 'suspended') {
      await slot.finish(dailyOutcome(game));
      await review(call, game, true, `Finished, with ${counted(scoreOf(game), 'point')}.`);
    }
  },
};
