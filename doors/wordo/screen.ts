import { SECOND } from '../../src/engine/clock.ts';
import {
  type Leaving,
  type PlayScreen,
  type Scene,
  spokenTime,
  type Step,
} from '../../src/engine/match/screen.ts';
import { good, type Note, remark } from '../../src/engine/view.ts';
import type { Key } from '../../src/terminal/keys.ts';
import { MAX_LETTERS } from '../../src/words/entry.ts';
import { marked } from './alphabets.ts';
import { boardOf } from './board.ts';
import { type Desk, newDesk, press, type Step as DeskStep, submit } from './desk.ts';
import { QUICK_HELP } from './help.ts';
import { review } from './review.ts';
import { type Move, ROUND_MS, type Seen } from './rules.ts';
import { playView } from './view.ts';

const WAITING = good('That is in. You may change it until your rival is ready.');

function openingNote({ seen, mode }: Scene<Seen>): Note | undefined {
  if (mode === 'live') {
    return seen.ownWord === ''
      ? remark(`Choose a word for your rival to find. Each round has ${ROUND_MS / SECOND} seconds.`)
      : undefined;
  }
  if (seen.ownWord === '')
    return remark('Choose the word that the Amiga must find. Type it, or pick by number.');
  return seen.mine.length === 0
    ? remark("Find the Amiga's word. A guess earns a pip for each letter in the right place.")
    : undefined;
}

function stepOf({ seen, mode }: Scene<Seen>, { desk, move }: DeskStep): Step<Desk, Move> {
  const isChoosing = seen.ownWord === '';
  switch (move?.kind) {
    case undefined:
      return { draft: desk };
    case 'word':
      return { draft: desk, move: { kind: isChoosing ? 'secret' : 'guess', word: move.word } };
    case 'mark':
      return { draft: { ...desk, notepad: marked(desk.notepad, move.marking) } };
    case 'leave':
      return { draft: desk, move: isChoosing && mode === 'solo' ? 'abandon' : 'leave' };
  }
}

function pressed(scene: Scene<Seen>, desk: Desk, key: Key): Step<Desk, Move> {
  return key === 'tab' && scene.seen.ownWord === '' ? { draft: desk } : stepOf(scene, press(desk, key));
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

export const SCREEN: PlayScreen<Seen, Desk, Move> = {
  longestTyped: MAX_LETTERS,
  help: QUICK_HELP,
  begin: (scene, blank) => newDesk({ ...blank, note: openingNote(scene) }, scene.seen.words.common),
  input: (scene, desk, input) => (input.kind === 'key' ? pressed(scene, desk, input.key) : undefined),
  submit: (scene, desk, word) => stepOf(scene, submit(desk, word)),
  phaseOf: ({ ownWord }) => (ownWord === '' ? 'secret' : 'guesses'),
  view(scene, desk) {
    const note = desk.note ?? (scene.seen.entry === undefined ? undefined : WAITING);
    const clock = scene.secondsLeft === undefined ? undefined : `${Math.max(1, scene.secondsLeft)}s left`;
    const view = playView(boardOf(scene, desk.notepad), { ...desk, note }, clock);
    return 'lines' in view ? { ...view, lines: () => [...view.lines(), ...spokenTime(scene)] } : view;
  },
  leaving,
  review: (call, scene) => review(call, scene.seen, boardOf(scene, '')),
};
