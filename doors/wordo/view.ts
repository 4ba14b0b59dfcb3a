import {
  byWidth,
  captioned,
  COLOUR,
  counted,
  good,
  type KeyHint,
  on,
  ordinal,
  PAGE_KEYS,
  row,
  type Scene,
  type Span,
  spokenAs,
  spokenTime,
  type Style,
  text,
  type View,
  type Widget,
} from '../../src/engine/index.ts';
import { ALPHABET, type Alphabets, isRuledOut, STRUCK } from './alphabets.ts';
import { boardContent, headlineOf, LIT, rivalState } from './board.ts';
import { alphabetsOf, shownWords, WHOLE_ALPHABET, type WordoDraft } from './draft.ts';
import { LETTERS, PIPS_PER_HINT, totalPips, TURNS } from './duel.ts';
import { WORDO } from './info.ts';
import { GUESSING, MARKING, REPLAYING, type Slot } from './layouts.ts';
import type { Seen } from './rules.ts';

const { dim, bright } = WORDO.theme;
const WAITING = good('That is in. You may change it until your rival is ready.');
const RULE = 'A pip is a right letter in the right place';
const SHORT_RULE = 'A pip: right letter, right place';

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
    return [`MENU: ${mode} which ${ordinal(alphabet + 1)} letter?`, [['A-Z', 'The letter'], CANCEL]];
  const keys: KeyHint[] = [...COMMANDS, ['Tab', 'Guess']];
  return [`MENU: alphabet ${alphabet + 1}`, [...keys, HELP, LEAVE], [...keys, LEAVE]];
}

function styleOf(mark: string): Style {
  return mark === STRUCK ? dim : mark < 'a' ? LIT : COLOUR.grey;
}

function notepad(alphabets: Alphabets, draft: WordoDraft): Widget {
  const rows = (isWide: boolean): Widget[] =>
    alphabets.map((alphabet, place) => {
      const isChosen = draft.mode !== 'picker' && place === draft.alphabet;
      const whole = WHOLE_ALPHABET + place;
      const label = ordinal(place + 1) + (isChosen ? '»' : '');
      const letters = [...alphabet].map((mark, index) => ({
        text: mark,
        style: styleOf(mark),
        width: isWide ? 2 : 1,
        target: isWide ? place * ALPHABET.length + index : whole,
      }));
      return row(
        { text: label, style: isChosen ? LIT : bright, width: isWide ? 5 : 4, target: whole },
        ...letters,
      );
    });
  const lines = alphabets.flatMap((alphabet, place) =>
    alphabet === ALPHABET ? [] : [`${ordinal(place + 1)} letter: ${alphabet.replaceAll(STRUCK, '')}`],
  );
  const captions = { head: 'Alphabets: what each letter may be', foot: RULE, footStyle: COLOUR.cyan };
  return spokenAs(
    lines,
    byWidth(
      () => captioned(rows(true), captions),
      () => rows(false),
    ),
  );
}

/** One alphabet as keys of two rows each. */
function largeLetters(alphabet: string, place: number): Widget {
  return {
    draw(canvas, area, context) {
      const step = context.width === 'wide' ? 4 : 3;
      const perRow = Math.floor(area.width / step);
      const placeOf = (index: number): [number, number] => [
        area.left + step * (index % perRow),
        area.top + 2 * Math.floor(index / perRow),
      ];
      [...alphabet].forEach((mark, index) => {
        const [left, top] = placeOf(index);
        const cap = mark === STRUCK ? COLOUR.black : mark < 'a' ? dim : COLOUR.grey;
        canvas.text(left, top, '▐ ▌', cap);
        canvas.text(left + 1, top, mark, cap === COLOUR.grey ? on(COLOUR.black, cap) : styleOf(mark));
        context.target({ left, top, width: step, height: 2 }, place * ALPHABET.length + index);
      });
      canvas.text(...placeOf(alphabet.length), ` ${ordinal(place + 1)}`, bright);
    },
    lines: () => [],
  };
}

