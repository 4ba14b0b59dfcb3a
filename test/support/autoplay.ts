import { seededRandom } from '../../src/system/random.ts';
import { gamePlayer } from '../bench/load/players.ts';
import type { Emulator } from './emulator.ts';

/** Waits for a key's answer, and for the emulator to show it. */
async function settled(caller: Emulator, before: number): Promise<void> {
  await caller.until(() => caller.received.length > before, 'an answer');
  await new Promise<void>((resolve) => caller.terminal.write('', resolve));
}

/**
 * Plays on the shipped dictionary as the load benchmark's callers do, from the welcome screen until a game is
 * over or `isEnough` says so. `game` counts from 0 in the main menu's order.
 */
export async function autoplay(caller: Emulator, game: number, handle?: string, isEnough = () => false) {
  const screen = {
    row: (y: number) => caller.lines[y],
    has: (text: string) => caller.text.includes(text),
    toString: () => caller.text,
  };
  let isOver = false;
  const seat = { screen, random: seededRandom('autoplay'), gameOver: () => (isOver = true) };
  await caller.sees('Your handle?');
  for (const { key } of gamePlayer(seat, game, handle)) {
    if (isOver || isEnough()) return;
    const before = caller.received.length;
    caller.type(key);
    await settled(caller, before);
  }
}
