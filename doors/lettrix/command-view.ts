import {
  art,
  ask,
  BACK_KEY,
  buttons,
  byWidth,
  type Call,
  COLOUR,
  field,
  gap,
  type KeyHint,
  type Layout,
  type Note,
  PAGE_KEYS,
  row,
  rule,
  shortened,
  showsPictures,
  spokenAs,
  text,
  type View,
  type Widget,
  wordColumns,
} from '../../src/engine/index.ts';
import { type Game, lengthsText, STANDARD, whyUnranked, type WordRules } from './game.ts';
import { foundWords, matrix, scorePanel } from './panels.ts';
import { progressOf, tallyText } from './progress.ts';
import { MATRIX, narrowRows, rightWindow, SMALL_MATRIX, statusRows, THEME, WORDS } from './windows.ts';

export const ART = { file: 'lettrix.ans', rows: 9 };

/** The keys of a caller's preferences. */
export const [LENGTHS, DICTIONARY, MENU] = ['lettrix.lengths', 'lettrix.dictionary', 'lettrix.menu'];

/** Each command's key, its short name and its long one. */
const COMMANDS = [
  ['P', 'Play', 'Play a game'],
  ['R', 'Resume', 'Resume game'],
  ['C', 'Cancel', 'Cancel game'],
  ['G', 'Give up', 'Give up'],
  ['S', 'Save', 'Save game'],
  ['L', 'Load', 'Load game'],
  ['M', 'Matrix', 'Type a matrix'],
  ['W', 'Word size', 'Word size'],
  ['V', 'Hide menu', 'Hide menu'],
  ['?', 'Show menu', 'Show menu'],
  ['D', 'Dictionary', 'Dictionary'],
  ['I', 'Help', 'Instructions'],
  ['H', 'Scores', 'High scores'],
  ['T', 'Today', "Today's puzzle"],
  ['Q', 'Quit', 'Quit to hall'],
] as const;
const NARROW_MENU = narrowRows('commands', 9, 14);

/** For the caller's next game. */
export function settingsOf(call: Call): WordRules {
  const [min, max] = call.preference(LENGTHS)?.split('-').map(Number) ?? [];
  const dictionary = call.preference(DICTIONARY);
  const lengths = min && max ? { min, max } : STANDARD.lengths;
  return { lengths, dictionary: dictionary === '' ? undefined : dictionary };
}

export function showsMenu(call: Pick<Call, 'preference'>): boolean {
  return call.preference(MENU) !== 'hidden';
}

export function dictionaryName({ dictionary }: WordRules): string {
  return dictionary ?? 'main';
}

export function captionOf(game: Game, isRepeat: boolean): string {
  const reason = whyUnranked(game) ?? (isRepeat ? 'you have seen its words' : undefined);
  return reason === undefined ? 'Ranked game' : `Unranked: ${reason}`;
}

function hintsFor(keys: string, names: 'short' | 'long' = 'short'): KeyHint[] {
  const commands = COMMANDS.filter(([key]) => keys.includes(key));
  return commands.map(([key, short, long]) => [key, names === 'short' ? short : long]);
}

/** `names` is for a wide screen, where the menu may have only half the width. */
function commandMenu(hasDaily: boolean, names: 'short' | 'long'): Widget {
  const keys = COMMANDS.flatMap(([key]) => (hasDaily || key !== 'T' ? key : [])).join('');
  const spoken = hintsFor(keys, 'long').map((hint) => hint.join(' '));
  // Each button is two rows high for a thumb, which leaves no room for "Show menu".
  const narrow = buttons(hintsFor(keys.replace('?', ''), 'long'), 2);
  return spokenAs([`Commands: ${spoken.join(', ')}.`], byWidth(buttons(hintsFor(keys, names)), narrow));
}

/** With the menu hidden, commands are typed in the status window. Plain mode has nothing to echo for a hotkey. */
const PROMPT: Widget = { ...field({ label: 'Command?', text: '', longest: 0 }), field: undefined };

function settingsPanel(settings: WordRules): Widget {
  const [name, lengths] = [dictionaryName(settings), lengthsText(settings.lengths)];
  const wide = ['Dictionary', ` ${name}`, 'Word size', ` ${lengths}`].map((line, index) =>
    row({ text: line, style: index % 2 ? COLOUR.white : COLOUR.cyan, width: 'fill' }),
  );
  const narrow = row(
    { text: name, style: COLOUR.cyan, width: 'shrink' },
    { text: ` dictionary, ${lengths}`, style: COLOUR.cyan },
  );
  return spokenAs([`New games: ${name} dictionary, ${lengths}.`], byWidth(wide, narrow));
}

/** What every screen of the command level needs. That is Lettrix's own menu, outside play. */
interface CommandLevel {
  readonly call: Call;
  readonly hasDaily?: boolean;
  readonly note?: Note | undefined;
}

function commandView(level: CommandLevel, own: KeyHint[], layout: Layout, shown: View['content']): View {
  const { call, hasDaily = false, note } = level;
  const hasMenu = showsMenu(call);
  const keys = [...own, ...hintsFor(hasDaily ? 'T' : ''), ...hintsFor(hasMenu ? 'V' : '?'), BACK_KEY];
  const narrowKeys = hasMenu ? [...own.slice(0, 2), BACK_KEY] : keys;
  const content = {
    ...shown,
    ...(hasMenu ? { commands: commandMenu(hasDaily, shown.matrix ? 'short' : 'long') } : { command: PROMPT }),
  };
  return { title: 'Lettrix', theme: THEME, note, keys, narrowKeys, layout, content };
}

