import { clockText, type Scene, spokenTime } from '../../src/engine/match/screen.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { standings } from '../../src/engine/ui/standings.ts';
import { buttons, field, spokenAs, text } from '../../src/engine/ui/widgets.ts';
import type { Content, KeyHint, Layout, View, Widget } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { shortened } from '../../src/terminal/wrap.ts';
import { captionOf, showsMenu } from './command-view.ts';
import { FEW_PLAYERS } from './live-view.ts';
import { caption, foundWords, scorePanel, tieBreakText, tileMatrix } from './panels.ts';
import { LEFT_WORDS, MATRIX, narrowRows, rightWindow, statusRows, THEME, WORDS } from './windows.ts';
import type { Progress } from './progress.ts';
import type { Seen } from './rules.ts';
import { traceOf, turnsOf, type Typing } from './trace.ts';

/** More than any word, so that one too long can be typed whole and told so. */
export const LONGEST_TYPED = 17;
const HURRY_SECONDS = 20;
const LATEST_CELLS = 35;
const OTHER_KEYS: KeyHint[] = [
  ['!', 'Suggest'],
  ['?', 'Help'],
];

/** What every game has. `foot` is the row of the status window's bottom border. */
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
function countsLeft({ left }: Progress): Widget {
  const some = left.filter(({ count }) => count > 0);
  const spoken = (of: (typeof left)[number]): string => `${of.count} of ${counted(of.length, 'letter')}`;
  return {
    draw(canvas, area, { width }) {
      if (width === 'narrow') {
        const counts = some.map(({ length, count }) => `${length}:${count}`).join(' ');
        const label = counts.length + 15 > area.width ? 'Left ' : 'Left by length ';
        const x = canvas.text(area.left, area.top, label, THEME.bright);
        canvas.text(x, area.top, shortened(counts, area.width - label.length), COLOUR.white);
        return;
      }
      const start = canvas.text(area.left, area.top, 'Length', THEME.bright);
      canvas.text(area.left, area.top + 1, 'Left', THEME.bright);
      left.forEach(({ length, count }, column) => {
        const end = start + (column + 1) * 4;
        canvas.textBefore(end, area.top, String(length), COLOUR.cyan);
        canvas.textBefore(end, area.top + 1, String(count), count > 0 ? COLOUR.white : THEME.dim);
      });
    },
    lines: () => [`Left: ${some.map(spoken).join(', ')}.`],
  };
}

/** The keys and the command window, where Esc and Q have this name. */
function keysFor(leaving: string): Pick<View, 'keys' | 'narrowKeys'> & { commands: Widget } {
  return {
    keys: [['Enter', 'Try word'], ['Esc', leaving], ['Space', 'Turn'], PAGE_KEYS, ...OTHER_KEYS],
    narrowKeys: [['Enter', 'Try word'], ['Del', 'Erase'], ['Space', 'Turn'], ['Esc', leaving], ...OTHER_KEYS],
    commands: buttons([
      ['Tab', 'Clear the word'],
      ['Up ', 'Last word'],
      ['Q Enter', leaving],
      ['Ctrl-L ', 'Redraw'],
    ]),
  };
}

const HINTS = { solo: keysFor('Suspend'), shared: keysFor('Leave') };

function captionFor({ mode, seen, isRepeat }: Scene<Seen>): string {
  if (mode === 'solo') return captionOf(seen.game, isRepeat);
  return mode === 'daily' ? 'The daily puzzle: one try' : 'A challenge: one try';
}

/** A narrow screen has no room in a race for all the words found, so the latest are set into a border. */
function latestWords(found: readonly string[]): Widget {
  const lists = [6, 5, 4, 3, 2, 1].map((count) => found.slice(-count).join(' ').toUpperCase());
  return caption(lists.find(({ length }) => length <= LATEST_CELLS) ?? '');
}

function liveContent(scene: Scene<Seen>): Content {
  const { seen, secondsLeft = 0 } = scene;
  const style = on(COLOUR.white, secondsLeft > HURRY_SECONDS ? COLOUR.blue : COLOUR.red);
  return {
    standings: standings(scene),
    latest: spokenAs([], latestWords(seen.game.found)),
    clock: text(`  ${clockText(secondsLeft)} left  `, { style, plain: spokenTime(scene) }),
  };
}

export function playView(scene: Scene<Seen>, draft: Typing): View {
  const { game, progress, hints } = scene.seen;
  const { board } = game;
  const entry = field({ label: 'Word', text: draft.typed.toUpperCase(), longest: LONGEST_TYPED });
  const isSolo = scene.mode === 'solo';
  const { keys, narrowKeys, commands } = HINTS[isSolo ? 'solo' : 'shared'];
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
        trace: traceOf(board, draft.typed, draft.tracing),
        hints,
        turns: turnsOf(draft),
      }),
      words: foundWords(game, !scene.isReplay || game.found.length > 0),
      score: scorePanel(progress, scene.isContest),
      ...live,
      caption: live ? undefined : caption(captionFor(scene)),
      left: live ? undefined : countsLeft(progress),
      tieBreak: scene.isContest && !live ? text(tieBreakText(progress), { style: COLOUR.cyan }) : undefined,
      commands: live || scene.isReplay ? undefined : commands,
      entry: scene.isReplay ? undefined : entry,
    },
  };
}
