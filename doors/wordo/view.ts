import type { Scene } from '../../src/engine/match/screen.ts';
import { targetHint } from '../../src/engine/ui/bars.ts';
import { drawMarkup, withoutMarkup } from '../../src/engine/ui/markup.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { drawField } from '../../src/engine/ui/widgets.ts';
import { good, type KeyHint, type Layout, type View, type Widget } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { columnsIn, rowsIn } from '../../src/terminal/canvas.ts';
import { COLOUR, type Style } from '../../src/terminal/style.ts';
import { MAX_LETTERS } from '../../src/words/entry.ts';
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
        const row = rowsIn(area, place);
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

const numbered = (word: string, index: number): string => `${index + 1} ${word.toUpperCase()}`;

function picker(seen: Seen, draft: WordoDraft): Widget {
  const isActive = draft.mode === 'picker';
  return {
    draw(canvas, area, context) {
      const isWide = context.width === 'wide';
      shownWords(seen, draft).forEach((word, index) => {
        const place = isWide ? rowsIn(area, index) : columnsIn(area, 8 * index, 7);
        const number = isWide ? ` ${index + 1} ` : `   ${index + 1}   `;
        const [x, y] = isWide ? [place.left + 7, place.top] : [place.left + 1, place.top + 1];
        canvas.text(place.left + (isWide ? 2 : 0), place.top, number, isActive ? LIT : dim);
        canvas.text(x, y, word.toUpperCase(), isActive ? COLOUR.white : COLOUR.grey);
        context.target(place, index);
      });
    },
    lines: () => [`Words: ${shownWords(seen, draft).map(numbered).join(', ')}`],
  };
}

function menuAndHint({ hint, mine }: Seen, isActive: boolean): Widget {
  const letters = (): string => [...(hint ?? '').toUpperCase().padStart(LETTERS, '_')].join(' ');
  return {
    draw(canvas, area, context) {
      const { left, top } = area;
      const commands = isActive ? '*S*trike *R*eplace *H*ighlight *C*hoose' : '*Tab* to mark the alphabets';
      canvas.text(left, top, 'MENU', isActive ? LIT : bright);
      drawMarkup(canvas, left + 5, top, commands, COLOUR.grey, bright);
      context.target(rowsIn(area, 0), 'tab');
      for (const { 0: name, index } of isActive ? withoutMarkup(commands).matchAll(/\S+/g) : [])
        targetHint(context, columnsIn(rowsIn(area, 0), 5 + index, name.length), 0, name.charAt(0));
      if (hint === undefined) return;
      const pipsToGo = counted(PIPS_PER_HINT - (totalPips(mine) % PIPS_PER_HINT), 'pip');
      canvas.text(left, top + 1, 'HINT', bright);
      canvas.text(left + 5, top + 1, letters(), COLOUR.white);
      if (hint.length < LETTERS) canvas.text(left + 16, top + 1, `next in ${pipsToGo}`, COLOUR.grey);
    },
    lines: () => (hint === undefined ? [] : [`Hint: ${letters()}`]),
  };
}

/** `typed` is `undefined` in the MENU, where a key acts at once. */
function entry(label: string, typed: string | undefined): Widget {
  return {
    field: { label, text: typed ?? '' },
    draw(canvas, area) {
      const strip = columnsIn(area, label.length + 1, MAX_LETTERS + 1);
      canvas.text(area.left, area.top, label, COLOUR.white);
      if (typed === undefined) canvas.cursor = { x: strip.left, y: strip.top };
      else drawField(canvas, strip, typed.toUpperCase(), WORDO.theme);
    },
    lines: () => [],
  };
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
      entry: entry(label, isPicking ? draft.typed : undefined),
    },
  };
}
