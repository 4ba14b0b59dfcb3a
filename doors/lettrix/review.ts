import {
  BACK_KEY,
  byWidth,
  type Call,
  COLOUR,
  counted,
  GO_ON_KEY,
  goesOn,
  good,
  isLetter,
  type Layout,
  meaningIn,
  type Mode,
  type Note,
  orProblem,
  PAGE_KEYS,
  remark,
  row,
  rule,
  type Scene,
  showUntil,
  type SoloGame,
  type Span,
  spokenAs,
  text,
  type View,
  type Widget,
  wordColumns,
} from '../../src/engine/index.ts';
import { tracePath } from './board.ts';
import { lexiconFor } from './deal.ts';
import { type Game, goalOf, HUNT, pointsFor, STANDARD } from './game.ts';
import { type Finisher, finishersOf, raceNote, resultView } from './live-view.ts';
import { chunks, matrix, placeText, progressBar, scorePanel, tieBreakText } from './panels.ts';
import { lengthsOf, progressOf } from './progress.ts';
import type { Seen } from './rules.ts';
import { MATRIX, narrowRows, rightWindow, SMALL_MATRIX, statusRows, THEME, WORDS } from './windows.ts';

const NARROW_ANSWER = { ...narrowRows('answer', 9), width: 38, height: 6 };
/** The rows that the summary, the bars and the selected word share on a wide screen. Short of room, the bars go. */
const SHARED_ROWS = 9;
const FEWEST_ANSWER_ROWS = 5;
const BAR_CELLS = 10;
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
  readonly finders?: Scene<Seen>['finders'];
  readonly finishers?: readonly Finisher[];
}

/** A daily or a challenge is won by first place among its players, which clearing the board does not decide. */
export function endingNote(verdict: SoloGame<unknown>['verdict'], mode: Mode = 'solo'): Note {
  const points = counted(verdict?.score ?? 0, 'point');
  if (!verdict?.hasWon) return remark(`Game over, with ${points}.`);
  return good(`${mode === 'solo' ? 'You win' : 'Solved'}, with ${points}!`);
}

const isMissed = ({ isRequired, fate }: Answer): boolean => isRequired && fate === 'missed';

