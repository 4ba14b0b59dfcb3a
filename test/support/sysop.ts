import type { Emulator } from './emulator.ts';

/** From the sysop's menu: adds the noun PIRATE, and saves a dictionary that then has so many words. */
export async function savePirate(sysop: Emulator, words: number) {
  await sysop.press('d', 'Dictionary maintenance');
  await sysop.press('1pirate{enter}11a robber at sea{enter}c', 'Is this right?');
  await sysop.press('y', 'Added PIRATE');
  await sysop.press('6', `Saved ${words} words`);
}
