import type { Call } from '../../src/engine/call.ts';
import { choiceOf } from '../../src/engine/door.ts';
import { LEAVING_LIVE, type PlayScreen, type Scene, type Step } from '../../src/engine/match/screen.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { type Note, remark } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { type Key, pageStep } from '../../src/terminal/keys.ts';
import { boardOf } from './board.ts';
import { PLAY_ON } from './info.ts';
import { HELP } from './instructions.ts';
import { isSolved, levelNumber, scoreOf } from './level.ts';
import { aim, noteOn } from './notes.ts';
import { reviewLevel } from './review.ts';
import type { Move, Seen } from './rules.ts';
import { type Hand, lettersOf, levelView, LONGEST_TYPED } from './view.ts';

function reminder({ seen, mode }: Scene<Seen>): Note {
  return remark(aim(seen.game.level, mode));
}

function press(scene: Scene<Seen>, hand: Hand, key: Key): Step<Hand, Move> | undefined {
  const { seen, mode } = scene;
  if (key === ' ') return { draft: { ...hand, notepad: seen.twisted(lettersOf(seen, hand), scene.random) } };
  if (pageStep(key) !== 0)
    return {
      draft: { ...hand, page: clamp(hand.page + pageStep(key), 0, boardOf(seen.game).pages.length - 1) },
    };
  if (key !== 'enter' || hand.typed !== '') return undefined;
  const draft = { ...hand, note: reminder(scene) };
  if (!isSolved(seen.game.level) || mode === 'live') return { draft };
  // The one try must not end on a doubled Enter.
  return {
    draft,
    move: { kind: 'finish' },
    confirm: mode === 'solo' ? undefined : 'Finish the puzzle with this score?',
  };
}

function headline({ seen, mode, players }: Scene<Seen>): string {
  const points = counted(scoreOf(seen.game), 'point');
  if (mode === 'solo')
    return seen.won ? `No racks left: you win with ${points}!` : `Game over, with ${points}.`;
  if (mode !== 'live') return `Finished, with ${points}.`;
  if (seen.won) return `Time! You win with ${points}!`;
  const best = Math.max(1, ...seen.scores);
  const winner = players[seen.scores.indexOf(best)];
  return winner ? `Time! ${winner.name} wins with ${best}.` : 'Time! Nobody scored.';
}

export const SCREEN: PlayScreen<Seen, Hand, Move> = {
  longestTyped: LONGEST_TYPED,
  help: HELP,
  begin: (scene, blank) => ({ ...blank, page: 0, note: reminder(scene) }),
  input: (scene, hand, input) => (input.kind === 'key' ? press(scene, hand, input.key) : undefined),
  submit(scene, draft, word) {
    return {
      draft,
      move: { kind: 'word', word, playsOn: choiceOf(PLAY_ON, scene.preference(PLAY_ON.key)) === 'yes' },
    };
  },
  afterMove({ seen, mode }, hand, move) {
    if (move.kind !== 'word') return hand;
    return {
      ...hand,
      page: boardOf(seen.game).latestPage ?? hand.page,
      note: noteOn(move.word, seen.game.level, mode),
    };
  },
  phaseOf: ({ game }) => String(levelNumber(game)),
  view: levelView,
  leaving({ mode, isGuest }) {
    if (mode === 'live') return LEAVING_LIVE;
    return {
      question: `Give up and end the game, or suspend it?${isGuest ? "\nA guest's game lasts only for this call." : ''}`,
      choices: [
        ['G', 'Give up', 'resign'],
        ['S', 'Suspend', 'suspend'],
      ],
      stay: 'Stay',
    };
  },
  pause: {
    isDue: (scene) => scene.mode === 'solo' && scene.seen.game.level.isOver,
    async run(call: Call, scene) {
      await reviewLevel(call, scene, `Level ${levelNumber(scene.seen.game)} cleared!`);
      return { kind: 'next' };
    },
  },
  review: (call, scene) => reviewLevel(call, scene, headline(scene)),
};