/** In alphabetical order. */
function answersOf({ game, finishers = [] }: Review): Answer[] {
  const [own, rare, goal] = [new Set(game.found), new Set(game.words.rare), new Set(goalOf(game))];
  const others = finishers.filter(({ isOwn, presence }) => !isOwn && presence !== 'out');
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
function answerPanel(
  { game, finders }: Review,
  answer: Answer,
  meaning: readonly string[],
  wideRows: number,
): Widget {
  const { word, isRare, fate, rivals } = answer;
  const shown = word.toUpperCase();
  const facts = `${fate}, ${isRare ? 'rare' : 'common'}, ${counted(pointsFor(word), 'point')}`;
  const names = rivals.join(', ');
  const byRivals = names.length > 27 ? counted(rivals.length, 'other') : names;
  const others = rivals.length > 0 ? [`Found by ${byRivals}`] : finders ? [HUNT.foundBy(finders, word)] : [];
  const form = (fitted: string, rows: number): Widget[] => [
    rule(),
    row({ text: `${shown}  `, style: COLOUR.yellow }, { text: fitted, style: FATES[fate].style }),
    text(meaning, { style: COLOUR.white, mostRows: rows - 2 - others.length }),
    ...others.map((line) => row({ text: line, style: COLOUR.cyan })),
  ];
  const narrowFacts = `${shown}  ${facts}`.length > NARROW_ANSWER.width ? facts.replaceAll(',', '') : facts;
  const lines = [
    `${shown}: ${[facts, ...meaning, ...others].join('; ')}`,
    `Its path, by row and column: ${tracePath(game.board, word).tiles.map(placeText).join(' ')}`,
  ];
  return spokenAs(lines, byWidth(form(facts, wideRows), form(narrowFacts, NARROW_ANSWER.height)));
}

/** A bar for each length of word, which fills as its required words are found. */
function lengthBars(all: readonly Answer[]): Widget[] {
  const required = all.filter(({ isRequired }) => isRequired);
  const bars = lengthsOf(required.map(({ word }) => word)).map((length): Span[] => {
    const words = required.filter(({ word }) => word.length === length);
    const found = words.filter(({ fate }) => fate !== 'missed').length;
    return [
      { text: `${length} `, style: COLOUR.cyan, width: 3, align: 'right' },
      ...progressBar(found, words.length, BAR_CELLS, ['■', '·']),
      { text: ` ${found}/${words.length}`, style: COLOUR.white, width: 8 },
    ];
  });
  return chunks(bars, 2).map((pair) => row(...pair.flat()));
}

function layoutOf(label: string, summaryRows: number, barRows: number): Layout {
  return {
    wide: [
      MATRIX,
      rightWindow('Status', 1, MATRIX.height),
      statusRows('note', 2),
      statusRows('score', 3, 2),
      statusRows('summary', 5, summaryRows),
      statusRows('lengths', 5 + summaryRows, barRows),
      statusRows('answer', 5 + summaryRows + barRows, SHARED_ROWS - summaryRows - barRows),
      statusRows('caption', 14),
      { ...WORDS, label },
    ],
    narrow: [
      { name: 'note', top: 1, height: 1 },
      { name: 'score', top: 2, height: 1 },
      { ...SMALL_MATRIX, top: 3 },
      { name: 'summary', top: 3, left: 19, height: 6 },
      NARROW_ANSWER,
      narrowRows('caption', 9),
      { ...WORDS, label },
    ],
  };
}

function reviewView(
  review: Review,
  all: readonly Answer[],
  showsAll: boolean,
  selected: { answer: Answer; meaning: readonly string[]; words: Widget },
): View {
  const { board } = review.game;
  const { answer, meaning, words } = selected;
  const kept = all.filter(({ fate }) => fate === 'found').map(({ word }) => word);
  const progress = { ...progressOf(review.game), score: HUNT.scoreOf(kept), toNextRank: 0 };
  const summary = HUNT.onlyYouFound(review.finders, review.game.found, 2);
  if (review.isContest) summary.unshift(tieBreakText(progress));
  const missed = all.filter(isMissed).map(({ word }) => word);
  const longest = HUNT.longestFew(missed, 2).join(' ');
  const tab = ['Tab', showsAll ? 'Hide rare' : 'Show rare'] as const;
  const label = showsAll || missed.length === 0 ? 'Words' : 'Words you missed, then yours';
  const summaryRows = summary.length > 0 ? (text(summary).rows?.(42) ?? 0) : 0;
  const allBars = lengthBars(all);
  const bars = summaryRows + allBars.length + FEWEST_ANSWER_ROWS <= SHARED_ROWS ? allBars : [];
  return {
    title: 'Lettrix: all the words',
    theme: THEME,
    note: review.note,
    keys: [['Arrows, Space', 'Move'], ['A-Z', 'Jump'], PAGE_KEYS, tab, GO_ON_KEY, BACK_KEY],
    narrowKeys: [PAGE_KEYS, tab, GO_ON_KEY, BACK_KEY],
    layout: layoutOf(label, summaryRows, bars.length),
    content: {
      score: scorePanel(progress, review.isContest),
      summary: text(summary, { style: COLOUR.cyan }),
      lengths: spokenAs([], bars),
      caption: rule(longest && `Longest missed: ${longest}`),
      matrix: matrix({ board, trace: tracePath(board, answer.word) }),
      words,
      answer: answerPanel(review, answer, meaning, SHARED_ROWS - summaryRows - bars.length),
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
    call.show(
      reviewView(review, all, showsAll, {
        answer: selected,
        meaning: meaningIn(lexicons, selected.word),
        words,
      }),
    );
    const event = await call.next();
    if (event.kind === 'point' && event.slot === 'words' && event.action !== 'release')
      selected = answers[event.index];
    if (event.kind !== 'key') continue;
    const { key } = event;
    if (goesOn(key)) return;
    if (key === 'tab') showsAll = !showsAll;
    const next = index + Number(key === ' ') - Number(key === 'backspace');
    selected = isLetter(key) ? jumpTo(answers, key.toLowerCase()) : (answers[next] ?? selected);
  }
}

export async function reviewMatch(call: Call, scene: Scene<Seen>): Promise<void> {
  const {
    seen: { game },
    finders,
    isContest,
  } = scene;
  if (scene.mode !== 'live')
    return reviewWords(call, {
      game,
      finders,
      isContest,
      note: endingNote(scene.verdict?.[scene.seat], scene.mode),
    });

  const finishers = finishersOf(scene);
  const review = { game, finishers, finders, note: raceNote(finishers) };
  const own = answersOf(review).filter(({ fate }) => fate !== 'missed');
  const result = resultView(game.board, finishers, answerColumns('Your words', [own]));
  const key = await showUntil(call, result, (key) => key === 'enter' || key === 'escape');
  if (key === 'escape') return;
  call.ignoreLateTyping({ lastKey: key, onlyRepeats: true });
  await reviewWords(call, review);
}
