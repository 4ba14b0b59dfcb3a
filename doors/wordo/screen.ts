import { SECOND } from '../../src/engine/clock.ts';
import type { Leaving, PlayScreen, Scene } from '../../src/engine/match/screen.ts';
import { remark } from '../../src/engine/view.ts';
import { MAX_LETTERS } from '../../src/words/entry.ts';
import { press, submit, tap, type WordoDraft } from './draft.ts';
import { QUICK_HELP } from './help.ts';
import { review } from './review.ts';
import { type Move, ROUND_MS, type Seen } from './rules.ts';
import { playView } from './view.ts';

function openingText({ seen, mode, isContest }: Scene<Seen>): string | undefined {
  if (seen.ownWord === '') {
    return mode === 'live'
      ? `Choose a word for your rival to find. Each round has ${ROUND_MS / SECOND} seconds.`
      : 'Choose the word that the Amiga must find. Type it, or pick by number.';
  }
  if (mode === 'live' || seen.mine.length > 0) return undefined;
  return isContest
    ? 'Only a win scores here, and fewer turns score more. Pips add nothing.'
    : "Find the Amiga's word. A guess earns a pip for each letter in the right place.";
}

function leaving({ mode }: Scene<Seen>): Leaving {
  const isLive = mode === 'live';
  return {
    question: isLive ? 'Step out for a minute, or resign?' : 'Suspend the game, or resign and lose it?',
    choices: [
      ['S', isLive ? 'Step out' : 'Suspend', 'suspend'],
      ['R', 'Resign', 'resign'],
    ],
    stay: 'Stay',
  };
}

export const SCREEN: PlayScreen<Seen, WordoDraft, Move> = {
  longestTyped: MAX_LETTERS,
  help: QUICK_HELP,
  begin(scene, blank) {
    const text = openingText(scene);
    return {
      ...blank,
      note: text === undefined ? undefined : remark(text),
      first: 0,
      mode: 'picker',
      alphabet: 0,
    };
  },
  input: (scene, draft, input) =>
    input.kind === 'key' ? press(scene, draft, input.key) : tap(scene, draft, input),
  submit,
  phaseOf: ({ ownWord }) => (ownWord === '' ? 'secret' : 'guesses'),
  view: playView,
  leaving,
  review,
};
