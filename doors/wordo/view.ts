import {
  byWidth,
  COLOUR,
  counted,
  field,
  good,
  type KeyHint,
  type Layout,
  MAX_LETTERS,
  PAGE_KEYS,
  row,
  type Scene,
  type Span,
  spokenAs,
  type Style,
  type View,
  type Widget,
} from '../../src/engine/index.ts';
import { ALPHABET, STRUCK } from './alphabets.ts';
import { BOARD, boardContent, type BoardSlot, LIT } from './board.ts';
import { alphabetsOf, shownWords, WHOLE_ALPHABET, type WordoDraft } from './draft.ts';
import { LETTERS, PIPS_PER_HINT, totalPips } from './duel.ts';
import { WORDO } from './info.ts';
import type { Seen } from './rules.ts';

type Slot = BoardSlot | 'alphabets' | 'letters' | 'menu' | 'picker' | 'entry';

const { dim, bright } = WORDO.theme;
const WAITING = good('That is in. You may change it until your rival is ready.');

const NARROW_NOTEPAD = [
  { name: 'alphabets', left: 0, top: 13, width: 29, height: 5 },
  { name: 'status', left: 30, top: 13, width: 9, height: 5 },
] as const;
const GUESSING: Layout<Slot> = {
  wide: [
    ...BOARD.wide,
    { name: 'alphabets', label: 'Alphabets', left: 0, top: 13, width: 60, height: 7 },
    { name: 'picker', label: 'Words', right: 0, top: 13, width: 19, height: 7 },
    { name: 'menu', left: 1, top: 20, width: 37, height: 3 },
    { name: 'entry', right: 0, top: 20, width: 40, height: 1 },
    { name: 'note', right: 0, top: 21, width: 40, height: 2 },
    { name: 'prompt', right: 0, top: 20, width: 40, height: 3 },
  ],
  narrow: [
    ...BOARD.narrow,
    ...NARROW_NOTEPAD,
    { name: 'picker', top: 18, height: 2 },
    { name: 'entry', top: 20, height: 1 },
    { name: 'note', top: 21, bottom: 1 },
  ],
};
/** A letter of a narrow alphabet is too small for a thumb, so the chosen one is spread out in the rival's place. */
const MARKING: Layout<Slot> = {
  wide: GUESSING.wide,
  narrow: [
    ...BOARD.narrow.slice(0, 1),
    { name: 'letters', border: true, padding: 0, left: 19, top: 1, width: 20, height: 12 },
    ...NARROW_NOTEPAD,
    { name: 'entry', top: 19, height: 1 },
    { name: 'note', top: 20, bottom: 1 },
  ],
  keyRows: 2,
};

const HELP: KeyHint = ['?', 'Help'];
const LEAVE: KeyHint = ['Esc', 'Leave'];
const CANCEL: KeyHint = ['Esc', 'Cancel'];
const TO_MENU: KeyHint = ['Tab', 'Menu'];
const COMMANDS = ['Strike', 'Replace', 'Highlight', 'Choose'].map((name): KeyHint => [name.charAt(0), name]);

type Prompt = [label: string, keys: KeyHint[], narrowKeys?: KeyHint[]];

function pickerPrompt(label: string, enter: string, narrowKeys: KeyHint[]): Prompt {
  return [label, [['A-Z', 'Type'], ['Enter', enter], ['1-5', 'Pick'], ...narrowKeys], narrowKeys];
}

const SECRET_PROMPT = pickerPrompt('Your secret word?', 'Take it', [PAGE_KEYS, HELP, LEAVE]);
const GUESS_PROMPT = pickerPrompt('Your guess?', 'Guess', [PAGE_KEYS, TO_MENU, HELP, LEAVE]);

function promptOf({ ownWord }: Seen, { mode, alphabet }: WordoDraft): Prompt {
  if (mode === 'picker') return ownWord === '' ? SECRET_PROMPT : GUESS_PROMPT;
  if (mode === 'choose') return ['MENU: choose which alphabet?', [['1-5', 'The alphabet'], CANCEL]];
  if (mode !== 'menu')
    return [`MENU: ${mode} which letter in ${alphabet + 1}?`, [['A-Z', 'The letter'], CANCEL]];
  const keys: KeyHint[] = [...COMMANDS, ['Tab', 'Guess']];
  return [`MENU: alphabet ${alphabet + 1}`, [...keys, HELP, LEAVE], [...keys, LEAVE]];
}

function styleOf(mark: string): Style {
  return mark === STRUCK ? dim : mark < 'a' ? LIT : COLOUR.grey;
}

