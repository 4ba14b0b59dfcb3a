import {
  buttons,
  byWidth,
  clockText,
  COLOUR,
  counted,
  field,
  type KeyHint,
  type Layout,
  on,
  PAGE_KEYS,
  raceTable,
  row,
  rule,
  type Scene,
  type Span,
  spokenAs,
  spokenTime,
  type Style,
  text,
  type View,
  type Widget,
} from '../../src/engine/index.ts';
import { captionOf, showsMenu } from './command-view.ts';
import { FEW_PLAYERS } from './live-view.ts';
import { foundWords, scorePanel, tieBreakText, tileMatrix } from './panels.ts';
import type { BoardProgress } from './progress.ts';
import type { Seen } from './rules.ts';
import { type LettrixDraft, traceOf, turnsOf } from './trace.ts';
import { LEFT_WORDS, MATRIX, narrowRows, rightWindow, statusRows, THEME, WORDS } from './windows.ts';

/** More than any word, so that one too long can be typed whole and told so. */
export const LONGEST_TYPED = 17;
const HURRY_SECONDS = 20;
const LATEST_CELLS = 35;
/** The columns that a narrow screen has for the counts of words left, beside their full heading. */
const ROOM_FOR_COUNTS = 22;
const OTHER_KEYS: KeyHint[] = [
  ['!', 'Suggest'],
  ['?', 'Help'],
];

/** Adds the boxes that every mode has. `foot` is the row of the status window's bottom border. */
function layoutOf(foot: number, { wide, narrow = [] }: Layout): Layout {
  return {
    wide: [
      MATRIX,
      rightWindow('Status', 1, foot),
      statusRows('prompt', 2, foot - 2),
      statusRows('score', 2, 2),
      { ...statusRows('entry', foot - 3), width: 23 },
      { ...statusRows('clock', foot - 3), left: 64, width: 13 },
      statusRows('note', foot - 2, 2),
      ...wide,
    ],
    // The tiles are low down, where a thumb reaches.
    narrow: [
      narrowRows('score', 1),
      { ...narrowRows('entry', 7), width: 23 },
      { ...narrowRows('clock', 7), left: 25, width: 13 },
      { name: 'matrix', top: 8, height: 12 },
      narrowRows('note', 20, 2),
      ...narrow,
    ],
  };
}

function soloLayout(foot: number, ...more: Layout['wide']): Layout {
  return layoutOf(foot, {
    wide: [statusRows('left', 4, 2), statusRows('tieBreak', 6), statusRows('caption', foot), WORDS, ...more],
    narrow: [narrowRows('left', 2), { ...WORDS, top: 3, height: 4 }, narrowRows('caption', 3)],
  });
}

const LEADERS = [{ name: 'standings', label: 'Standings', top: 2, height: 5 }, narrowRows('latest', 6)];
const LAYOUTS = {
  menu: soloLayout(10, rightWindow('Commands', 11, 4)),
  noMenu: soloLayout(14),
  live: layoutOf(8, { wide: [rightWindow('Standings', 9, 6), WORDS], narrow: LEADERS }),
  crowded: layoutOf(8, { wide: [rightWindow('Standings', 9, 14), LEFT_WORDS], narrow: LEADERS }),
};

/** How many required words of each length are left. */
function countsLeft({ left }: BoardProgress): Widget {
  const some = left.filter(({ count }) => count > 0);
  const spoken = (of: (typeof left)[number]): string => `${of.count} of ${counted(of.length, 'letter')}`;
  const label = (text: string): Span => ({ text, style: THEME.bright, width: 6 });
  const cell = (figure: number, style: Style): Span => ({
    text: String(figure),
    style,
    width: 4,
    align: 'right',
  });
  const wide = [
    row(label('Length'), ...left.map(({ length }) => cell(length, COLOUR.cyan))),
    row(label('Left'), ...left.map(({ count }) => cell(count, count > 0 ? COLOUR.white : THEME.dim))),
  ];
  const counts = some.map(({ length, count }) => `${length}:${count}`).join(' ');
  const heading = counts.length > ROOM_FOR_COUNTS ? 'Left ' : 'Left by length ';
  const narrow = row(
    { text: heading, style: THEME.bright },
    { text: counts, style: COLOUR.white, width: 'fill' },
  );
  return spokenAs([`Left: ${some.map(spoken).join(', ')}.`], byWidth(wide, narrow));
}

