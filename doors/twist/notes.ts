import type { Mode } from '../../src/engine/match/rules.ts';
import { good, type Note } from '../../src/engine/view.ts';
import { isLong, isSolved, type Level, missedWords } from './level.ts';

/** How to leave a level that is solved. */
export function onward(mode: Mode): string {
  if (mode === 'live') return 'The clock ends the race.';
  return `Enter alone ${mode === 'solo' ? 'moves on' : 'finishes'}.`;
}

/** What the caller is to do next. */
export function aim(level: Level, mode: Mode): string {
  if (isSolved(level))
    return `${missedWords(level).length > 0 ? 'Play on, or' : 'Only bonus words remain.'} ${onward(mode)}`;
  return mode === 'solo'
    ? 'A seven-letter word clears the level.'
    : 'Find all the words you can. One uses every letter.';
}

/** Answers a good word. `level` is as the word has left it. */
export function noteOn(word: string, level: Level, mode: Mode): Note {
  const isBonus = level.rack.rare.includes(word);
  const scored = `${word.toUpperCase()} scores ${word.length}${isBonus ? ' as a bonus' : ''}.`;
  const fillsBoard = isSolved(level) && !isBonus && missedWords(level).length === 0;
  return good(mode !== 'live' && (isLong(word) || fillsBoard) ? `${scored} ${aim(level, mode)}` : scored);
}
