import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Club } from '../../src/club/club.ts';
import type { Emulator } from '../support/emulator.ts';
import { type CallOptions, type HallOptions, openTestHall } from '../support/hall.ts';

export const WORDS = [
  'ledge\tnoun\tpuzzle\ta narrow shelf\ta reef',
  'wedge\tverb\tcommon\tto jam in',
  'gaur\tnoun\trare\ta wild ox',
];

export const HOME = "Sysop's menu";
export const DICTIONARY = 'Dictionary maintenance';

/** A hall with a small dictionary, and ways to reach the sysop's screens and to see what they did. */
export async function openBoard(options: HallOptions = {}) {
  const board = await openTestHall({ dictionary: WORDS, ...options });

  async function sysop(handle = 'Ada', call: CallOptions = {}) {
    const caller = await board.enter(handle, { sysop: true, ...call });
    await caller.press('s', HOME);
    return caller;
  }

  async function editor(handle = 'Ada') {
    const caller = await sysop(handle);
    await caller.press('d', DICTIONARY);
    return caller;
  }

  /** The entries of `dict.txt`. */
  function saved() {
    const lines = readFileSync(join(board.folder, 'dict.txt'), 'utf8').split('\n');
    return lines.filter((line) => line !== '' && !line.startsWith('#'));
  }

  /** Oldest first. */
  async function actions() {
    const entries = (await board.hall.log.recent(1000)).filter(({ event }) => event === 'sysop');
    return entries.map(({ name, action }) => `${name} ${action}`).reverse();
  }

  return { ...board, sysop, editor, saved, actions };
}

/** Types the keys that finish the form, and takes the entry that is then shown. */
export async function finishForm(caller: Emulator, keys: string, wanted: string | RegExp) {
  await caller.press(keys, 'Is this right?');
  return caller.press('y', wanted);
}

/** From the dictionary's menu: a common noun with no definition. */
export function add(caller: Emulator, word: string) {
  return finishForm(caller, `1${word}{enter}10c`, `Added ${word.toUpperCase()}`);
}

/** From the dictionary's menu: leaves the word with this one definition. */
export function define(caller: Emulator, word: string, definition: string) {
  const keys = `3${word}{enter}{enter}{enter}1${definition}{enter}{enter}`;
  return finishForm(caller, keys, `Modified ${word.toUpperCase()}`);
}

export function addScore(hall: Club, door: string, name: string, score: number, day?: string) {
  const result = { door, name, score, game: name, accountId: null, won: true, detail: '', share: '' };
  const mode = day ? 'daily' : 'solo';
  return hall.store.results.add({ ...result, mode, day: day ?? hall.today(), isListed: true });
}
