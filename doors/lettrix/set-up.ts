import {
  ask,
  type Call,
  counted,
  good,
  MAX_LETTERS,
  MIN_LETTERS,
  type Note,
  pickRow,
  Problem,
  rowsOf,
} from '../../src/engine/index.ts';
import { BOARD_TILES, tracePath } from './board.ts';
import { askOver, DICTIONARY, dictionaryName, LENGTHS, settingsOf } from './command-view.ts';
import { gameOn, lexiconFor } from './deal.ts';
import { type Game, goalOf, HUNT, lengthsText, whyUnranked, type WordRules } from './game.ts';
import { gameOf, type LettrixSolo } from './rules.ts';
import { savesOf } from './saves.ts';
import { THEME } from './windows.ts';

/** The share of a secret board's points that a typed one may show. Unrelated boards seldom have so much in common. */
const MOST_SHOWN = 1 / 4;

const lettersOf = (typed: string): string => typed.toLowerCase().replace(/[^a-z]/g, '');

function boardFault(typed: string): string | undefined {
  if (/[^a-z ]/i.test(typed)) return 'Use only the letters A to Z.';
  const { length } = lettersOf(typed);
  if (length === 0 || length === BOARD_TILES) return undefined;
  return `That is ${counted(length, 'letter')}. A matrix has ${BOARD_TILES}.`;
}

const TYPING_HELP = `Type the rows from top to bottom. Spaces between them are welcome.
Type Q alone for a Qu tile.
A typed board is for practice: it earns no high score.`;

const SHARED_GAMES = {
  daily: 'daily Lettrix',
  challenge: 'Lettrix challenge',
  live: 'live Lettrix',
  solo: '',
};

/** Giving up on a typed board shows its words, so a caller in a daily, challenge or live game may not type one. */
async function refuseMidContest(solo: LettrixSolo): Promise<void> {
  const mode = await solo.sharedUnderWay();
  if (mode) throw new Problem(`Finish your ${SHARED_GAMES[mode]} first. A typed board could show its words.`);
}

/** Whether `typed` has too many of the words that win `secret`, under any word lengths or dictionary. */
export function givesAway(typed: Game, secret: Game): boolean {
  const goal = goalOf(secret);
  const shown = goal.filter((word) => tracePath(typed.board, word).kind === 'path');
  return HUNT.scoreOf(shown) > MOST_SHOWN * HUNT.scoreOf(goal);
}

async function refuseGiveaway(solo: LettrixSolo, typed: Game): Promise<void> {
  if ((await (await solo.dealer()).inPlay()).some((puzzle) => givesAway(typed, puzzle)))
    throw new Problem('That has too many of the words of a shared board that is still in play.');
  const saves = solo.call.caller.account ? await savesOf(solo).list() : [];
  const own: { game: Game; what: string }[] = saves.map(({ name, value }) => ({
    game: value,
    what: `save ${name}`,
  }));
  const current = await solo.current();
  if (current) own.push({ game: gameOf(current.state), what: 'game in progress' });
  for (const { game, what } of own) {
    if (whyUnranked(game) === undefined && givesAway(typed, game) && !(await solo.hasFinished(game)))
      throw new Problem(`That has too many words of your ranked ${what}. Finish it first.`);
  }
}

/** Asks for a board's letters, and makes a game of them. `undefined` if the caller backs out. */
export async function typeGame(solo: LettrixSolo): Promise<Game | undefined> {
  const { call } = solo;
  await refuseMidContest(solo);
  const question = { question: `The ${BOARD_TILES} letters of the matrix?`, longest: 40, check: boardFault };
  const listing = { board: lettersOf, heading: 'Your own matrix', items: [], empty: TYPING_HELP };
  const board = lettersOf((await askOver(call, listing, question)) ?? '');
  if (board === '') return undefined;
  // Checked again, since the account may have begun one on another call meanwhile.
  await refuseMidContest(solo);
  const settings = settingsOf(call);
  const game = gameOn(board, 'typed', await lexiconFor(call, settings), settings);
  if (goalOf(game).length === 0)
    throw new Problem(`That board has no words of ${lengthsText(settings.lengths)}.`);
  await refuseGiveaway(solo, game);
  return game;
}

async function askLength(call: Call, which: string, least: number, old: number): Promise<number | undefined> {
  const isAllowed = (answer: string): boolean =>
    /^\d+$/.test(answer) && Number(answer) >= least && Number(answer) <= MAX_LETTERS;
  const answer = await ask(call, {
    question: `Enter alone keeps ${old}.\n${which} word length, ${least} to ${MAX_LETTERS}?`,
    longest: 4,
    check: (given) =>
      given === '' || isAllowed(given) ? undefined : `It must be from ${least} to ${MAX_LETTERS}.`,
  });
  if (answer === undefined) return undefined;
  return answer === '' ? old : Number(answer);
}

/** Asks for the shortest and longest words of the caller's next games. */
export async function chooseLengths(call: Call): Promise<Note | undefined> {
  const { lengths } = settingsOf(call);
  const min = await askLength(call, 'Minimum', MIN_LETTERS, lengths.min);
  if (min === undefined) return undefined;
  const max = await askLength(call, 'Maximum', min, Math.max(min, lengths.max));
  if (max === undefined) return undefined;
  await call.setPreference(LENGTHS, `${min}-${max}`);
  return good(`New games will have words of ${lengthsText({ min, max })}.`);
}

async function askDictionary(
  call: Call,
  choices: WordRules[],
  board: string,
): Promise<WordRules | undefined> {
  const inUse = settingsOf(call).dictionary;
  const label = (choice: WordRules, index: number): string =>
    `${index + 1} ${dictionaryName(choice)}${choice.dictionary === inUse ? ' (in use)' : ''}`;
  const named = (answer: string): WordRules | undefined =>
    choices[Number(answer) - 1] ??
    choices.find((choice) => dictionaryName(choice).toLowerCase() === answer.toLowerCase());
  const listing = { board: () => board, heading: 'Dictionaries', items: choices.map(label), empty: '' };
  const answer = await askOver(call, listing, {
    question: 'Enter alone lets you browse.\nWhich dictionary, by number or name?',
    longest: 40,
    check: (given) => (given === '' || named(given) ? undefined : 'There is no such dictionary.'),
  });
  if (answer !== '') return answer === undefined ? undefined : named(answer);
  return pickRow(call, {
    title: 'Lettrix dictionaries',
    theme: THEME,
    columns: [{ title: 'Dictionary', width: 60 }],
    source: rowsOf(choices),
    cells: (choice, index) => [label(choice, index)],
    empty: '',
  });
}

/** Asks which dictionary the caller's next games should use. */
export async function chooseDictionary(call: Call, current: Game | undefined): Promise<Note | undefined> {
  const names = [undefined, ...(await call.dictionaries.alternatives())];
  const choices = names.map((dictionary) => ({ ...settingsOf(call), dictionary }));
  const choice = await askDictionary(call, choices, current?.board ?? '');
  if (!choice) return undefined;
  const { size } = await lexiconFor(call, choice);
  await call.setPreference(DICTIONARY, choice.dictionary ?? '');
  return good(`New games will use the ${dictionaryName(choice)} dictionary: ${counted(size, 'word')}.`);
}
