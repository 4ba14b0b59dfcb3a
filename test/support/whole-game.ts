import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from './folders.ts';

// One game of Wordo that goes the same way on every way in. The Amiga's word is the only puzzle word, and as
// MASTER it guesses without chance, so it does not find WEDGE in time.

const DICTIONARY = ['hedge', 'kedge', 'ledge\tnoun\tpuzzle\ta narrow shelf', 'sedge', 'wedge'];

/** The second turn's Wordo Score, and 4 + 5 pips. */
export const SCORE = 66;

export interface Player {
  press(keys: string, wanted: string | RegExp): Promise<string>;
  pause(): Promise<void>;
}

/** A data folder with the game's dictionary, and a `wordhall.toml` if one is given. */
export function gameFolder(toml?: string): string {
  const folder = dataFolder(DICTIONARY);
  if (toml !== undefined) writeFileSync(join(folder, 'wordhall.toml'), toml);
  return folder;
}

/** From the main menu to Wordo's title menu. */
export function openWordo(player: Player) {
  return player.press('w', 'Instructions');
}

/** From the title menu to the second turn. */
export async function beginGame(player: Player) {
  await player.press('m', 'Do you want hints?');
  await player.press('n', 'Your secret word?');
  await player.press('wedge{enter}', 'Your guess?');
  await player.press('hedgx{backspace}e{enter}', /HEDGE,? 4/);
}

/** From the second turn to the high scores, which it returns. A guest is listed as `Visitor`. */
export async function winGame(player: Player) {
  await player.press('ledge{enter}', 'You win!');
  await player.pause();
  const question = await player.press('q', /Your name for|under your handle/);
  return player.press(question.includes('under your handle') ? 'h' : 'Visitor{enter}', /You are number \d+/);
}

/** From the main menu to the high scores. */
export async function playWholeGame(player: Player) {
  await openWordo(player);
  await beginGame(player);
  return winGame(player);
}

/** Matches the game's line among the high scores. */
export function scoreLine(name: string): RegExp {
  return new RegExp(`${name.replace(/[()]/g, '\\$&')}\\W+(score )?${SCORE}\\b`, 'i');
}