function titleLayout(hasMenu: boolean): Layout {
  const top = hasMenu ? 11 : 14;
  const status = { left: 16, width: 40 };
  return {
    wide: [
      { name: 'art', top: 2, height: ART.rows },
      { name: 'dots', label: 'Matrix', top, height: 6, width: 14 },
      { name: 'status', label: 'Status', top, height: 6, left: 14, width: 44 },
      { ...status, name: 'prompt', top: top + 1, height: 4 },
      { ...status, name: 'command', top: top + 2, height: 1 },
      { ...status, name: 'note', top: top + 3, height: 2 },
      { name: 'settings', label: 'Words', top, height: 6, left: 58 },
      ...(hasMenu ? [{ name: 'commands', label: 'Commands', top: 17, bottom: 1 }] : []),
    ],
    narrow: [
      { name: 'art', top: 1, height: 4 },
      narrowRows('status', 5),
      narrowRows('settings', 6),
      narrowRows('note', 7, 2),
      hasMenu ? NARROW_MENU : narrowRows('command', 9),
    ],
  };
}

const TITLE = { menu: titleLayout(true), noMenu: titleLayout(false) };
const TITLE_KEYS = [...hintsFor('PL'), ...hintsFor('I', 'long'), ...hintsFor('H')];

/** The command level with no game: the art, and small windows under it. */
export function titleView(level: CommandLevel, picture: Parameters<typeof art>[0]): View {
  return commandView(level, TITLE_KEYS, showsMenu(level.call) ? TITLE.menu : TITLE.noMenu, {
    art: showsPictures(level.call)
      ? art(picture)
      : [gap(3), text('L E T T R I X', { style: THEME.bright, align: 'centre', plain: [] })],
    dots: text(Array<string>(4).fill('■  ■  ■  ■'), { style: THEME.dim, plain: [] }),
    status: text('No game in progress. P rolls a board.'),
    settings: settingsPanel(settingsOf(level.call)),
  });
}

function boardWindows(hasMenu: boolean, words: string): Layout['wide'] {
  const foot = hasMenu ? 7 : 14;
  return [
    MATRIX,
    { ...rightWindow('Status', 1, foot), name: 'score' },
    statusRows('prompt', 2, foot - 2),
    statusRows('note', foot - 2, 2),
    statusRows('caption', foot),
    hasMenu ? rightWindow('Commands', 8, 7) : statusRows('command', foot - 3),
    { ...WORDS, label: words },
  ];
}

function suspendedLayout(hasMenu: boolean): Layout {
  return {
    wide: boardWindows(hasMenu, 'Words'),
    narrow: [
      SMALL_MATRIX,
      { name: 'summary', top: 1, left: 19, height: 6 },
      narrowRows('note', 7, 2),
      ...(hasMenu ? [NARROW_MENU] : [narrowRows('command', 9), { ...WORDS, top: 10 }]),
    ],
  };
}

const SUSPENDED = { menu: suspendedLayout(true), noMenu: suspendedLayout(false) };
const SUSPENDED_KEYS = [...hintsFor('RGS'), PAGE_KEYS];

/** The command level over a suspended game. */
export function suspendedView(level: CommandLevel, game: Game, isRepeat: boolean): View {
  const { call } = level;
  const [progress, ranking] = [progressOf(game), captionOf(game, isRepeat)];
  const summary = [`Score *${progress.score}*`, `*${progress.rank}*`, tallyText(progress), ranking];
  return commandView(level, SUSPENDED_KEYS, showsMenu(call) ? SUSPENDED.menu : SUSPENDED.noMenu, {
    matrix: matrix(game),
    words: foundWords(game, false),
    score: scorePanel(progress),
    summary: text(summary, { marked: COLOUR.yellow, plain: [] }),
    caption: rule(ranking),
    settings: settingsPanel(settingsOf(call)),
  });
}

/** What stands behind a question: a list in place of the words. */
export interface Backdrop {
  /** Ours, never a caller's text. */
  readonly heading: string;
  readonly items: readonly string[];
  /** Shown if there are no items. */
  readonly empty: string;
  /** The matrix to show, given the answer so far. */
  board(typed: string): string;
}

/** Asks in the status window, which on a narrow screen is at the top, clear of a phone's keyboard. */
export function askOver(
  call: Call,
  listing: Backdrop,
  question: Parameters<typeof ask>[1],
): Promise<string | undefined> {
  const { heading, items, empty } = listing;
  const style = COLOUR.white;
  const words = items.map((item) => ({ text: shortened(item, 35), style }));
  const layout: Layout = {
    wide: boardWindows(showsMenu(call), heading),
    narrow: [
      { name: 'prompt', label: 'Status', top: 1, height: 8 },
      { ...SMALL_MATRIX, top: 9, left: 10 },
      { ...WORDS, label: heading, top: 15 },
    ],
  };
  const lines = (): string[] => [`${heading}:`, ...(items.length > 0 ? items : empty.split('\n'))];
  const list =
    items.length > 0 ? wordColumns({ groups: [{ words }], lines }) : text(empty, { style, plain: lines() });
  const backdrop = (typed: string): View =>
    commandView({ call }, [], layout, {
      matrix: spokenAs([], matrix({ board: listing.board(typed) })),
      words: list,
      caption: rule(),
    });
  return ask(call, { ...question, backdrop });
}
