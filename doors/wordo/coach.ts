import {
  BACK_KEY,
  byWidth,
  clamp,
  COLOUR,
  type Column,
  counted,
  GO_ON_KEY,
  grouped,
  type Layout,
  PAGE_KEYS,
  pagedTable,
  text,
  type View,
  type Widget,
} from '../../src/engine/index.ts';
import { cheapestGuess, possibleAfter } from './deduce.ts';
import { hintOf, LETTERS, PASS, totalPips } from './duel.ts';
import { WORDO } from './info.ts';
import type { Seen } from './rules.ts';

/** How many pairs of guess and secret are weighed before other callers get a turn: a millisecond's work or two. */
const PAIRS_AT_ONCE = 300_000;

/** A guess, and how many words it leaves, on average over the possible secrets. */
interface Weighed {
  readonly word: string;
  readonly expected: number;
}

/** One guess, looked back on. */
export interface Lesson {
  readonly turn: number;
  readonly guess: Weighed;
  readonly pips: number;
  /** The secrets that fitted all the player knew, before the guess and after it. */
  readonly possible: number;
  readonly left: number;
  /** No common word is expected to leave fewer. It is the player's own guess if that did as well. */
  readonly best: Weighed;
}

function bestOf(guesses: readonly string[], possible: readonly string[]): Weighed {
  const { word, cost } = cheapestGuess(possible, guesses, (size) => size * size);
  return { word, expected: cost / possible.length };
}

/** For a finished game. `breathe` lets other callers run. */
export async function lessonsOf(seen: Seen, breathe: () => Promise<void>): Promise<Lesson[]> {
  const { words, mine, finished } = seen;
  const secret = finished?.rival.secret ?? '';
  const lessons: Lesson[] = [];
  let possible = seen.terms.isCallersWord ? words.common : words.answers;
  for (const [index, clue] of mine.entries()) {
    if (clue.word === PASS) continue;
    const guess = bestOf([clue.word], possible);
    // Among equals the first wins, and a word that may be the secret is the one to name.
    const candidates = [...new Set([...possible, ...words.common])];
    const batch = Math.ceil(PAIRS_AT_ONCE / possible.length);
    let best = guess;
    for (let first = 0; first < candidates.length; first += batch) {
      const other = bestOf(candidates.slice(first, first + batch), possible);
      if (other.expected < best.expected) best = other;
      await breathe();
    }
    const hint = seen.hint === undefined ? '' : hintOf(secret, totalPips(mine.slice(0, index + 1)));
    const left = possibleAfter(possible, [clue]).filter((word) => word.endsWith(hint));
    const { pips } = clue;
    lessons.push({ turn: index + 1, guess, pips, possible: possible.length, left: left.length, best });
    possible = left;
  }
  return lessons;
}

type Slot = 'chart' | 'advice' | 'turns';

const CHART_LABEL = 'Words left before turn';

/** The table takes the rows that it needs, up to a page, and leaves the rest to the others. */
function layoutFor(turns: number): Layout<Slot> {
  const wide = clamp(turns + 2, 8, 12) + 2;
  const narrow = 15 - clamp(Math.ceil(turns / 2), 3, 7);
  // Beside a table of nearly a page, thin bars line up with its rows and leave the foot to the advice.
  const isLevel = turns === 11 || turns === 12;
  return {
    wide: [
      { name: 'chart', label: CHART_LABEL, top: 1, width: 29, height: isLevel ? wide : 22 },
      { name: 'turns', border: true, top: 1, left: 29, height: wide },
      { name: 'advice', label: 'The coach says', top: 1 + wide, left: isLevel ? 0 : 29, bottom: 1 },
    ],
    narrow: [
      { name: 'chart', label: CHART_LABEL, top: 1, height: 17 - narrow },
      { name: 'turns', border: true, top: 18 - narrow, height: narrow },
      { name: 'advice', top: 18, bottom: 1 },
    ],
  };
}