function alphabets(scene: Scene<Seen>, draft: WordoDraft): Widget {
  return {
    draw(canvas, area, context) {
      const isWide = context.width === 'wide';
      alphabetsOf(scene, draft).forEach((alphabet, place) => {
        const row = { ...area, top: area.top + place, height: 1 };
        if (draft.mode !== 'picker' && place === draft.alphabet)
          canvas.text(row.left, row.top, `»${place + 1}«`, LIT);
        else canvas.text(row.left + 1, row.top, String(place + 1), bright);
        context.target(isWide ? { ...row, width: 3 } : row, WHOLE_ALPHABET + place);
        for (let index = 0; index < alphabet.length; index++) {
          const mark = alphabet.charAt(index);
          const left = row.left + (isWide ? 4 + 2 * index : 3 + index);
          canvas.text(left, row.top, mark, styleOf(mark));
          if (isWide)
            context.target({ left, top: row.top, width: 2, height: 1 }, place * ALPHABET.length + index);
        }
      });
    },
    lines: () =>
      alphabetsOf(scene, draft).flatMap((alphabet, place) =>
        alphabet === ALPHABET ? [] : [`Alphabet ${place + 1}: ${alphabet.replaceAll(STRUCK, '')}`],
      ),
  };
}

function largeLetters(scene: Scene<Seen>, draft: WordoDraft): Widget {
  return {
    draw(canvas, area, context) {
      context.onBorder(() =>
        canvas.text(area.left + 1, area.top - 1, ` Tap to mark: ${draft.alphabet + 1} `, bright),
      );
      [...(alphabetsOf(scene, draft)[draft.alphabet] ?? '')].forEach((mark, index) => {
        const [left, top] = [area.left + 3 * (index % 6), area.top + 2 * Math.floor(index / 6)];
        canvas.text(left, top, ` ${mark} `, styleOf(mark));
        context.target({ left, top, width: 3, height: 2 }, draft.alphabet * ALPHABET.length + index);
      });
    },
    lines: () => [],
  };
}

/** The five words on offer: down a box, or across a narrow screen with each under its number. */
function picker(seen: Seen, draft: WordoDraft): Widget {
  const isActive = draft.mode === 'picker';
  const words = shownWords(seen, draft).map((word) => word.toUpperCase());
  const numberAt = (index: number, margin: string): Span => ({
    text: margin + String(index + 1) + margin,
    style: isActive ? LIT : dim,
    target: index,
  });
  const wordAt = (word: string, index: number): Span => ({
    text: word,
    style: isActive ? COLOUR.white : COLOUR.grey,
    target: index,
  });
  const wide = words.map((word, index) =>
    row(
      { text: '  ', target: index },
      { ...numberAt(index, ' '), width: 5 },
      { ...wordAt(word, index), width: 'fill' },
    ),
  );
  const narrow = [
    row(...words.flatMap((_, index) => [numberAt(index, '   '), { text: ' ' }])),
    row(...words.flatMap((word, index) => [wordAt(` ${word} `, index), { text: ' ' }])),
  ];
  return spokenAs(
    [`Words: ${words.map((word, index) => `${index + 1} ${word}`).join(', ')}`],
    byWidth(wide, narrow),
  );
}

function menuAndHint({ hint, mine }: Seen, isActive: boolean): Widget {
  const commands = (['S', 'R', 'H', 'C'] as const).flatMap((target, index): Span[] => [
    { text: target, style: bright, target },
    { text: `${COMMANDS[index]?.[1].slice(1) ?? ''} `, target },
  ]);
  const toMenu: Span[] = [
    { text: 'Tab', style: bright, target: 'tab' },
    { text: ' to mark the alphabets', target: 'tab' },
  ];
  const menu = row(
    { text: 'MENU', style: isActive ? LIT : bright, width: 5, target: 'tab' },
    ...(isActive ? commands : toMenu),
  );
  if (hint === undefined) return spokenAs([], menu);
  const letters = [...hint.toUpperCase().padStart(LETTERS, '_')].join(' ');
  const pipsToGo = counted(PIPS_PER_HINT - (totalPips(mine) % PIPS_PER_HINT), 'pip');
  const next = hint.length < LETTERS ? `next in ${pipsToGo}` : '';
  return spokenAs(
    [`Hint: ${letters}`],
    [
      menu,
      row(
        { text: 'HINT ', style: bright },
        { text: letters, style: COLOUR.white, width: 11 },
        { text: next },
      ),
    ],
  );
}

export function playView(scene: Scene<Seen>, draft: WordoDraft): View<Slot> {
  const { seen } = scene;
  const [label, keys, narrowKeys] = promptOf(seen, draft);
  const isPicking = draft.mode === 'picker';
  return {
    title: scene.title,
    theme: WORDO.theme,
    keys,
    narrowKeys,
    typing: 'letters',
    note: draft.note ?? (seen.entry === undefined ? undefined : WAITING),
    layout: isPicking ? GUESSING : MARKING,
    content: {
      ...boardContent(scene),
      alphabets: alphabets(scene, draft),
      letters: isPicking ? undefined : largeLetters(scene, draft),
      menu: seen.ownWord === '' ? undefined : menuAndHint(seen, !isPicking),
      picker: picker(seen, draft),
      entry: {
        ...field({
          label,
          labelStyle: COLOUR.white,
          text: isPicking ? draft.typed.toUpperCase() : '',
          longest: isPicking ? MAX_LETTERS : 0,
        }),
        field: { label, text: isPicking ? draft.typed : '' },
      },
    },
  };
}
