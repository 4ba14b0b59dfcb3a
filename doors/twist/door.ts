import {
  choiceOf,
  type GameDoor,
  good,
  type PlayScreen,
  remark,
  type Scene,
  type Step,
} from '../../src/engine/index.ts';
import { HELP, INFO, PLAY_ON } from './info.ts';
import {
  type Game,
  isLong,
  isSolved,
  levelNumber,
  missedWords,
  RACK_SIZE,
  scoreOf,
  signatureOf,
  tilesUsed,
} from './level.ts';
import { reviewGame, reviewLevel } from './review.ts';
import { type Move, RULES, type Seen, type State } from './rules.ts';
import { levelView, LONGEST_TYPED, onward, slotCounts, type TwistDraft } from './view.ts';

/** What the caller is to do next. */
function aim(scene: Scene<Seen>): string {
  const { level } = scene.seen.game;
  if (scene.mode === 'live')
    return level.isOver ? 'You have every word. Wait for the others.' : 'Be quick! The most points win.';
  if (isSolved(level))
    return `${missedWords(level).length > 0 ? 'Play on, or' : 'Only bonus words remain.'} ${onward(scene)}`;
  if (scene.isContest) return 'Fill all the slots you can, then Esc to finish. Bonus words break ties.';
  return scene.mode === 'solo'
    ? 'A seven-letter word clears the level.'
    : 'Find all the words you can. One uses every letter.';
}

/** A tap on a free tile types its letter, and a tap on one in use erases it. */
function tapTile(draft: TwistDraft, place: number): TwistDraft {
  const { letters, typed } = draft;
  const used = tilesUsed(letters, typed, draft.tapped);
  const index = used.indexOf(place);
  const longer = (typed + letters.charAt(place)).slice(0, LONGEST_TYPED);
  if (index < 0) return { ...draft, typed: longer, tapped: [...used, place] };
  const shorter = typed.slice(0, index) + typed.slice(index + 1);
  return { ...draft, typed: shorter, tapped: used.toSpliced(index, 1) };
}

function enterAlone(scene: Scene<Seen>, draft: TwistDraft): Step<TwistDraft, Move> {
  const step = { draft: { ...draft, note: remark(aim(scene)) } };
  if (!isSolved(scene.seen.game.level) || scene.mode === 'live') return step;
  // The one try must not end on a doubled Enter.
  const confirm = scene.mode === 'solo' ? undefined : 'Finish the puzzle with this score?';
  return { ...step, move: { kind: 'finish' }, confirm };
}

function isFull(seen: Seen): boolean {
  const [filled, total] = slotCounts(seen);
  return filled === total;
}

/** Sets the note for an accepted word, and turns to the page of the slot that it has filled or hinted at. */
function afterWord(scene: Scene<Seen>, draft: TwistDraft, word: string, before: Seen): TwistDraft {
  const { level } = scene.seen.game;
  const slots = level.rack.common;
  const isBonus = !slots.includes(word);
  const hinted = slots.findIndex(
    (slot, index) => slot !== before.game.level.rack.common[index] && slot.endsWith('*'),
  );
  const hint = slots[hinted];
  const fillsBoard = !isBonus && isFull(scene.seen);
  const changesAim = scene.mode === 'live' ? level.isOver : !level.isOver && (isLong(word) || fillsBoard);
  const kind = scene.isContest ? ' as a tie-break' : ' as a bonus';
  const sentences = [`${word.toUpperCase()} scores ${word.length}${isBonus ? kind : ''}.`];
  if (hint) sentences.push(`Hint: a ${hint.length}-letter word starts with ${hint.charAt(0).toUpperCase()}.`);
  else if (changesAim) sentences.push(aim(scene));
  const focus = isBonus ? hinted : slots.indexOf(word);
  return { ...draft, focus: focus < 0 ? draft.focus : focus, note: good(sentences.join(' ')) };
}

const SCREEN: PlayScreen<Seen, TwistDraft, Move> = {
  longestTyped: LONGEST_TYPED,
  help: HELP,
  begin(scene, blank) {
    const dealt = scene.seen.game.level.rack.letters;
    const letters = signatureOf(blank.notepad) === signatureOf(dealt) ? blank.notepad : dealt;
    return { letters, tapped: [], focus: 0, ...blank, note: remark(aim(scene)) };
  },
  input(scene, draft, input) {
    if (input.kind === 'point')
      return input.slot === 'rack' && input.action === 'tap'
        ? { draft: tapTile(draft, input.index) }
        : undefined;
    if (input.key === 'enter' && draft.typed === '') return enterAlone(scene, draft);
    if (input.key !== ' ') return undefined;
    const letters = scene.seen.twisted(draft.letters, scene.random);
    return { draft: { ...draft, letters, notepad: letters } };
  },
  submit(scene, draft, word) {
    const playsOn = choiceOf(PLAY_ON, scene.preference(PLAY_ON.key)) === 'yes';
    return { draft, move: { kind: 'word', word, playsOn } };
  },
  afterMove: (scene, draft, move, before) =>
    move.kind === 'word' ? afterWord(scene, draft, move.word, before) : draft,
  momentOf(seen, before) {
    if (isFull(seen) && !isFull(before)) return { headline: 'Full board', caption: 'Every slot is filled' };
    const word = isSolved(before.game.level) ? undefined : seen.game.level.found.find(isLong);
    return word === undefined ? undefined : { headline: word.toUpperCase(), caption: 'The long word' };
  },
  phaseOf: ({ game }) => String(levelNumber(game)),
  view: levelView,
  leaving({ mode, isGuest }) {
    if (mode === 'live') return undefined;
    const ending = mode === 'solo' ? 'Give up and end the game' : 'Finish with this score';
    return {
      question: `${ending}, or suspend it?${isGuest ? "\nA guest's game lasts only for this call." : ''}`,
      choices: { G: mode === 'solo' ? 'Give up' : 'Finish', S: 'Suspend' },
      stay: 'Stay',
    };
  },
  pause: {
    isDue: (scene) => scene.mode === 'solo' && scene.seen.game.level.isOver,
    async run(call, scene) {
      await reviewLevel(call, scene, `Level ${levelNumber(scene.seen.game)} cleared!`);
      return { kind: 'next' };
    },
  },
  review: reviewGame,
};

export const twist: GameDoor<Game, State, Move, Seen, TwistDraft> = {
  ...INFO,
  kind: 'game',
  hotkey: 'T',
  about: 'unscramble seven letters',
  rules: RULES,
  screen: SCREEN,
  needs: { what: 'a seven-letter word', isMetBy: ({ length }) => length === RACK_SIZE },
  longestWord: RACK_SIZE,
  preferences: [PLAY_ON],
  daily: { about: 'one rack: find all you can' },
  live: { about: 'one rack, two minutes, most points', fewest: 2, most: 16 },
  challengeScoring: 'Only the last rack is sent, and its bonus words only break ties.',
  titleMenu: {
    art: { file: 'twist.ans', rows: 12 },
    progress: ({ games: [game] }) => `level ${levelNumber(game)}, score ${scoreOf(game)}`,
  },
};
