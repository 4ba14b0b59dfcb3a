import type { Door } from '../engine/hall.ts';
import { Problem } from '../system/problem.ts';

/** The letters of each screen that also takes the games' hotkeys. A test compares them with the screens. */
const LOBBY_KEYS = {
  'the main menu': 'ACDGHMNOPQR',
  'the daily menu': 'CDMQS',
  'the multiplayer menu': 'QR',
  'the challenge menu': 'AQS',
  'the calendar': 'HQ',
};

/** Throws a `Problem` for the first door whose hotkey would be dead, or would hide another key. */
export function checkHotkeys(doors: readonly Door[]): void {
  doors.forEach(({ name, hotkey, kind }, index) => {
    const start = `${name} cannot have the hotkey "${hotkey}"`;
    if (!/^[A-Z]$/.test(hotkey)) throw new Problem(`${start}: it must be one capital letter.`);
    // A sysop's door is on the main menu alone.
    const screens = Object.entries(LOBBY_KEYS).slice(0, kind === 'game' ? undefined : 1);
    const user =
      doors.slice(0, index).find((other) => other.hotkey === hotkey)?.name ??
      screens.find(([, keys]) => keys.includes(hotkey))?.[0];
    if (user !== undefined) throw new Problem(`${start}: ${user} uses it.`);
  });
}
