import {
  ask,
  choose,
  type GameDoor,
  MAX_LETTERS,
  type Note,
  type PlayScreen,
  remark,
  type Scene,
  SECOND,
  type Solo,
  YES_OR_NO,
} from '../../src/engine/index.ts';
import type { ThinkingMode } from './amiga.ts';
import { press, submit, tap, type WordoDraft } from './draft.ts';
import { LETTERS } from './duel.ts';
import { QUICK_HELP, showInstructions } from './help.ts';
import { AUTO_STRIKE, SETTINGS, WORDO } from './info.ts';
import { deal, type Puzzle } from './puzzle.ts';
import { review } from './review.ts';
import { type Move, ROUND_MS, RULES, type Seen, type State } from './rules.ts';
import { playView } from './view.ts';

const HINTS = "Do you want hints? Every 5 pips show you one more letter of the Amiga's word.";

/** Without a `mode`, the Amiga thinks as the sysop has set. */
async function dealSolo(solo: Solo<Puzzle, State>, mode?: ThinkingMode): Promise<Puzzle | undefined> {
  const puzzle = await deal(await solo.dealer());
  const [hints, usual] = await Promise.all([solo.setting(SETTINGS.hints), solo.setting(SETTINGS.mode)]);
  const answer = hints === 'yes' ? await choose(solo.call, HINTS, YES_OR_NO) : 'N';
  return answer && { ...puzzle, hasHints: answer === 'Y', mode: mode ?? usual };
}

async function setWord(solo: Solo<Puzzle, State>): Promise<Puzzle | undefined> {
  const dealer = await solo.dealer();
  const words = await dealer.wordList(LETTERS);
  const word = await ask(solo.call, {
    question: 'Which five-letter word must they find?',
    longest: MAX_LETTERS,
    check(answer) {
      if (!/^[a-z]{5}$/i.test(answer)) return 'Type five letters.';
      const isCommon = words.common.includes(answer.toLowerCase());
      return isCommon ? undefined : `${answer.toUpperCase()} is not among the common words.`;
    },
  });
  return word === undefined ? undefined : deal(dealer, word.toLowerCase());
}

function openingNote({ seen, mode, isContest }: Scene<Seen>): Note | undefined {
  if (seen.mine.length > 0) return undefined;
  if (mode === 'live') {
    const text = `Choose a word for your rival to find. Each round has ${ROUND_MS / SECOND} seconds.`;
    return seen.ownWord === '' ? remark(text) : undefined;
  }
  if (seen.ownWord === '')
    return remark('Choose the word that the Amiga must find. Type it, or pick by number.');
  const advice = isContest ? 'Only a win scores here.' : 'Type a word to guess.';
  return remark(`The Amiga hunts your word, ${seen.ownWord.toUpperCase()}. Find its word first. ${advice}`);
}

const SCREEN: PlayScreen<Seen, WordoDraft, Move> = {
  longestTyped: MAX_LETTERS,
  help: QUICK_HELP,
  begin: (scene, blank) => ({ first: 0, mode: 'picker', alphabet: 0, ...blank, note: openingNote(scene) }),
  input: (scene, draft, input) =>
    input.kind === 'key' ? press(scene, draft, input.key) : tap(scene, draft, input),
  submit,
  phaseOf: ({ ownWord }) => (ownWord === '' ? 'secret' : 'guesses'),
  view: playView,

  leaving({ mode }) {
    const isLive = mode === 'live';
    return {
      question: isLive ? 'Step out for a minute, or resign?' : 'Suspend the game, or resign and lose it?',
      choices: { S: isLive ? 'Step out' : 'Suspend', R: 'Resign' },
      stay: 'Stay',
    };
  },

  review,
};

export const wordo: GameDoor<Puzzle, State, Move, Seen, WordoDraft> = {
  ...WORDO,
  kind: 'game',
  hotkey: 'W',
  about: 'a five-letter duel',
  rules: RULES,
  screen: SCREEN,
  needs: {
    what: 'a common five-letter word',
    isMetBy: ({ length, tier }) => length === LETTERS && tier !== 'rare',
  },
  settings: Object.values(SETTINGS),
  preferences: [AUTO_STRIKE],
  daily: { about: "find the computer's word first" },
  live: { about: 'two callers, head to head, with equal turns', fewest: 2, most: 2 },
  titleMenu: {
    art: { file: 'wordo.ans', rows: 12 },
    openings: [
      { key: 'P', label: 'Play', about: 'duel with the Amiga', deal: (solo) => dealSolo(solo) },
      { key: 'M', label: 'Master', about: 'the Amiga at its best', deal: (solo) => dealSolo(solo, 'MASTER') },
    ],
    progress: ({ game }) => `at turn ${game.me.guesses.length + 1}`,
    instructions: showInstructions,
  },
  challengeScoring: "Only a win's Wordo Score counts, and pips add nothing.",
  ownChallenge: { label: 'Set a Wordo word', deal: setWord },
};
