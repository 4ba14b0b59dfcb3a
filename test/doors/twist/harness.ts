import { twist } from '../../../doors/twist/door.ts';
import type { Emulator } from '../../support/emulator.ts';
import { type HallOptions, openTestHall } from '../../support/hall.ts';

/** One rack, with five slots and a bonus word. */
export const PLANETS = [
  'planets\tnoun\tpuzzle\tplural of planet',
  'planet\tnoun\tcommon\ta world that circles a star',
  'plane\tnoun\tcommon\ta flying machine',
  'ant\tnoun\tcommon\ta small busy insect',
  'net\tnoun\tcommon\ta mesh for catching fish',
  'spelt\tnoun\trare\tan old kind of wheat',
  'at',
];

/** Two racks. A puzzle word is dealt before a common one, so PLANETS is the first. */
export const TWO_RACKS = [...PLANETS, 'jukebox', 'box'];

/** Distinct strings of one length that PLANETS can make. */
export function madeUpWords(length: number, letters = 'aelnpst'): string[] {
  if (length === 0) return [''];
  return [...letters].flatMap((first) =>
    madeUpWords(length - 1, letters.replace(first, '')).map((rest) => first + rest),
  );
}

export async function openTwist(options: HallOptions = {}) {
  const opened = await openTestHall({ dictionary: TWO_RACKS, doors: [twist], ...options });

  async function playing(...who: Parameters<typeof opened.enter>) {
    const caller = await opened.enter(...who);
    await caller.press('tp', 'Your word');
    return caller;
  }

  async function highScores() {
    const { rows } = await opened.hall.store.scores.high(twist.id, 0, 100);
    return rows.map(({ name, score }) => `${name} ${score}`);
  }

  return { ...opened, playing, highScores };
}

export async function find(caller: Emulator, ...words: string[]) {
  for (const word of words) await caller.press(`${word}{enter}`, `${word.toUpperCase()} scores`);
}

/** The rack's letters, with brackets around those in use. */
export const tilesOn = (caller: Emulator) => caller.lines[16].slice(17, 62).replaceAll(' ', '');

/** The slots on show, in no particular order. */
export function slotsOn(caller: Emulator): string[] {
  return (
    caller.lines
      .slice(3, 13)
      .join()
      .match(/[*a-z]+/gi) ?? []
  ).sort();
}
