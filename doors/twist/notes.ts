import { notAWord } from '../../src/engine/suggest.ts';
import { bad, good, type Note, remark } from '../../src/engine/view.ts';
import {
  isLong,
  isSolved,
  type Level,
  missedWords,
  RACK_SIZE,
  SHORTEST_WORD,
  type Verdict,
} from './rules.ts';

/** How to leave a level that is solved. */
export function onward(isDaily: boolean): string {
  return `Enter alone ${isDaily ? 'finishes' : 'moves on'}.`;
}

/** What the caller is to do next. */
export function aim(level: Level, isDaily: boolean): string {
  if (!isSolved(level)) {
    return isDaily
      ? 'Find all the words you can. One uses every letter.'
      : 'A seven-letter word clears the level.';
  }
  return `${missedWords(level).length > 0 ? 'Play on, or' : 'Only bonus words remain.'} ${onward(isDaily)}`;
}

/** Answers a word. `level` is as the word has left it. */
export function noteOn(word: string, verdict: Verdict, level: Level, isDaily: boolean): Note {
  const shown = word.toUpperCase();
  switch (verdict.kind) {
    case 'slot':
    case 'bonus': {
      const scored = `${shown} scores ${word.length}${verdict.kind === 'bonus' ? ' as a bonus' : ''}.`;
      const fillsBoard = isSolved(level) && verdict.kind === 'slot' && missedWords(level).length === 0;
      return good(isLong(word) || fillsBoard ? `${scored} ${aim(level, isDaily)}` : scored);
    }
    case 'too short':
      return bad(`${shown} is too short: a word has at least ${SHORTEST_WORD} letters.`);
    case 'too long':
      return bad(`That is too long: there are only ${RACK_SIZE} letters.`);
    case 'lacking': {
      const held = verdict.held === 0 ? 'no' : `only ${verdict.held}`;
      return bad(`${shown} cannot be made: you have ${held} ${verdict.letter.toUpperCase()}.`);
    }
    case 'repeated':
      return remark(`You have already found ${shown}.`);
    case 'unknown':
      return notAWord(word);
  }
}
