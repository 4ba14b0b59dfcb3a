import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { vi } from 'vitest';
import { lettrix } from '../../doors/lettrix/door.ts';
import { twist } from '../../doors/twist/door.ts';
import { wordo } from '../../doors/wordo/door.ts';
import { GAME } from '../doors/lettrix/harness.ts';
import { PLANETS } from '../doors/twist/harness.ts';
import type { TestClock } from '../support/clock.ts';
import type { Emulator } from '../support/emulator.ts';
import { type HallOptions, openTestHall } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';
import { PATIENCE_MS } from '../support/patience.ts';

// Each game as the engine's tests need it, so that one test serves all three.

const DICTIONARY = [...WORDO_WORDS, ...PLANETS, 'lover', 'love', 'regal', 'rest', 'guest'];
const DOORS = [wordo, { ...lettrix, rules: { ...lettrix.rules, deal: () => GAME } }, twist];

export const GAMES = [
  {
    id: 'wordo',
    name: 'Wordo',
    key: 'w',
    /** From the game's front to its board. */
    begin: 'mnzuzuz{enter}',
    board: 'Your guess?',
    word: 'wedge',
    /** What shows once the word has been played. */
    played: /WEDGE +4/,
    suspend: '{esc}s',
    front: 'Instructions',
    /** After `word`, these end a solo game or its level. */
    finish: 'ledge{enter}',
    giveUp: '{esc}r9',
    result: /You win|You beat|You resigned|You lose|A draw/,
  },
  {
    id: 'lettrix',
    name: 'Lettrix',
    key: 'l',
    begin: 'mregosauatwlvbooe{enter}',
    board: /Try/,
    word: 'love',
    played: /LOVE/,
    suspend: '{esc}',
    front: 'Hide menu',
    finish: 'regal{enter}rest{enter}guest{enter}',
    giveUp: '{esc}g9',
    result: /You win|Solved,|Game over|Time!/,
  },
  {
    id: 'twist',
    name: 'Text Twist',
    key: 't',
    begin: 'p',
    board: /Twist +Tab|Your word/,
    word: 'plane',
    played: /PLANE +(?!.*Your word)/,
    suspend: '{esc}s',
    front: 'Instructions',
    finish: 'planets{enter}',
    giveUp: '{esc}g9',
    result: /See the definitions|Time!/,
  },
];

export type TestGame = (typeof GAMES)[number];

export function openGames(options: HallOptions = {}) {
  return openTestHall({ dictionary: DICTIONARY, doors: DOORS, ...options });
}

/** From the main menu into a solo game, and one word on. */
export async function playOneWord(caller: Emulator, game: TestGame) {
  await caller.press(game.key + game.begin, game.board);
  await enterWord(caller, game);
}

/** The second word is refused as a repeat, which shows that the first was played and not merely typed. */
function enterWord(caller: Emulator, { word }: TestGame) {
  return caller.press(`${word}{enter}${word}{enter}`, /already (found|guessed)/);
}

export function expectWordPlayed(caller: Emulator, { word }: TestGame, keys = '') {
  return caller.press(`${keys}${word}{enter}`, /already (found|guessed)/);
}

/** Changes the database behind the hall's back. The hall shares this thread, so a lock is waited for without blocking. */
export async function runSql(folder: string, sql: string) {
  const database = new DatabaseSync(join(folder, 'wordhall.db'));
  await vi.waitFor(() => database.exec('BEGIN IMMEDIATE'), PATIENCE_MS);
  database.exec(`${sql}; COMMIT`);
  database.close();
}

/** Turns clocks in small steps, letting every hall poll, until a screen shows something. Gives the time it took. */
export async function waitFor(caller: Emulator, wanted: string | RegExp, clocks: TestClock[], step = 100) {
  let isShown = false;
  const seeing = caller.sees(wanted).finally(() => (isShown = true));
  const startedAt = clocks[0].elapsed();
  await new Promise((resolve) => setTimeout(resolve, 20));
  while (!isShown) {
    for (const clock of clocks) clock.advance(step);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await seeing;
  return clocks[0].elapsed() - startedAt;
}
