import type { Call } from '../../src/engine/call.ts';
import {
  type Finders,
  foundBy,
  longestFew,
  onlyYouFound,
  type Scene,
} from '../../src/engine/match/screen.ts';
import { arrange } from '../../src/engine/ui/arrangement.ts';
import { meaningIn } from '../../src/engine/ui/meanings.ts';
import { BACK_KEY, GO_ON_KEY, goesBack, PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { orProblem, showUntil } from '../../src/engine/ui/prompts.ts';
import { text } from '../../src/engine/ui/widgets.ts';
import { wordColumns } from '../../src/engine/ui/word-columns.ts';
import {
  type Content,
  type View,
  good,
  type Layout,
  type Note,
  remark,
  type Widget,
} from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { isLetter } from '../../src/terminal/keys.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { fold, foldInto } from '../../src/terminal/wrap.ts';
import { tracePath } from '../../src/words/board.ts';
import { lexiconFor } from './deal.ts';
import { type Game, goalOf, isWon, pointsFor, scoreOf, settle, STANDARD } from './game.ts';
import { type NamedPlacing, resultView, verdictOf } from './live-view.ts';
import { caption, matrix, placeText, scorePanel, tieBreakText } from './panels.ts';
import { MATRIX, narrowRows, rightWindow, SMALL_MATRIX, statusRows, THEME, WORDS } from './windows.ts';
import { progressOf } from './progress.ts';
import type { Seen } from './rules.ts';

const FATES = {
  found: { mark: '+', style: COLOUR.brightGreen },
  cancelled: { mark: 'x', style: COLOUR.brightRed },
  missed: { mark: ' ', style: COLOUR.white },
};

/** One of a finished board's words, and what became of it. */
interface Answer {
  readonly word: string;
  readonly isRare: boolean;
  readonly isRequired: boolean;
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

const isMissed = ({ isRequired, fate }: Answer): boolean => isRequired && fate === 'missed';

/** In alphabetical order. */
function answersOf({ game, placings = [] }: Review): Answer[] {
  const [own, rare, goal] = [new Set(game.found), new Set(game.words.rare), new Set(goalOf(game))];
  const others = placings.filter(({ isYou, hasForfeited }) => !isYou && !hasForfeited);
  return [...game.words.common, ...rare].sort().map((word) => {
    const rivals = others.filter((other) => other.found.includes(word)).map(({ name }) => name);
    const fate = !own.has(word) ? 'missed' : rivals.length > 0 ? 'cancelled' : 'found';
    return { word, isRare: rare.has(word), isRequired: goal.has(word), fate, rivals };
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
      const fitted = x + facts.length > left + width ? facts.replaceAll(',', '') : facts;
      canvas.text(x, top + 1, fitted, FATES[fate].style);
      const lines = foldInto(meaning, width, height - 2 - others.length);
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

function layoutOf(label: string, summaryRows: number): Layout {
  return {
    wide: [
      MATRIX,
      rightWindow('Status', 1, MATRIX.height),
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
      { ...narrowRows('answer', 9, 6), width: 38 },
      narrowRows('caption', 9),
      { ...WORDS, label },
    ],
  };
}

/** `selected` has the widgets that follow the selected word. */
function reviewView(review: Review, all: readonly Answer[], showsAll: boolean, selected: Content): View {
  const kept = all.filter(({ fate }) => fate === 'found').map(({ word }) => word);
  const progress = { ...progressOf(review.game), score: scoreOf(kept), toNextRank: 0 };
  const summary = onlyYouFound(review.finders, review.game.found, 2);
  if (review.isContest) summary.unshift(tieBreakText(progress));
  const missed = all.filter(isMissed).map(({ word }) => word);
  const longest = longestFew(missed, 2).join(' ');
  const tab = ['Tab', showsAll ? 'Hide rare' : 'Show rare'] as const;
  const label = showsAll || missed.length === 0 ? 'Words' : 'Words you missed, then yours';
  return {
    title: 'Lettrix: all the words',
    theme: THEME,
    note: review.note,
    keys: [['Arrows, Space', 'Move'], ['A-Z', 'Jump'], PAGE_KEYS, tab, GO_ON_KEY, BACK_KEY],
    narrowKeys: [PAGE_KEYS, tab, GO_ON_KEY, BACK_KEY],
    layout: layoutOf(label, summary.flatMap((line) => fold(line, 42)).length),
    content: {
      score: scorePanel(progress, review.isContest),
      summary: text(summary, { style: COLOUR.cyan }),
      caption: caption(longest && `Longest missed: ${longest}`),
      ...selected,
    },
  };
}

/** The first word with that initial, or else the nearest after it. */
function jumpTo(answers: readonly Answer[], letter: string): Answer | undefined {
  const initial = answers.find(({ word }) => word.startsWith(letter));
  return initial ?? answers.find(({ word }) => word > letter) ?? answers.at(-1);
}

/** Lets the caller move through a finished board's words. Enter turns the page, and leaves after the last. */
export async function reviewWords(call: Call, review: Review): Promise<void> {
  const { board } = review.game;
  // The game's own dictionary, then the main one. One that cannot be read costs only its definitions.
  const loaded = [review.game, STANDARD].map((settings) => orProblem(() => lexiconFor(call, settings)));
  const lexicons = (await Promise.all(loaded)).filter((lexicon) => 'entry' in lexicon);
  const all = answersOf(review);
  const missedFirst = [all.filter(isMissed), all.filter(({ fate }) => fate !== 'missed')];
  let showsAll = false;
  let selected: Answer | undefined;
  for (;;) {
    const groups = showsAll ? [all] : missedFirst;
    const answers = groups.flat();
    const index = selected ? Math.max(0, answers.indexOf(selected)) : 0;
    selected = answers[index];
    if (!selected) return;
    const words = answerColumns('Words', groups, index);
    const answer = answerPanel(review, selected, meaningIn(lexicons, selected.word));
    const lit = matrix({ board, trace: tracePath(board, selected.word) });
    const view = reviewView(review, all, showsAll, { matrix: lit, words, answer });
    call.show(view);
    const event = await call.next();
    if (event.kind === 'point' && event.slot === 'words' && event.action !== 'release')
      selected = answers[event.index];
    if (event.kind !== 'key') continue;
    const { key } = event;
    const area = key === 'enter' ? arrange(view, call.width).frame.areas.words : undefined;
    const onNextPage = area && words.paging?.move('pageDown', index, area);
    if (goesBack(key) || onNextPage === index) return;
    if (key === 'tab') showsAll = !showsAll;
    const next = onNextPage ?? index + Number(key === ' ') - Number(key === 'backspace');
    selected = isLetter(key) ? jumpTo(answers, key.toLowerCase()) : (answers[next] ?? selected);
  }
}

export async function reviewMatch(call: Call, scene: Scene<Seen>): Promise<void> {
  const { seen, players, seat, finders, isContest = false } = scene;
  const { game, hands = [] } = seen;
  const note = endingNote(game, isContest);
  if (scene.mode !== 'live') return reviewWords(call, { game, finders, isContest, note });

  const placings = settle(hands).map((hand, at) => ({
    ...hand,
    name: players[at]?.name ?? '',
    isYou: at === seat,
  }));
  const review = { game, placings, finders, note: verdictOf(placings) };
  const own = answersOf(review).filter(({ fate }) => fate !== 'missed');
  const result = resultView(game.board, placings, answerColumns('Your words', [own]));
  const key = await showUntil(call, result, (key) => key === 'enter' || key === 'escape');
  if (key === 'escape') return;
  call.ignoreLateTyping({ lastKey: key, onlyRepeats: true });
  await reviewWords(call, review);
}
