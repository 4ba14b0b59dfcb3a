import { tileAt, TILES } from '../../../doors/lettrix/board.ts';
import { gameOn } from '../../../doors/lettrix/deal.ts';
import { lettrix } from '../../../doors/lettrix/door.ts';
import { type Game, STANDARD } from '../../../doors/lettrix/game.ts';
import { gameOf, type State } from '../../../doors/lettrix/rules.ts';
import { beginSolo, soloState } from '../../support/matches.ts';
import { createLexicon } from '../../../src/dictionary/search/create-lexicon.ts';
import type { Emulator } from '../../support/emulator.ts';
import { type HallOptions, openTestHall, type CallOptions } from '../../support/hall.ts';
import { entry } from '../../dictionary/samples.ts';

/** The original's example. */
export const BOARD = 'regosauatwlvbooe';
export const COMMON = ['guest', 'love', 'regal', 'rest'];
const OFF_BOARD = ['regular', 'level', 'boot', 'stab', 'gaur'];

const DICTIONARY = [
  'guest\tnoun\tcommon\ta visitor who is made welcome',
  'love\tnoun\tcommon\tdeep fondness',
  'regal\tadjective\tcommon\tfit for a king',
  'rest\tnoun\tcommon\ta break from work',
  'guar\tnoun\trare\ta bean grown for its gum',
  'go\tverb\tcommon\tto move along',
  ...OFF_BOARD,
];

/** Every three of the dice's commonest letters, so that any rolled board has words. */
export const TRIPLES = [...'aeiost'].flatMap((first, _, letters) =>
  letters.flatMap((second) => letters.map((third) => first + second + third)),
);

export function turned(board: string, turns: number) {
  return TILES.map((place) => board[tileAt(place, turns)]).join('');
}

export function lexiconOf(common: readonly string[], rare: readonly string[] = []) {
  return createLexicon([...common.map((word) => entry(word)), ...rare.map((word) => entry(word, 'rare'))]);
}

/** `BOARD` under `DICTIONARY`, as if the dice had given it. */
export const GAME = gameOn(BOARD, 'rolled', lexiconOf([...COMMON, ...OFF_BOARD], ['guar']), STANDARD);

/** The real door, but its daily and live board is always `GAME`. */
const RIGGED = { ...lettrix, rules: { ...lettrix.rules, deal: () => GAME } };

export async function openLettrix(options: HallOptions = {}) {
  const opened = await openTestHall({ dictionary: DICTIONARY, doors: [RIGGED], ...options });
  const { hall, account, enter } = opened;
  /** A call at the command level. */
  async function visit(...who: Parameters<typeof enter>) {
    const caller = await enter(...who);
    await caller.press('l', 'Hide menu');
    return caller;
  }

  /** A call in the middle of a game. */
  async function playing(handle = 'ann', game: Game = GAME, options: CallOptions = {}) {
    await beginSolo(hall, lettrix, await account(handle), game);
    const caller = await visit(handle, options);
    await caller.press('r', 'Try word');
    return caller;
  }

  async function storedGame(handle: string): Promise<Game | undefined> {
    const state = (await soloState(hall, lettrix, await account(handle))) as State | undefined;
    return state && gameOf(state);
  }

  async function highScores() {
    const { rows } = await hall.store.scores.high(lettrix.id, 0, 100);
    return rows.map(({ name, score }) => `${name} ${score}`);
  }

  return { ...opened, visit, playing, storedGame, highScores };
}

export async function find(caller: Emulator, ...words: string[]) {
  for (const word of words) await caller.press(`${word}{enter}`, `${word.toUpperCase()} scores`);
}

export function boardOn(caller: Emulator): string {
  const rows = [3, 6, 9, 12].map((y) => caller.lines[y].slice(0, 33).replace(/[^A-Z]/g, ''));
  return rows.join('').toLowerCase();
}

/** The letters of the lit tiles, in the order of their numbers. */
export function pathOn(caller: Emulator): string {
  const steps = [3, 6, 9, 12].flatMap((y) => [...caller.lines[y].slice(0, 33).matchAll(/(\d+) ?([A-Z]u?)/g)]);
  steps.sort((one, other) => Number(one[1]) - Number(other[1]));
  return steps.map((step) => step[2]).join('');
}

/** The status window as one line, however its messages are wrapped. */
export function statusOn(caller: Emulator): string {
  const top = caller.lines.findIndex((line) => line.includes('┌─ Status'));
  const left = caller.lines[top]?.indexOf('┌─ Status');
  const below = caller.lines.slice(top + 1).map((line) => line.slice(left));
  const bottom = below.findIndex((line) => !line.startsWith('│'));
  const rows = below.slice(0, bottom).map((line) => line.split('│')[1]);
  return rows.join(' ').replace(/ +/g, ' ');
}

/** Types, and waits for a message in the status window. */
export async function told(caller: Emulator, keys: string, message: string) {
  caller.type(keys);
  await caller.until(() => statusOn(caller).includes(message), message);
}

/** The middle of the tile at a place, counted in reading order. */
export function spotOf(caller: Emulator, place: number) {
  const [column, row] = [place % 4, Math.floor(place / 4)];
  return caller.terminal.cols < 80
    ? { x: 4 + 10 * column, y: 9 + 3 * row }
    : { x: 4 + 8 * column, y: 3 + 3 * row };
}

/** Drags through some places, and lifts unless told not to. */
export function trace(caller: Emulator, places: number[], lifts = true) {
  caller.drag(
    places.map((place) => spotOf(caller, place)),
    { lifts },
  );
}

/** From the main menu to a running clock. */
export async function beginLive([host, ...others]: Emulator[]) {
  await host.press('ml', 'Waiting for another');
  for (const other of others) await other.press('m1', /Waiting for the host|3:00/);
  if (others.length < 15) host.type('s');
  for (const player of [host, ...others]) await player.sees('3:00');
}

/** Sixteen handles, as long as they may be. */
export const CROWD = [...'abcdefghijklmnop'].map((letter) =>
  `${letter.toUpperCase()}${letter}lexandra Longname`.slice(0, 16),
);
