import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import type { KeyHint, View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { CLEAN_ALPHABETS, STRUCK } from './alphabets.ts';
import type { Board, Ending } from './board.ts';
import { type Desk, shownWords } from './desk.ts';
import { PASS } from './duel.ts';
import { drawBoard, drawDesk, drawEnding, frame } from './draw.ts';
import { WORDO } from './info.ts';

const COMMON_KEYS: readonly KeyHint[] = [
  ['?', 'Help'],
  ['Esc', 'Leave'],
];
const CHOOSING_KEYS: readonly KeyHint[] = [
  ['A-Z', 'Type'],
  ['Enter', 'Take it'],
  ['1-5', 'Pick'],
  PAGE_KEYS,
  ...COMMON_KEYS,
];
const GUESSING_KEYS: readonly KeyHint[] = [
  ['A-Z', 'Type'],
  ['Enter', 'Guess'],
  ['1-5', 'Pick'],
  PAGE_KEYS,
  ['Tab', 'Menu'],
  ...COMMON_KEYS,
];
const MENU_KEYS: readonly KeyHint[] = [
  ['S', 'Strike'],
  ['R', 'Replace'],
  ['H', 'Highlight'],
  ['C', 'Choose'],
  ['Tab', 'Guess'],
  ...COMMON_KEYS,
];
const TOOL_KEYS: readonly KeyHint[] = [
  ['A-Z', 'The letter'],
  ['Esc', 'Cancel'],
];
const CHOOSE_KEYS: readonly KeyHint[] = [
  ['1-5', 'The alphabet'],
  ['Esc', 'Cancel'],
];

function promptOf(board: Board, desk: Desk): readonly [prompt: string, keys: readonly KeyHint[]] {
  switch (desk.mode) {
    case 'picker':
      return board.ownWord === '' ? ['Your secret word?', CHOOSING_KEYS] : ['Your guess?', GUESSING_KEYS];
    case 'menu':
      return [`MENU: alphabet ${desk.alphabet + 1}`, MENU_KEYS];
    case 'choose':
      return ['MENU: choose which alphabet?', CHOOSE_KEYS];
    default:
      return [`MENU: ${desk.mode} which letter in ${desk.alphabet + 1}?`, TOOL_KEYS];
  }
}

function guessLines(board: Board): string[] {
  return board.mine.clues.flatMap((_, index) =>
    [board.mine, board.rivals].flatMap(({ name, clues }) => {
      const clue = clues[index];
      if (!clue) return [];
      const guess =
        clue.word === PASS ? 'no guess' : `${clue.word.toUpperCase()}, ${counted(clue.pips, 'pip')}`;
      return [`Turn ${index + 1}, ${name}: ${guess}`];
    }),
  );
}

function alphabetLines(board: Board): string[] {
  return board.alphabets.flatMap((alphabet, place) =>
    alphabet === CLEAN_ALPHABETS[place] ? [] : [`Alphabet ${place + 1}: ${alphabet.replaceAll(STRUCK, '')}`],
  );
}

/** `clock` is the time left in a live turn. Plain mode leaves it out, or it would print every second. */
export function playView(board: Board, desk: Desk, clock?: string): View {
  const [prompt, keys] = promptOf(board, desk);
  const { areas } = frame();
  return {
    title: board.title,
    theme: WORDO.theme,
    keys,
    note: desk.note,
    noteArea: areas.note,
    promptArea: areas.prompt,
    field: { label: prompt, text: desk.mode === 'picker' ? desk.typed : '' },
    scenery: { of: board, draw: (canvas) => drawBoard(canvas, board) },
    draw: (canvas) => drawDesk(canvas, desk, prompt, clock),
    lines: () => [
      ...(board.ownWord === '' ? [] : [`Your word: ${board.ownWord.toUpperCase()}`]),
      ...guessLines(board),
      board.status.join(' '),
      ...alphabetLines(board),
      ...(board.hint ? [`Hint: ${board.hint.letters}`] : []),
      `Words: ${shownWords(desk)
        .map((word, index) => `${index + 1} ${word.toUpperCase()}`)
        .join(', ')}`,
    ],
  };
}

/** `meaning` is that of the rival's word. */
export function endingView(board: Board, ending: Ending, meaning: readonly string[]): View {
  const [mine, rivals] = ending.scores;
  return {
    title: board.title,
    theme: WORDO.theme,
    keys: [
      ['C', 'Coach'],
      ['D', 'Definitions'],
      ['Enter', 'Go on'],
    ],
    draw: (canvas) => drawEnding(canvas, board, ending, meaning),
    lines: () => [
      ...guessLines(board),
      ending.headline,
      `The word to find was ${ending.rivalsWord.toUpperCase()}: ${meaning.join(': ')}`,
      `Scores: ${mine} for ${board.mine.name}, ${rivals} for ${board.rivals.name}`,
    ],
  };
}
