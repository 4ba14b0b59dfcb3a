import type { HallCall } from '../../src/engine/hall.ts';
import type { Lengths } from '../../src/words/lexicon.ts';
import { type Settings, STANDARD } from './rules.ts';

const LENGTHS = 'lettrix.lengths';
const DICTIONARY = 'lettrix.dictionary';
const MENU = 'lettrix.menu';

/** For the caller's next game. */
export function settingsOf(call: HallCall): Settings {
  const [min, max] = call.preference(LENGTHS)?.split('-').map(Number) ?? [];
  const dictionary = call.preference(DICTIONARY);
  return {
    lengths: min && max ? { min, max } : STANDARD.lengths,
    dictionary: dictionary === '' ? undefined : dictionary,
  };
}

export function setLengths(call: HallCall, { min, max }: Lengths): Promise<void> {
  return call.setPreference(LENGTHS, `${min}-${max}`);
}

export function setDictionary(call: HallCall, dictionary: string | undefined): Promise<void> {
  return call.setPreference(DICTIONARY, dictionary ?? '');
}

export function showsMenu(call: HallCall): boolean {
  return call.preference(MENU) !== 'hidden';
}

export function setShowsMenu(call: HallCall, isShown: boolean): Promise<void> {
  return call.setPreference(MENU, isShown ? 'shown' : 'hidden');
}
