import { puzzlesInPlay } from '../../src/engine/daily.ts';
import type { Hall, HallCall } from '../../src/engine/hall.ts';
import { seededRandom } from '../../src/engine/random.ts';
import type { Slot } from '../../src/engine/slot.ts';
import { celebrate } from '../../src/engine/ui/scores.ts';
import { counted } from '../../src/system/text.ts';
import { INFO } from './info.ts';
import { playLevel } from './level.ts';
import { chooseRack, noRack } from './racks.ts';
import { review } from './review.ts';
import {
  type Game,
  levelNumber,
  newGame,
  nextLevel,
  type Rack,
  racksPlayed,
  scoreOf,
  wordCount,
} from './rules.ts';

/** Giving up would reveal a daily puzzle's answers, so its rack is dealt only when no other is left. */
async function dealRack(hall: Hall, played: readonly string[]): Promise<Rack | undefined> {
  const lexicon = await hall.library.main();
  const dailies = (await puzzlesInPlay<Game>(hall, INFO)).flatMap(racksPlayed);
  const random = seededRandom(hall.newSeed());
  return chooseRack(lexicon, [...played, ...dailies], random) ?? chooseRack(lexicon, played, random);
}

export async function dealGame({ hall }: HallCall): Promise<Game> {
  const rack = await dealRack(hall, []);
  if (!rack) throw noRack();
  return newGame(hall.newSeed(), rack);
}

/** The score is recorded before anything is revealed, so a hang-up can neither lose it nor add to it. */
async function finish(call: HallCall, game: Game, slot: Slot<Game>, won: boolean): Promise<void> {
  const score = scoreOf(game);
  const level = levelNumber(game);
  const detail = won
    ? `Won all ${counted(level, 'level')}`
    : `Level ${level}, ${counted(wordCount(game), 'word')}`;
  const standing = await slot.finish({ game: game.id, score, won, detail, isRanked: true });
  const points = counted(score, 'point');
  await review(
    call,
    game,
    false,
    won ? `No racks left: you win with ${points}!` : `Game over, with ${points}.`,
  );
  await celebrate(call, INFO, standing);
}

/** Plays one level and its review. Gives the game at its next level, or `undefined` if play stops here. */
async function advance(call: HallCall, start: Game, slot: Slot<Game>): Promise<Game | undefined> {
  const { game, ending } = await playLevel(call, start, slot);
  if (ending === 'suspended') return undefined;
  const rack = ending === 'cleared' ? await dealRack(call.hall, racksPlayed(game)) : undefined;
  if (!rack) {
    await finish(call, game, slot, ending === 'cleared');
    return undefined;
  }
  await review(call, game, false, `Level ${levelNumber(game)} cleared!`);
  const next = nextLevel(game, rack);
  await slot.keep(next);
  return next;
}

export async function playGame(call: HallCall, start: Game, slot: Slot<Game>): Promise<void> {
  let game: Game | undefined = start;
  while (game) game = await advance(call, game, slot);
}