/** The keys and the command window. `leaving` labels Q in the window, and `inFull` Esc in the roomier key bar. */
function keysFor(
  leaving: string,
  inFull = leaving,
): Pick<View, 'keys' | 'narrowKeys'> & { commands: Widget } {
  return {
    keys: [['Enter', 'Try word'], ['Esc', inFull], ['Space', 'Spin'], PAGE_KEYS, ...OTHER_KEYS],
    narrowKeys: [['Enter', 'Try word'], ['Del', 'Erase'], ['Space', 'Spin'], ['Esc', inFull], ...OTHER_KEYS],
    commands: buttons([
      ['Tab', 'Clear the word'],
      ['Up ', 'Last word'],
      ['Q Enter', leaving, 'escape'],
      ['Ctrl-L ', 'Redraw'],
    ]),
  };
}

const HINTS = {
  solo: keysFor('Suspend'),
  live: keysFor('Leave'),
  oneTry: keysFor('Leave', 'Leave or finish'),
};

function captionFor({ mode, seen, isRepeat }: Scene<Seen>): string {
  if (mode === 'solo') return captionOf(seen.game, isRepeat);
  return mode === 'daily' ? 'The daily puzzle: one try' : 'A challenge: one try';
}

/** A narrow screen has no room in a race for all the words found, so the latest are set into a border. */
function latestWords(found: readonly string[]): Widget {
  const lists = [6, 5, 4, 3, 2, 1].map((count) => found.slice(-count).join(' ').toUpperCase());
  return rule(lists.find(({ length }) => length <= LATEST_CELLS) ?? '');
}

function liveContent(scene: Scene<Seen>): View['content'] {
  const { seen, secondsLeft = 0 } = scene;
  const style = on(COLOUR.white, secondsLeft > HURRY_SECONDS ? COLOUR.blue : COLOUR.red);
  return {
    standings: raceTable(scene),
    latest: spokenAs([], latestWords(seen.game.found)),
    clock: text(`  ${clockText(secondsLeft)} left  `, { style, plain: spokenTime(scene) }),
  };
}

export function playView(scene: Scene<Seen>, draft: LettrixDraft): View {
  const { game, progress, hints } = scene.seen;
  const { board } = game;
  const entry = field({ label: 'Word', text: draft.typed.toUpperCase(), longest: LONGEST_TYPED });
  const isSolo = scene.mode === 'solo';
  const { keys, narrowKeys, commands } = HINTS[isSolo ? 'solo' : scene.mode === 'live' ? 'live' : 'oneTry'];
  const live = scene.mode === 'live' ? liveContent(scene) : undefined;
  const liveLayout = scene.players.length > FEW_PLAYERS ? 'crowded' : 'live';
  return {
    title: isSolo ? 'Lettrix game' : scene.title,
    theme: THEME,
    note: draft.note,
    keys,
    narrowKeys,
    layout: LAYOUTS[live ? liveLayout : showsMenu(scene) && !scene.isReplay ? 'menu' : 'noMenu'],
    content: {
      matrix: tileMatrix({
        board,
        trace: traceOf(board, draft.typed, draft.traced),
        hints,
        turns: turnsOf(draft),
      }),
      words: foundWords(game, !scene.isReplay || game.found.length > 0),
      score: scorePanel(progress, scene.isContest),
      ...live,
      caption: live ? undefined : rule(captionFor(scene)),
      left: live ? undefined : countsLeft(progress),
      tieBreak: scene.isContest && !live ? text(tieBreakText(progress), { style: COLOUR.cyan }) : undefined,
      commands: live || scene.isReplay ? undefined : commands,
      entry: scene.isReplay ? undefined : entry,
    },
  };
}
