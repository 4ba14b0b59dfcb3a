import type { Call } from '../../src/engine/call.ts';
import { type Finders, foundBy, foundByNobodyElse, type Scene } from '../../src/engine/match/screen.ts';
import { arrange } from '../../src/engine/ui/arrangement.ts';
import { meaningIn } from '../../src/engine/ui/meanings.ts';
import { BACK_KEY, clamp, goesBack, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { orProblem } from '../../src/engine/ui/prompts.ts';
import { text } from '../../src/engine/ui/widgets.ts';
import { wordColumns } from '../../src/engine/ui/word-columns.ts';
import {
  type DescribedView,
  good,
  type KeyHint,
  type Layout,
  type Note,
  remark,
  type Widget,
} from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { isLetter } from '../../src/terminal/keys.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { fold, shortened } from '../../src/terminal/wrap.ts';
import { tracePath } from '../../src/words/board.ts';
import { lexiconFor } from './deal.ts';
import { type Game, goalOf, isWon, pointsFor, scoreOf, settle, STANDARD } from './game.ts';
import { type NamedPlacing, resultView, verdictOf } from './live-view.ts';
import {
  caption,
  MATRIX,
  matrix,
  narrowRows,
  placeText,
  RIGHT,
  scorePanel,
  SMALL_MATRIX,
  statusRows,
  THEME,
  tieBreakText,
  WORDS,
} from './panels.ts';
import { progressOf } from './progress.ts';
import type { Seen } from './rules.ts';

/** The most letters of the words that a remark names. */
const NAMED_LETTERS = 18;
const FATES = {
  found: { mark: '+', style: COLOUR.brightGreen },
  cancelled: { mark: 'x', style: COLOUR.brightRed },
  missed: { mark: ' ', style: COLOUR.white },
};

/** One of a finished board's words, and what became of it. */
interface Answer {
  readonly word: string;
  readonly isRare: boolean;
  readonly fate: keyof typeof FATES;
  /** The other players of a live game who found it. */
  readonly rivals: readonly string[];
}

interface Review {
  readonly game: Game;
  readonly note: Note;
  readonly isContest?: boolean;
  readonly finders?: Finders | undefined;
  readonly placings?: readonly NamedPlacing[];
}

export function endingNote(game: Game, countsGoalOnly = false): Note {
  const { score, bonusPoints } = progressOf(game);
  const points = counted(score - (countsGoalOnly ? bonusPoints : 0), 'point');
  return isWon(game) ? good(`You win, with ${points}!`) : remark(`Game over, with ${points}.`);
}

/** In alphabetical order. */
function answersOf({ game: { words, found }, placings = [] }: Review): Answer[] {
  const [own, rare] = [new Set(found), new Set(words.rare)];
  const others = placings.filter(({ isYou, hasForfeited }) => !isYou && !hasForfeited);
  return [...words.common, ...words.rare].sort().map((word) => {
    const rivals = others.filter((other) => other.found.includes(word)).map(({ name }) => name);
    const fateIfFound = rivals.length > 0 ? 'cancelled' : 'found';
    return { word, isRare: rare.has(word), fate: own.has(word) ? fateIfFound : 'missed', rivals };
  });
}

/** Each group starts a column. With a `focus`, the caller moves through the words. */
function answerColumns(heading: string, groups: readonly (readonly Answer[])[], focus?: number): Widget {
  const answers = groups.flat();
  const cancelled = answers.some(({ fate }) => fate === 'cancelled') ? ['x cancelled'] : [];
  const legend = ['+ found', ...cancelled, '* rare'];
  const spoken = ({ word, isRare, fate }: Answer): string => {
    const remarks = [...(fate === 'missed' ? [] : [fate]), ...(isRare ? ['rare'] : [])];
    return word.toUpperCase() + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  };
  return wordColumns({
    groups: groups.map((group) => ({
      words: group.map(({ word, isRare, fate }) => ({
        text: FATES[fate].mark + word.toUpperCase() + (isRare ? '*' : ''),
        style: fate === 'missed' && isRare ? COLOUR.cyan : FATES[fate].style,
      })),
    })),
    focus,
    lit: focus !== undefined,
    selects: focus !== undefined,
    empty: 'You found no words.',
    legends: [legend.join('   '), legend.join(' '), legend.slice(0, 2).join(' '), '+ found'],
    lines: () => [`${heading}: ${answers.map(spoken).join(', ') || 'none'}`],
  });
}

/** The selected word, who found it, and its meaning. */
function answerPanel({ game, finders }: Review, answer: Answer, meaning: readonly string[]): Widget {
  const { word, isRare, fate, rivals } = answer;
  const shown = word.toUpperCase();
  const facts = `${fate}, ${isRare ? 'rare' : 'common'}, ${counted(pointsFor(word), 'point')}`;
  const names = rivals.join(', ');
  const byRivals = names.length > 27 ? counted(rivals.length, 'other') : names;
  const others = rivals.length > 0 ? [`Found by ${byRivals}`] : finders ? [foundBy(finders, word)] : [];
  return {
    draw(canvas, { left, top, width, height }) {
      canvas.repeat(left, top, '─', width, THEME.dim);
      const x = canvas.text(left, top + 1, shown, COLOUR.yellow) + 2;
      canvas.text(
        x,
        top + 1,
        x + facts.length > left + width ? facts.replaceAll(',', '') : facts,
        FATES[fate].style,
      );
      const lines = meaning.flatMap((line) => fold(line, width));
      const room = height - 2 - others.length;
      if (lines.length > room) lines.push(shortened(lines.splice(room - 1).join(' '), width));
      [...lines, ...others].forEach((line, row) =>
        canvas.text(left, top + 2 + row, line, row < lines.length ? COLOUR.white : COLOUR.cyan),
      );
    },
    lines: () => [
      `${shown}: ${[facts, ...meaning, ...others].join('; ')}`,
      `Its path, by row and column: ${tracePath(game.board, word).tiles.map(placeText).join(' ')}`,
    ],
  };
}

/** The first two words, or one if they are long. */
function named(words: readonly string[]): string[] {
  const two = words.slice(0, 2).map((word) => word.toUpperCase());
  return two.join('').length > NAMED_LETTERS ? two.slice(0, 1) : two;
}

function onlyYouLines({ game, finders }: Review): string[] {
  const words = finders ? foundByNobodyElse(finders, game.found) : [];
  const more = words.length - named(words).length;
  return words.length > 0
    ? [`Only you found ${named(words).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`]
    : [];
}

function layoutOf(label: string, summaryRows: number): Layout {
  return {
    wide: [
      MATRIX,
      { ...RIGHT, label: 'Status', top: 1, height: MATRIX.height },
      statusRows('note', 2),
      statusRows('score', 3, 2),
      statusRows('summary', 5, summaryRows),
      statusRows('answer', 5 + summaryRows, 9 - summaryRows),
      statusRows('caption', 14),
      { ...WORDS, label },
    ],
    narrow: [
      { name: 'note', top: 1, height: 1 },
      { name: 'score', top: 2, height: 1 },
      { ...SMALL_MATRIX, top: 3 },
      { name: 'summary', top: 3, left: 19, height: 6 },
      narrowRows('answer', 9, 6),
      narrowRows('caption', 9),
      { ...WORDS, label },
    ],
  };
}

/** Returns a function that gives the screen for some words and the one selected. */
function reviewViews(
  review: Review,
  all: readonly Answer[],
  missed: readonly Answer[],
): (showsAll: boolean, words: Widget, answer: Answer, meaning: readonly string[]) => DescribedView {
  const { game, note } = review;
  const kept = all.filter(({ fate }) => fate === 'found').map(({ word }) => word);
  const progress = { ...progressOf(game), score: scoreOf(kept), toNextRank: 0 };
  const summary = [...(review.isContest ? [tieBreakText(progress)] : []), ...onlyYouLines(review)];
  const summaryRows = fold(summary.join('\n'), 42).filter(Boolean).length;
  const longest = named(missed.map(({ word }) => word).sort((one, other) => other.length - one.length));
  return (showsAll, words, answer, meaning) => {
    const keys: KeyHint[] = [
      PAGE_KEYS,
      ['Tab', showsAll ? 'Hide rare' : 'Show rare'],
      ['Enter', 'Go on'],
      BACK_KEY,
    ];
    return {
      title: 'Lettrix: all the words',
      theme: THEME,
      note,
      keys: [['Arrows, Space', 'Move'], ['A-Z', 'Jump'], ...keys],
      narrowKeys: keys,
      layout: layoutOf(
        showsAll || missed.length === 0 ? 'Words' : 'Words you missed, then yours',
        summaryRows,
      ),
      content: {
        matrix: matrix({ board: game.board, trace: tracePath(game.board, answer.word) }),
        score: scorePanel(progress, review.isContest),
        summary: text(summary, { style: COLOUR.cyan }),
        caption: caption(longest.length > 0 ? `Longest missed: ${longest.join(' ')}` : ''),
        words,
        answer: answerPanel(review, answer, meaning),
      },
    };
  };
}

/** Lets the caller move through a finished board's words. Enter turns the page, and leaves after the last. */
export async function reviewWords(call: Call, review: Review): Promise<void> {
  // The game's own dictionary, then the main one. One that cannot be read costs only its definitions.
  const loaded = [review.game, STANDARD].map((settings) => orProblem(() => lexiconFor(call, settings)));
  const lexicons = (await Promise.all(loaded)).filter((lexicon) => 'entry' in lexicon);
  const all = answersOf(review);
  const goal = new Set(goalOf(review.game));
  const missed = all.filter(({ word, fate }) => fate === 'missed' && goal.has(word));
  const missedFirst = [missed, all.filter(({ fate }) => fate !== 'missed')];
  const viewOf = reviewViews(review, all, missed);
  let showsAll = false;
  for (let answer = missedFirst.flat()[0]; answer;) {
    const groups: Answer[][] = showsAll ? [all] : missedFirst;
    const answers = groups.flat();
    let index = Math.max(0, answers.indexOf(answer));
    answer = answers[index] ?? answer;
    const words = answerColumns('Words', groups, index);
    const view = viewOf(showsAll, words, answer, meaningIn(lexicons, answer.word));
    call.show(view);
    const event = await call.next();
    if (event.kind === 'point' && event.slot === 'words' && event.action !== 'release') index = event.index;
    if (event.kind === 'key') {
      const { key } = event;
      const area = key === 'enter' ? arrange(view, call.width).frame.areas.words : undefined;
      const onNextPage = area && words.paging?.()?.move('pageDown', index, area);
      if (goesBack(key) || onNextPage === index) return;
      if (key === 'tab') showsAll = !showsAll;
      if (isLetter(key)) index = jumpTo(answers, key.toLowerCase());
      index = (onNextPage ?? index) + Number(key === ' ') - Number(key === 'backspace');
    }
    answer = answers[clamp(index, 0, answers.length - 1)];
  }
}

/** The first word with that initial, or else the nearest after it. */
function jumpTo(answers: readonly Answer[], letter: string): number {
  const exact = answers.findIndex(({ word }) => word.startsWith(letter));
  const later = exact < 0 ? answers.findIndex(({ word }) => word > letter) : exact;
  return later < 0 ? answers.length - 1 : later;
}

export async function reviewMatch(call: Call, scene: Scene<Seen>): Promise<void> {
  const { seen, players, seat, finders, isContest = false } = scene;
  const { game, hands = [] } = seen;
  if (scene.mode !== 'live')
    return reviewWords(call, {
      game,
      finders,
      isContest,
      note: endingNote(game, isContest),
    });

  const placings = settle(hands).map((placing, other) => ({
    ...placing,
    name: players[other]?.name ?? '',
    isYou: other === seat,
  }));
  const review = { game, placings, finders, note: verdictOf(placings) };
  const own = answersOf(review).filter(({ fate }) => fate !== 'missed');
  call.show(resultView(game.board, placings, answerColumns('Your words', [own])));
  let key = await call.key();
  while (key !== 'enter' && key !== 'escape') key = await call.key();
  if (key === 'escape') return;
  call.ignoreLateTyping({ lastKey: key, onlyRepeats: true });
  await reviewWords(call, review);
}