const COLUMNS: readonly Column[] = [
  { title: 'Turn', width: 4, align: 'right', narrow: 2, narrowTitle: '#' },
  { title: 'Guess', width: 5, style: COLOUR.white, narrow: 5 },
  { title: 'Pips', width: 4, align: 'right', narrow: 1, narrowTitle: 'P' },
  { title: 'Left', width: 5, align: 'right', style: COLOUR.yellow, narrow: 5 },
  { title: 'Exp.', width: 5, align: 'right', narrow: 5 },
  { title: 'Best', width: 6, style: COLOUR.brightGreen, narrow: 6 },
  { title: 'Exp.', width: 5, align: 'right', narrow: 5 },
];

function average(count: number): string {
  return count < 10 ? count.toFixed(1) : grouped(Math.round(count));
}

/** A bar for each turn, with its figure, down as many columns as they need. Each doubling adds the same length. */
function chart(lessons: readonly Lesson[]): Widget {
  const most = lessons[0]?.possible ?? 1;
  return {
    draw(canvas, area) {
      const columns = Math.ceil(lessons.length / area.height);
      const perColumn = Math.ceil(lessons.length / columns);
      const step = Math.floor((area.width + 1) / columns);
      const rows = Math.min(3, Math.floor(area.height / perColumn));
      const margin = rows > 1 ? Math.floor((area.height - rows * perColumn) / 2) : 0;
      const longest = Math.max(2, step - `20  ${grouped(most)}  `.length);
      lessons.forEach(({ turn, possible }, index) => {
        const left = area.left + Math.floor(index / perColumn) * step + 3;
        const top = area.top + margin + (index % perColumn) * rows;
        const width = 1 + Math.round(((longest - 1) * Math.log(possible)) / (Math.log(most) || 1));
        const colour = possible === 1 ? COLOUR.brightGreen : WORDO.theme.bright;
        // A thin bar is of squares, since full blocks would run into the next.
        canvas.fill({ left, top, width, height: Math.max(1, rows - 1) }, rows > 1 ? '█' : '■', colour);
        if (rows > 1) canvas.repeat(left, top + rows - 1, '▀', width, WORDO.theme.dim);
        canvas.textBefore(left - 1, top, String(turn), COLOUR.cyan);
        canvas.text(left + width + 1, top, grouped(possible), COLOUR.white);
      });
    },
    lines: () => lessons.slice(0, 1).map(() => `Possible words at the start: ${grouped(most)}.`),
  };
}

function advice(lessons: readonly Lesson[], hasHints: boolean): Widget {
  const loss = ({ guess, best }: Lesson): number => (guess.expected + 1) / (best.expected + 1);
  const beaten = lessons.filter((lesson) => loss(lesson) > 1).sort((one, other) => loss(other) - loss(one));
  const tally = `Your guess was the best on *${lessons.length - beaten.length} of ${counted(lessons.length, 'turn')}*.`;
  const gain = beaten
    .slice(0, 1)
    .map(({ best, turn }) => `Most to gain: *${best.word.toUpperCase()}* on turn ${turn}.`);
  const verdict = lessons.length > 0 ? [tally, ...gain] : [];
  const wide = [
    ...verdict,
    '',
    `*Left:* the words that still fit${hasHints ? ', hints and all' : ''}.`,
    '*Exp.:* how many a guess leaves on average.',
    '*Best:* the common word that leaves fewest.',
  ];
  const narrow = [
    verdict.join(' '),
    '*Exp.:* the words that a guess leaves on average. *Best:* the common word that leaves fewest.',
  ];
  const look = { marked: COLOUR.white };
  return byWidth(text(wide, look), text(narrow, look));
}

function turns(lessons: readonly Lesson[]): Widget {
  const rows = lessons.map(({ turn, guess, pips, left, best }) => [
    String(turn),
    guess.word.toUpperCase(),
    String(pips),
    pips === LETTERS ? 'found' : grouped(left),
    average(guess.expected),
    best.word === guess.word ? 'yours!' : best.word.toUpperCase(),
    average(best.expected),
  ]);
  return pagedTable({ columns: COLUMNS, rows, empty: 'You made no guess.' });
}

export function coachView(lessons: readonly Lesson[], hasHints: boolean): View<Slot> {
  return {
    title: 'Wordo coach',
    theme: WORDO.theme,
    keys: [GO_ON_KEY, PAGE_KEYS, BACK_KEY],
    layout: layoutFor(lessons.length),
    content: {
      chart: chart(lessons),
      turns: turns(lessons),
      advice: advice(lessons, hasHints),
    },
  };
}
