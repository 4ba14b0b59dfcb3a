// Each player reads its screen and yields the keys that a caller would press next.
import { readFileSync } from 'node:fs';
import { pipsOf } from '../../../doors/wordo/duel.ts';
import { pick, type Random, shuffled } from '../../../src/system/random.ts';
import { installed } from '../../../src/system/install.ts';
import { createLexicon } from '../../../src/dictionary/search/create-lexicon.ts';
import { parseDictionary } from '../../../src/dictionary/format.ts';
import type { Lexicon } from '../../../src/dictionary/search/lexicon.ts';
import type { Screen } from './screen.ts';
import { PASSWORD } from './targets.ts';

/** `letter` is one typed as part of a word. */
export type Stroke = { readonly key: string; readonly kind: 'letter' | 'other' };
export type Player = Generator<Stroke, void>;

export interface Seat {
  readonly screen: Pick<Screen, 'row' | 'has' | 'toString'>;
  readonly random: Random;
  readonly gameOver?: () => void;
}

/** Ctrl-C does as Esc does, without the wait that tells a lone Esc from an arrow key. */
const LEAVE = '\x03';
const MOST_CLOSING_KEYS = 20;

let shipped: Lexicon | undefined;

export function lexicon(): Lexicon {
  return (shipped ??= createLexicon(parseDictionary(readFileSync(installed('data', 'dict.txt'), 'utf8'))));
}

function* press(keys: string): Player {
  for (const key of keys) yield { key, kind: 'other' };
}

function* enter(word: string): Player {
  for (const key of word) yield { key, kind: 'letter' };
  yield* press('\r');
}

function expect(screen: Seat['screen'], text: string): void {
  if (!screen.has(text)) throw new Error(`A player expected "${text}" on this screen:\n${screen}`);
}

/** Answers whatever follows a game, until the screen shows `text`. */
function* goOnTo({ screen }: Seat, text: string): Player {
  for (let count = 0; count < MOST_CLOSING_KEYS && !screen.has(text); count++) {
    const keys = screen.row(23);
    yield* press(keys.includes('N No') ? 'n' : keys.includes('H Handle') ? 'h' : '\r');
  }
  expect(screen, text);
}

function* wordo(seat: Seat): Player {
  const { screen, random } = seat;
  let possible = lexicon().wordsOfLength(5, 'common');
  yield* press('pn');
  yield* enter(pick(possible, random)!);
  for (let turn = 0; !screen.row(23).includes('Coach'); turn++) {
    const guess = pick(possible, random)!;
    yield* enter(guess);
    expect(screen, guess.toUpperCase());
    const pips = Number(screen.row(2 + (turn % 10))[turn < 10 ? 11 : 25]);
    possible = possible.filter((word) => pipsOf(guess, word) === pips);
  }
  // So soon after a game, Enter would be dropped as late typing, and a letter held back.
  yield* press(LEAVE);
  yield* goOnTo(seat, 'Leaders');
}

function* lettrix(seat: Seat): Player {
  const { screen, random } = seat;
  yield* press('p');
  const board = [3, 6, 9, 12].flatMap((y) => screen.row(y).slice(0, 32).match(/[A-Z]/g)).join('');
  const { common } = lexicon().wordsOnBoard(board.toLowerCase(), { min: 3, max: 10 });
  for (const word of shuffled(common.slice(1), random).slice(0, 5 + random(25))) yield* enter(word);
  // An Enter this soon would be taken for a slip.
  yield* press(`${LEAVE}g9q`);
  yield* goOnTo(seat, 'No game in progress');
}

function* twist(seat: Seat): Player {
  const { screen, random } = seat;
  yield* press('p');
  for (let levelsLeft = random(3); ; levelsLeft--) {
    const rack = screen.row(16).slice(17, 62).match(/[A-Z]/g)!.join('');
    const words = shuffled(lexicon().wordsInRack(rack.toLowerCase(), 3).common, random);
    yield* press(' ');
    for (const word of words.filter(({ length }) => length < 7).slice(0, 3 + random(12))) yield* enter(word);
    if (levelsLeft === 0) break;
    yield* enter(words.find(({ length }) => length === 7)!);
    // N or Enter so soon would be taken for late typing. Esc answers either question.
    yield* press(LEAVE);
    yield* goOnTo(seat, 'Space Twist');
  }
  yield* press(`${LEAVE}g9`);
  yield* goOnTo(seat, 'Leaders');
}

const GAMES = [
  ['w', wordo],
  ['l', lettrix],
  ['t', twist],
] as const;

/** Logs in, or enters as a guest, and plays one of the three games over and over. */
export function* gamePlayer(seat: Seat, number: number, handle: string | undefined): Player {
  const [hotkey, play] = GAMES[number % GAMES.length];
  for (const line of handle === undefined ? [''] : [handle, PASSWORD])
    yield { key: `${line}\r`, kind: 'other' };
  expect(seat.screen, 'Main menu');
  yield* press(hotkey);
  for (;;) {
    yield* play(seat);
    seat.gameOver?.();
  }
}

/** Types Wordo's guesses at a server that has no game behind its panels. */
export function* guesser({ random }: Seat): Player {
  const words = lexicon().wordsOfLength(5, 'common');
  for (;;) yield* enter(pick(words, random)!);
}
