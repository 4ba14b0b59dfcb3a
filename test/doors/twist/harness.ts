import { twist } from '../../../doors/twist/door.ts';
import type { Emulator } from '../../support/emulator.ts';
import { type CallOptions, type HallOptions, openTestHall, type WiredCaller } from '../../support/hall.ts';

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

/** Enough bonus words for a hint. */
export const WITH_BONUSES = [...PLANETS, 'pent\tadjective\trare', 'lase\tverb\trare'];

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
export const tilesOn = ({ lines, terminal }: Emulator) =>
  (terminal.cols < 80 ? lines[17] : lines[16].slice(17, 62)).replace(/[ █]/g, '');

/** On a phone. */
export async function tapWord(caller: Emulator, word: string) {
  for (const letter of word) {
    caller.tap({ x: caller.lines[17].indexOf(letter), y: 17 });
    await caller.sees(`[${letter}]`);
  }
}

/** The slots on show, in no particular order. */
export function slotsOn(caller: Emulator): string[] {
  return (
    caller.lines
      .slice(3, 13)
      .join()
      .match(/[*a-z]+/gi) ?? []
  ).sort();
}

const FINDERS = { players: 12, counts: new Map(Object.entries({ ant: 12, net: 1, plane: 3, planets: 2 })) };

/** The game, reviewed as if twelve had finished its rack. */
export const withFinders: typeof twist = {
  ...twist,
  screen: {
    ...twist.screen,
    review: (call, scene) => twist.screen.review!(call, { ...scene, finders: FINDERS }),
  },
};

/** A race that has just begun, with the first name as its host. */
export async function startRace(names: string[], options: CallOptions = {}, hallOptions: HallOptions = {}) {
  const opened = await openTwist(hallOptions);
  const callers: WiredCaller[] = [];
  for (const name of names) {
    const caller = await opened.enter(name, options);
    if (callers.length > 0) await caller.press('m', `${callers.length}/16`);
    await caller.press(callers.length > 0 ? '1' : 'mt', /Waiting for|most points win/);
    callers.push(caller);
  }
  // A full table starts by itself.
  if (callers.length < 16) await callers[0].sees('Press S').then(() => callers[0].type('s'));
  for (const caller of callers) await caller.sees('The most points win.');
  return { ...opened, callers };
}
