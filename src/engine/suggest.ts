import { networkOf } from '../system/network.ts';
import { MAX_LETTERS, MIN_LETTERS } from '../words/entry.ts';
import type { HallCall } from './hall.ts';
import { bad, good, type Note, remark } from './view.ts';

/** The note for a word that the dictionary lacks. It offers the key that `suggest` answers. */
export function notAWord(word: string): Note {
  return bad(`${word.toUpperCase()} is not in the dictionary. Press ! to suggest it.`);
}

/** Answers `!` in a game. `refused` is the last word that the game did not know, if there is one. */
export async function suggest(call: HallCall, refused: string | undefined): Promise<Note> {
  if (refused === undefined || refused.length < MIN_LETTERS || refused.length > MAX_LETTERS) {
    return remark('When a real word is refused, ! suggests it to the sysop.');
  }
  const { store, config } = call.hall;
  const { account } = call.caller;
  const who = account ? `account ${account.id}` : `guest ${networkOf(call.address)}`;
  switch (await store.suggestions.add(refused, who, config.limits.suggestionsPerAccount)) {
    case 'added':
      return good(`Thank you: ${refused.toUpperCase()} is with the sysop.`);
    case 'repeated':
      return remark(`You have already suggested ${refused.toUpperCase()}.`);
    case 'too many':
      return bad('Too many suggestions are waiting for the sysop.');
  }
}
