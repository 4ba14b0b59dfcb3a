import {
  counted,
  type GameDoor,
  good,
  type Note,
  type PlayScreen,
  type PointEvent,
  remark,
  type Scene,
  type Step,
} from '../../src/engine/index.ts';
import { tileAt } from './board.ts';
import { runCommandLevel } from './commands.ts';
import { type Game, isRare, pointsFor } from './game.ts';
import { HELP } from './instructions.ts';
import { LONGEST_TYPED, playView } from './play-view.ts';
import { reviewMatch } from './review.ts';
import { type Move, RULES, type Seen, type State } from './rules.ts';
import { afterTouch, type LettrixDraft, spelling, traceOf, turnsOf } from './trace.ts';
import { THEME } from './windows.ts';

const ONLY_RARE = remark('This board has only rare words. Find them all to win.');

function submit(
  { seen: { game } }: Scene<Seen>,
  draft: LettrixDraft,
  word: string,
): Step<LettrixDraft, Move> {
  const path = draft.traced;
  const or = path.length > 0 && spelling(game.board, path) === word ? spelling(game.board, path, 'q') : word;
  const move = or === word ? { word } : { word, or };
  return { draft: { ...draft, traced: [] }, move: word === 'q' ? 'leave' : move };
}

function touched(
  scene: Scene<Seen>,
  draft: LettrixDraft,
  { action, index, from }: PointEvent,
): Step<LettrixDraft, Move> {
  const { board } = scene.seen.game;
  // Taps go on from letters that were typed, and from what is left after erasing.
  const { kind, tiles } = traceOf(board, draft.typed, draft.traced);
  const typed = kind === 'path' ? tiles : [];
  const turns = turnsOf(draft);
  // A drag is a word of its own, whatever was tapped before it.
  const before = from === undefined ? typed : [tileAt(from, turns)];
  const { path, isDone } = afterTouch(before, action, tileAt(index, turns));
  return {
    draft: { ...draft, traced: path, typed: spelling(board, path) },
    move: isDone ? 'submit' : undefined,
  };
}

function foundNote(scene: Scene<Seen>, before: Seen): Note {
  const { game, progress, hints } = scene.seen;
  const word = game.found.at(-1) ?? '';
  const [shown, points] = [word.toUpperCase(), counted(pointsFor(word), 'point')];
  if (scene.isContest && progress.bonus > before.progress.bonus)
    return good(`${shown} scores ${points} for the tie-break.`);
  if (hints && !before.hints)
    return good(`${shown} scores ${points}. Tiles now count the words that start there.`);
  const promotion = progress.rank === before.progress.rank ? '' : ` New rank: ${progress.rank}!`;
  return good(`${shown} scores ${points}.${isRare(game, word) ? ' A rare word!' : ''}${promotion}`);
}

const SCREEN: PlayScreen<Seen, LettrixDraft, Move> = {
  longestTyped: LONGEST_TYPED,
  help: HELP,
  begin({ seen }, blank) {
    const note = seen.progress.isGoalRare ? ONLY_RARE : undefined;
    return { traced: [], ...blank, note };
  },
  input(scene, draft, input) {
    if (input.kind === 'point') return input.slot === 'matrix' ? touched(scene, draft, input) : undefined;
    if (input.key === 'escape') return { draft: { ...draft, typed: '', traced: [] }, move: 'leave' };
    if (input.key !== ' ') return undefined;
    return { draft: { ...draft, notepad: '>'.repeat((turnsOf(draft) + 1) % 4) } };
  },
  submit,
  afterMove: (scene, draft, _move, before) => ({ ...draft, note: foundNote(scene, before) }),
  momentOf({ progress }, before) {
    if (progress.rank === before.progress.rank) return undefined;
    return progress.reached === progress.goal
      ? { headline: 'Full board', caption: 'Not a word missed' }
      : { headline: progress.rank, caption: 'A new rank' };
  },
  view: playView,
  leaving({ mode }) {
    if (mode === 'solo') return 'suspend';
    if (mode === 'live') return undefined;
    return {
      question: 'Suspend the puzzle for later, or finish and record your score?',
      choices: { S: 'Suspend', G: 'Finish' },
      stay: 'Play on',
    };
  },
  review: reviewMatch,
};

export const lettrix: GameDoor<Game, State, Move, Seen, LettrixDraft> = {
  id: 'lettrix',
  name: 'Lettrix',
  theme: THEME,
  scoreboard: { minimum: 1, places: 100 },
  kind: 'game',
  hotkey: 'L',
  about: 'trace words through a grid',
  rules: RULES,
  screen: SCREEN,
  needs: { what: 'words of three letters or more', isMetBy: ({ length }) => length >= 3 },
  daily: { about: 'one board, and no clock' },
  live: { about: 'three minutes; shared words cancel', fewest: 2, most: 16 },
  challengeScoring: 'Common words score, cancelled or not, and rare ones only break ties.',
  run: runCommandLevel,
};
