import * as v from 'valibot';
import {
  COLOUR,
  field,
  type GameDoor,
  pick,
  type PlayScreen,
  Problem,
  type Rules,
  SECOND,
  text,
} from '../../src/engine/index.ts';

type Puzzle = { word: string };
type Move = { letters: string };
/** `tried` has the letters of each seat. */
type State = Puzzle & { tried: string[]; isTimed: boolean };

function shown({ word, tried }: State, seat: number): string {
  return [...word].map((letter) => (tried[seat]?.includes(letter) ? letter : '_')).join('');
}

const rules: Rules<Puzzle, State, Move, string> = {
  version: 1,
  decodePuzzle: (stored) => v.parse(v.object({ word: v.string() }), stored),
  decodeMove: (stored) => v.parse(v.object({ letters: v.string() }), stored),
  deal({ words, random }) {
    const word = pick(words.wordsOfLength(6, 'common'), random);
    if (word === undefined) throw new Problem('The dictionary has no six-letter word.');
    return { word };
  },
  start: ({ word }, { mode, seats }) => ({
    word,
    tried: Array<string>(seats).fill(''),
    isTimed: mode === 'live',
  }),
  apply(state, { seat, move }) {
    const before = state.tried[seat] ?? '';
    const after = [...new Set(before + move.letters)].join('');
    if (after === before) return { refusal: { text: 'You have tried that.' } };
    return { state: { ...state, tried: state.tried.with(seat, after) } };
  },
  deadline: ({ isTimed }) => (isTimed ? 60 * SECOND : undefined),
  isOver: (state) => state.tried.some((_, seat) => shown(state, seat) === state.word),
  seenBy: shown,
  outcomeOf(state, seat) {
    const won = shown(state, seat) === state.word;
    const tries = state.tried[seat]?.length ?? 0;
    return { hasReachedGoal: won, score: won ? 27 - tries : 0, detail: `${tries} letters` };
  },
};

const theme = { dim: COLOUR.cyan, bright: COLOUR.brightCyan };
const boxes = [
  { name: 'word', label: 'The word', top: 6, height: 4 },
  { name: 'entry', border: true, top: 10, height: 3 },
] as const;

const screen: PlayScreen<string> = {
  longestTyped: 10,
  help: { title: 'Blanks help', text: 'Fill the blanks with the *fewest* letters.' },
  begin: (_scene, blank) => blank,
  submit: (_scene, draft, letters) => ({ draft: { ...draft, note: undefined }, move: { letters } }),
  view: ({ title, seen, secondsLeft }, { typed, note }) => ({
    title,
    theme,
    note,
    keys: [
      ['Enter', 'Try'],
      ['Esc', 'Leave'],
    ],
    layout: { wide: boxes, narrow: boxes },
    content: {
      word: text([seen, secondsLeft === undefined ? '' : `${secondsLeft}s left`], { plain: [seen] }),
      entry: field({ label: 'Letters', text: typed, longest: 10 }),
    },
  }),
};

export const blanks: GameDoor = {
  kind: 'game',
  id: 'blanks',
  name: 'Blanks',
  hotkey: 'B',
  about: 'fill in a hidden word',
  theme,
  scoreboard: { minimum: 1, places: 20 },
  rules,
  screen,
  daily: { about: 'one word for everyone' },
  live: { about: 'the first to fill it in', fewest: 2, most: 4 },
};