/** The five words on offer: down a box, or across a narrow screen with each under its number. */
function picker(seen: Seen, draft: WordoDraft, alphabets: Alphabets): Widget {
  const isActive = draft.mode === 'picker';
  const words = shownWords(seen, draft).map((word) => word.toUpperCase());
  const isOut = words.map((word) => isRuledOut(word.toLowerCase(), alphabets));
  const numberAt = (index: number, margin: string): Span => ({
    text: margin + String(index + 1) + margin,
    style: isActive ? LIT : dim,
    target: index,
  });
  const wordAt = (word: string, index: number): Span => ({
    text: word,
    style: isOut[index] ? COLOUR.darkGrey : isActive ? COLOUR.white : COLOUR.grey,
    target: index,
  });
  const wide = words.map((word, index) =>
    row(
      { text: '  ', target: index },
      { width: 5, ...numberAt(index, ' ') },
      { width: 'fill', ...wordAt(word, index) },
    ),
  );
  const narrow = (): Widget[] => [
    row(...words.flatMap((_, index) => [numberAt(index, '   '), { text: ' ' }])),
    row(...words.flatMap((word, index) => [wordAt(` ${word} `, index), { text: ' ' }])),
  ];
  const spoken = words.map((word, index) => `${index + 1} ${word}${isOut[index] ? ' (ruled out)' : ''}`);
  return spokenAs([`Words: ${spoken.join(', ')}`], byWidth(wide, narrow));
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

/** The turn and the clock. A narrow screen has them beside the alphabets, with what its boxes have no room for. */
function status(scene: Scene<Seen>): Widget {
  const { seen, secondsLeft, mode, isContest } = scene;
  if (scene.verdict) return byWidth(text(headlineOf(scene), { style: bright }), text('The end'));
  const turn = seen.ownWord === '' ? '' : `Turn ${seen.mine.length + 1}`;
  // In a contest the total earns neither points nor hints.
  const pips = turn && !isContest ? counted(totalPips(seen.mine), 'pip') : '';
  const clock = secondsLeft === undefined ? '' : `${Math.max(1, secondsLeft)}s left`;
  const wide = row(
    { text: turn && `${turn} of ${TURNS}`, style: COLOUR.white, width: 16 },
    clock ? { text: pips, width: 10 } : { text: pips && `${pips} in all` },
    { text: clock, style: bright },
  );
  const quietly = mode === 'live' ? [seen.entry?.toUpperCase(), 'Rival:'] : [seen.terms.mode, 'mode'];
  const narrow = [
    text(turn, { style: COLOUR.white }),
    text(clock || pips, { style: bright }),
    text([...quietly, rivalState(scene, false)].join('\n'), {
      style: mode === 'live' ? COLOUR.grey : COLOUR.darkGrey,
    }),
  ];
  const rival = `${mode === 'live' ? 'Your rival' : `Amiga: ${seen.terms.mode}`} ${rivalState(scene, true) ?? ''}`;
  return spokenAs([rival.trim(), ...spokenTime(scene)], byWidth(wide, narrow));
}

/**
 * The prompt, and a dot for each letter still wanted. It is not the usual coloured field: changing background for
 * that, on top of the list's two shades, takes a typed letter over 100 bytes.
 */
function entryLine(label: string, typed: string, wanted: number): Widget {
  return {
    field: { label, text: typed },
    draw(canvas, { left, top }) {
      const start = canvas.text(left, top, `${label} `, bright);
      const x = canvas.text(start, top, typed.toUpperCase(), COLOUR.white);
      canvas.text(x, top, '·'.repeat(Math.max(0, wanted - typed.length)), COLOUR.white);
      canvas.cursor = { x, y: top };
    },
    lines: () => [],
  };
}

export function playView(scene: Scene<Seen>, draft: WordoDraft): View<Slot> {
  const { seen } = scene;
  const [label, keys, narrowKeys] = promptOf(seen, draft);
  const isPicking = draft.mode === 'picker';
  const alphabets = alphabetsOf(scene, draft);
  const view: View<Slot> = {
    title: scene.title,
    theme: WORDO.theme,
    keys,
    narrowKeys,
    typing: 'letters',
    note: draft.note ?? (seen.entry === undefined ? undefined : WAITING),
    layout: scene.isReplay ? REPLAYING : isPicking ? GUESSING : MARKING,
    content: {
      rule: text(SHORT_RULE, { style: COLOUR.cyan, align: 'centre', plain: [`${RULE}.`] }),
      ...boardContent(scene, alphabets),
      status: status(scene),
      alphabets: notepad(alphabets, draft),
    },
  };
  if (scene.isReplay) return view;
  return {
    ...view,
    content: {
      ...view.content,
      letters: largeLetters(alphabets[draft.alphabet] ?? '', draft.alphabet),
      menu: seen.ownWord === '' ? undefined : menuAndHint(seen, !isPicking),
      entered: seen.entry === undefined ? undefined : text(`You: ${seen.entry.toUpperCase()}`),
      picker: picker(seen, draft, alphabets),
      entry: entryLine(label, isPicking ? draft.typed : '', isPicking ? LETTERS : 0),
    },
  };
}
