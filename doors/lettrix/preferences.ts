import type { Call } from '../../src/engine/call.ts';
import type { Lengths } from '../../src/words/lexicon.ts';
import { type Settings, STANDARD } from './game.ts';

const LENGTHS = 'lettrix.lengths';
const DICTIONARY = 'lettrix.dictionary';
const MENU = 'lettrix.menu';

/** For the caller's next game. */
export function settingsOf(call: Call): Settings {
  const [min, max] = call.preference(LENGTHS)?.split('-').map(Number) ?? [];
  const dictionary = call.preference(DICTIONARY);
  return {
    lengths: min && max ? { min, max } : STANDARD.lengths,
    dictionary: dictionary === '' ? undefined : dictionary,
  };
}

export function setLengths(call: Call, { min, max }: Lengths): Promise<void> {
  return call.setPreference(LENGTHS, `${min}-${max}`);
}

export function setDictionary(call: Call, dictionary: string | undefined): Promise<void> {
  return call.setPreference(DICTIONARY, dictionary ?? '');
}

export function showsMenu(call: Pick<Call, 'preference'>): boolean {
  return call.preference(MENU) !== 'hidden';
}

export function setShowsMenu(call: Call, isShown: boolean): Promise<void> {
  return call.setPreference(MENU, isShown ? 'shown' : 'hidden');
}
