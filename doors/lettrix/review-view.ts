import { BACK_KEY, PAGE_KEYS, pageLabel } from '../../src/engine/ui/paging.ts';
import type { KeyHint, Note, View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { wrap } from '../../src/terminal/wrap.ts';
import { tracePath } from '../../src/words/board.ts';
import { LETTRIX } from './info.ts';
import { drawMatrix, drawPath, matrixLines, pathText } from './matrix.ts';
import { type Progress, progressOf } from './progress.ts';
import { type Game, goalOf, pointsFor, scoreOf } from './game.ts';
import { drawProgress, progressLine } from './status.ts';
import { drawCaption, gameWindows, rowsOf } from './windows.ts';
import { RARE_LEGEND, wordText, WordWindow } from './word-window.ts';

/** Two of the longest words fit the status window's border. */
const BEST_MISSED = 2;

const FATES = {
  found: { mark: '+', style: COLOUR.brightGreen },
  cancelled: { mark: 'x', style: COLOUR.brightRed },
  missed: { mark: ' ', style: COLOUR.white },
};

/** One of a finished board's words, and what became of it. */
export interface Answer {
  readonly word: string;
  readonly isRare: boolean;
  readonly fate: keyof typeof FATES;
  /** The other players who found it. */
  readonly rivals: readonly string[];
}

export function answerWindow(answers: readonly Answer[]): WordWindow {
  const labels = answers.map(({ word, isRare, fate }) => ({
    text: FATES[fate].mark + wordText(word, isRare),
    style: fate === 'missed' && isRare ? COLOUR.cyan : FATES[fate].style,
  }));
  const cancelled = answers.some(({ fate }) => fate === 'cancelled') ? ['x cancelled'] : [];
  return new WordWindow(labels, ['+ found', ...cancelled, RARE_LEGEND].join('   '));
}

export function answerText({ word, isRare, fate }: Answer): string {
  const remarks = [...(fate === 'missed' ? [] : [fate]), ...(isRare ? ['rare'] : [])];
  return word.toUpperCase() + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
}

export interface Review {
  readonly game: Game;
  readonly progress: Progress;
  /** Whether the rare words that were missed are left out of `answers`. */
  readonly hidesRare: boolean;
  readonly answers: readonly Answer[];
  readonly window: WordWindow;
  /** The longest of the common words that were missed. */
  readonly bestMissed: readonly string[];
}

export function reviewOf(game: Game, all: readonly Answer[], hidesRare: boolean): Review {
  const score = scoreOf(all.filter(({ fate }) => fate === 'found').map(({ word }) => word));
  const goal = new Set(goalOf(game));
  const answers = hidesRare ? all.filter(({ word, fate }) => fate !== 'missed' || goal.has(word)) : all;
  const missed = all.filter(({ word, fate }) => fate === 'missed' && goal.has(word)).map(({ word }) => word);
  return {
    game,
    progress: { ...progressOf(game), score, toNextRank: 0 },
    hidesRare,
    answers,
    window: answerWindow(answers),
    bestMissed: missed.sort((one, other) => other.length - one.length).slice(0, BEST_MISSED),
  };
}

function bestMissedLines({ bestMissed }: Review): string[] {
  return bestMissed.length > 0 ? [`Longest missed: ${bestMissed.join(' ').toUpperCase()}`] : [];
}

function factsOf({ word, isRare, fate }: Answer): string {
  return `${fate}, ${isRare ? 'rare' : 'common'}, ${counted(pointsFor(word), 'point')}`;
}

function rivalLines({ rivals }: Answer): string[] {
  return rivals.length > 0 ? [`Found by ${rivals.join(', ')}`] : [];
}

function drawAnswer(canvas: Canvas, area: Area, answer: Answer, meaning: readonly string[]): void {
  const { left, top, width, height } = area;
  const x = canvas.text(left, top, answer.word.toUpperCase(), COLOUR.yellow);
  canvas.text(x + 2, top, factsOf(answer), FATES[answer.fate].style);
  const lines = [
    ...meaning.flatMap((line) => wrap(line, width)).map((text) => ({ text, style: COLOUR.white })),
    ...rivalLines(answer).flatMap((line) => wrap(line, width).map((text) => ({ text, style: COLOUR.cyan }))),
  ];
  lines
    .slice(0, height - 1)
    .forEach(({ text, style }, row) => canvas.text(left, top + 1 + row, text, style, width));
}

function keysOf({ hidesRare }: Review): KeyHint[] {
  return [
    ['Arrows, Space', 'Move'],
    ['A-Z', 'Jump'],
    PAGE_KEYS,
    ['Tab', hidesRare ? 'Show rare' : 'Hide rare'],
    ['Enter', 'Go on'],
    BACK_KEY,
  ];
}

/** `answer` is the one selected. */
export function reviewView(review: Review, answer: Answer, meaning: readonly string[], note: Note): View {
  const { game, progress, answers, window } = review;
  const { picture, areas } = gameWindows(0);
  const index = answers.indexOf(answer);
  const page = window.pageOf(index);
  const path = tracePath(game.board, answer.word);
  return {
    title: 'Lettrix: all the words',
    theme: LETTRIX.theme,
    keys: keysOf(review),
    note,
    noteArea: rowsOf(areas.status, 0),
    draw(canvas) {
      canvas.paste(picture);
      drawMatrix(canvas, areas.matrix, game.board);
      drawPath(canvas, areas.matrix, game.board, path);
      drawProgress(canvas, rowsOf(areas.status, 1), progress);
      canvas.fill(rowsOf(areas.status, 3), '─', LETTRIX.theme.dim);
      drawAnswer(canvas, rowsOf(areas.status, 4, areas.status.height - 4), answer, meaning);
      for (const line of bestMissedLines(review)) drawCaption(canvas, areas.status, line);
      window.draw(canvas, page, index);
    },
    lines: () => [
      ...matrixLines(game.board),
      progressLine(progress),
      ...bestMissedLines(review),
      `Words: ${window.on(page, answers).map(answerText).join(', ')}`,
      ...pageLabel(page, window.pages),
      `${answer.word.toUpperCase()}: ${[factsOf(answer), ...meaning, ...rivalLines(answer)].join('; ')}`,
      `Its path, by row and column: ${pathText(path)}`,
    ],
  };
}
