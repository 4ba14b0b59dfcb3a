import {
  BACK_KEY,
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

const CHART_LABEL = 'Possible words at each turn';
const LAYOUT: Layout<Slot> = {
  wide: [
    { name: 'chart', label: CHART_LABEL, top: 1, width: 44, height: 10 },
    { name: 'advice', label: 'The coach says', top: 1, left: 44, height: 10 },
    { name: 'turns', border: true, top: 11, height: 12 },
  ],
  narrow: [
    { name: 'chart', label: CHART_LABEL, top: 1, height: 7 },
    { name: 'turns', border: true, top: 8, height: 9 },
    { name: 'advice', top: 17, bottom: 1 },
  ],
};
const COLUMNS: readonly Column[] = [
  { title: 'Turn', width: 4, align: 'right', narrow: 2, narrowTitle: '#' },
  { title: 'Possible', width: 9, align: 'right', style: COLOUR.yellow, narrow: 'drop' },
  { title: 'Guess', width: 6, style: COLOUR.white, narrow: 5 },
  { title: 'Pips', width: 4, align: 'right', narrow: 1, narrowTitle: 'P' },
  { title: 'Left', width: 6, align: 'right', style: COLOUR.yellow, narrow: 5 },
  { title: 'Expect', width: 7, align: 'right', narrow: 5, narrowTitle: 'Exp.' },
  { title: 'Best guess', width: 12, style: COLOUR.brightGreen, narrow: 6, narrowTitle: 'Best' },
  { title: 'Expect', width: 6, align: 'right', narrow: 5, narrowTitle: 'Exp.' },
];

function average(count: number): string {
  return count < 10 ? count.toFixed(1) : grouped(Math.round(count));
}

/** A bar for each turn. Each doubling of the words adds the same height. */
function chart(lessons: readonly Lesson[]): Widget {
  return {
    draw(canvas, area) {
      const step = clamp(Math.floor((area.width + 1) / lessons.length), 1, 7);
      const [width, floor] = [Math.max(1, step - 1), area.top + area.height - 1];
      const margin = Math.floor((area.width + 1 - step * lessons.length) / 2);
      const fullHeight = Math.log(lessons[0]?.possible ?? 1) || 1;
      let labelsEnd = 0;
      lessons.forEach(({ turn, possible }, index) => {
        const left = area.left + margin + index * step;
        const halves = 1 + Math.round(((2 * area.height - 5) * Math.log(possible)) / fullHeight);
        const rows = Math.ceil(halves / 2);
        const colour = possible === 1 ? COLOUR.brightGreen : WORDO.theme.bright;
        canvas.fill({ left, top: floor - rows, width, height: rows }, '█', colour);
        if (halves % 2 === 1) canvas.repeat(left, floor - rows, '▄', width, colour);
        const number = String(width > 1 ? turn : turn % 10);
        canvas.centre({ left, top: floor, width, height: 1 }, 0, number, COLOUR.grey);
        // No later bar is taller, so a count may run on over them.
        const count = grouped(possible);
        const x = left + Math.max(0, Math.floor((width - count.length) / 2));
        if (x >= labelsEnd && x + count.length <= area.left + area.width + 1)
          labelsEnd = canvas.text(x, floor - rows - 1, count, COLOUR.white) + 1;
      });
    },
    lines: () => [],
  };
}

function adviceOn(lessons: readonly Lesson[], hasHints: boolean): string[] {
  const terms =
    '*Expect:* the words that a guess leaves on average. *Best:* the common word that leaves fewest.';
  if (lessons.length === 0) return [terms];
  const loss = ({ guess, best }: Lesson): number => (guess.expected + 1) / (best.expected + 1);
  const beaten = lessons.filter((lesson) => loss(lesson) > 1).sort((one, other) => loss(other) - loss(one));
  const tally = `Your guess was the best on *${lessons.length - beaten.length} of ${counted(lessons.length, 'turn')}*.`;
  const gain = beaten
    .slice(0, 1)
    .map(({ best, turn }) => `Most to gain: *${best.word.toUpperCase()}* on turn ${turn}.`);
  return [[tally, ...gain].join(' '), hasHints ? `${terms} *Left* counts hints too.` : terms];
}

function turns(lessons: readonly Lesson[]): Widget {
  const rows = lessons.map(({ turn, possible, guess, pips, left, best }) => [
    String(turn),
    grouped(possible),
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
    layout: LAYOUT,
    content: {
      chart: chart(lessons),
      turns: turns(lessons),
      advice: text(adviceOn(lessons, hasHints), { marked: COLOUR.white }),
    },
  };
}
