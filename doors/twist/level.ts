import * as v from 'valibot';
import { notAWord, type Refusal, WordHunt } from '../../src/engine/index.ts';

export const RACK_SIZE = 7;
export const SHORTEST_WORD = 3;
export const BONUS_WORDS_PER_HINT = 3;

const WORDS = v.pipe(v.array(v.string()), v.readonly());
/** A level's puzzle. Its common words are the slots on the board, and its rare ones score as a bonus. */
export const RACK = v.object({
  /** In the order that they are first shown. */
  letters: v.pipe(v.string(), v.length(RACK_SIZE)),
  common: v.pipe(v.array(v.string()), v.nonEmpty(), v.readonly()),
  rare: WORDS,
});
/** One player's position. A level's points are only ever worked out from its words, so none can count twice. */
export const GAME = v.object({
  /** `found` is in the order found. */
  level: v.object({ rack: RACK, found: WORDS, isOver: v.boolean() }),
  /** `racks` has the `signatureOf` each earlier level's rack. */
  earlier: v.object({ racks: WORDS, words: v.number(), score: v.number() }),
});

export type Game = Readonly<v.InferOutput<typeof GAME>>;
export type Level = Readonly<Game['level']>;
export type Rack = Readonly<Level['rack']>;

/** The same for all anagrams. */
export function signatureOf(letters: string): string {
  return [...letters].sort().join('');
}

export function isLong(word: string): boolean {
  return word.length === RACK_SIZE;
}

/** Sorts the slots by length, as they are on the board. */
export function levelOf(rack: Rack, found: Level['found'] = [], isOver = false): Level {
  const common = rack.common.toSorted((one, other) => one.length - other.length);
  return { rack: { ...rack, common }, found, isOver };
}

export function newGame(rack: Rack): Game {
  return { level: levelOf(rack), earlier: { racks: [], words: 0, score: 0 } };
}

export function racksPlayed({ earlier, level }: Game): string[] {
  return [...earlier.racks, signatureOf(level.rack.letters)];
}

export function nextLevel(game: Game, rack: Rack): Game {
  const earlier = { racks: racksPlayed(game), words: wordCount(game), score: scoreOf(game) };
  return { level: levelOf(rack), earlier };
}

export function levelNumber(game: Game): number {
  return game.earlier.racks.length + 1;
}

export const HUNT = new WordHunt({
  pointsFor: (word) => word.length,
  raceSeconds: 120,
  skills: {
    easy: { searchMs: 9000, longest: 4, glances: 1, rarePercent: 0 },
    fair: { searchMs: 5000, longest: 6, glances: 1, rarePercent: 0 },
    strong: { searchMs: 2500, longest: RACK_SIZE, glances: 1, rarePercent: 25 },
  },
});

/** The tally's `goal` is the words that have slots. */
export function tallyOf({ rack, found }: Pick<Level, 'rack' | 'found'>): ReturnType<WordHunt['tally']> {
  return HUNT.tally({ words: rack, found });
}

export function scoreOf({ earlier, level }: Game): number {
  return earlier.score + HUNT.scoreOf(level.found);
}

export function wordCount({ earlier, level }: Game): number {
  return earlier.words + level.found.length;
}

/** Whether a seven-letter word has been found, of any tier. */
export function isSolved(level: Level): boolean {
  return level.found.some(isLong);
}

/** The slots still hidden, longest first. */
export function missedWords(level: Pick<Level, 'rack' | 'found'>): string[] {
  return tallyOf(level).missed.toSorted((one, other) => other.length - one.length);
}

/** Each hint goes to the longest word that was hidden when it was earned, so later words never move it. */
function hintedWords(level: Level): string[] {
  const { bonus } = tallyOf(level);
  const hinted: string[] = [];
  for (let count = BONUS_WORDS_PER_HINT; count <= bonus.length; count += BONUS_WORDS_PER_HINT) {
    const found = level.found.slice(0, level.found.indexOf(bonus[count - 1] ?? ''));
    const word = missedWords({ rack: level.rack, found }).find((other) => !hinted.includes(other));
    if (word) hinted.push(word);
  }
  return hinted;
}

/** The level as its player may know it: a hidden slot is asterisks, after the first letter if that is a hint. */
export function withWordsHidden(level: Level): Level {
  const { rack, found } = level;
  return {
    ...level,
    rack: { letters: rack.letters, ...HUNT.hide({ words: rack, found }, hintedWords(level)) },
  };
}

/** The slots of each length that has any, shortest first. */
export function slotsByLength({ rack }: Level): { readonly length: number; readonly words: string[] }[] {
  const lengths = [...new Set(rack.common.map(({ length }) => length))];
  return lengths.map((length) => ({ length, words: rack.common.filter((word) => word.length === length) }));
}

function countIn(text: string, letter: string): number {
  return text.split(letter).length - 1;
}

/** Why a word does not score, if it does not. */
export function refusalOf({ rack, found }: Level, word: string): Refusal | undefined {
  const shown = word.toUpperCase();
  if (word.length < SHORTEST_WORD)
    return { text: `${shown} is too short: a word has at least ${SHORTEST_WORD} letters.` };
  if (word.length > RACK_SIZE) return { text: `That is too long: there are only ${RACK_SIZE} letters.` };
  if (found.includes(word)) return { text: `You have already found ${shown}.`, isMild: true };
  if (HUNT.isAnswer({ words: rack, found }, word)) return undefined;
  const lacking = [...word].find((letter) => countIn(word, letter) > countIn(rack.letters, letter));
  if (lacking === undefined) return notAWord(word);
  const held = rack.letters.includes(lacking) ? `only ${countIn(rack.letters, lacking)}` : 'no';
  return { text: `${shown} cannot be made: you have ${held} ${lacking.toUpperCase()}.` };
}

/** Adds a word that is not refused. `playsOn` keeps a solved level open. */
export function playWord({ level, earlier }: Game, word: string, playsOn: boolean): Game {
  const { rack } = level;
  const found = [...level.found, word];
  const hasWordsLeft = found.length < rack.common.length + rack.rare.length;
  return { level: { rack, found, isOver: !(playsOn && hasWordsLeft) && found.some(isLong) }, earlier };
}

export function endLevel({ level: { rack, found }, earlier }: Game): Game {
  return { level: { rack, found, isOver: true }, earlier };
}

/**
 * The place in `letters` that each typed letter takes, or -1 if none is left for it. Among tiles that are alike
 * it takes the one that was `tapped` for it, or else the first.
 */
export function tilesUsed(letters: string, typed: string, tapped: readonly number[]): number[] {
  const places: number[] = [];
  for (let index = 0; index < typed.length; index++) {
    const letter = typed.charAt(index);
    let place = tapped[index] ?? -1;
    if (letters.charAt(place) !== letter || places.includes(place)) {
      place = letters.indexOf(letter);
      while (place >= 0 && places.includes(place)) place = letters.indexOf(letter, place + 1);
    }
    places.push(place);
  }
  return places;
}
