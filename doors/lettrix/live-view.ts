import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { good, type Note, remark, type View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { LETTRIX } from './info.ts';
import type { Placing as Settled } from './live-rules.ts';
import { drawMatrix } from './matrix.ts';
import { playKeys, type Setting } from './play-view.ts';
import { type Answer, answerText } from './review-view.ts';
import { gameWindows, gridCell, rowsOf } from './windows.ts';
import type { WordWindow } from './word-window.ts';

type Placing = Settled & { readonly name: string };

const { theme } = LETTRIX;
const STANDINGS_ROWS = 4;
const HURRY_SECONDS = 20;
const NAME_CELLS = 20;
const LANE_CELLS = 12;
/** The score that fills a lane until somebody has more. */
const SHORTEST_RACE = 24;
/** Plain mode says the time as it passes these, and not every second. */
const SPOKEN_SECONDS = [10, 30, 60, 120, 180];

/** All that the others see of a player while the clock runs. */
export interface Runner {
  readonly name: string;
  /** Before any cancelling. */
  readonly score: number;
  readonly state: 'playing' | 'away' | 'out';
  readonly isYou: boolean;
}

function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** With room to spare, a bar shows the score against the `lead`. */
function drawRunner(canvas: Canvas, { left, top, width }: Area, runner: Runner, lead: number): void {
  const { name, score, state, isYou } = runner;
  const figure = { playing: String(score), away: `away ${score}`, out: 'out' }[state];
  const hasLane = width > NAME_CELLS + LANE_CELLS;
  const nameCells = hasLane ? NAME_CELLS - 1 : width - figure.length - 2;
  canvas.text(left, top, (isYou ? '»' : ' ') + name, isYou ? COLOUR.white : COLOUR.grey, nameCells);
  canvas.textBefore(left + width - 1, top, figure, state === 'playing' ? COLOUR.yellow : COLOUR.cyan);
  if (!hasLane || state === 'out') return;
  const run = '■'.repeat(Math.ceil((LANE_CELLS * score) / lead));
  canvas.text(left + NAME_CELLS, top, '·'.repeat(LANE_CELLS), theme.dim);
  canvas.text(left + NAME_CELLS, top, run, isYou ? COLOUR.yellow : theme.bright);
}

function runnerLine({ name, score, state }: Runner): string {
  if (state === 'out') return `${name} has forfeited.`;
  return `${name}${state === 'away' ? ', who is away,' : ''} has ${counted(score, 'point')}.`;
}

/** `runners` come best first. */
export function liveSetting(runners: readonly Runner[], secondsLeft: number): Setting {
  const windows = gameWindows(STANDINGS_ROWS, { side: 'Standings' });
  const { status, side } = windows.areas;
  const lead = Math.max(SHORTEST_RACE, ...runners.map(({ score }) => score));
  const clock = on(COLOUR.white, secondsLeft > HURRY_SECONDS ? COLOUR.blue : COLOUR.red);
  return {
    title: 'Live Lettrix',
    windows,
    keys: playKeys('Leave'),
    draw(canvas) {
      const { left, top, width } = rowsOf(status, -3);
      canvas.textBefore(left + width, top, `  ${clockText(secondsLeft)} left  `, clock);
      runners.forEach((runner, index) =>
        drawRunner(canvas, gridCell(side, index, runners.length), runner, lead),
      );
    },
    lines: () => [
      ...runners.map(runnerLine),
      `Time left: ${clockText(SPOKEN_SECONDS.find((seconds) => seconds >= secondsLeft) ?? secondsLeft)} or less.`,
    ],
  };
}

export function verdictOf(placings: readonly Placing[], you: Placing): Note {
  const winners = placings.filter(({ won }) => won);
  const [winner] = winners;
  if (!winner) return remark('Time! Nobody scored, so nobody wins.');
  if (you.won) return good(winners.length > 1 ? 'Time! You share the win.' : 'Time! You win!');
  return remark(
    winners.length > 1 ? `Time! ${winners.length} players share the win.` : `Time! ${winner.name} wins.`,
  );
}

export interface LiveResult {
  readonly board: string;
  readonly placings: readonly Placing[];
  readonly you: Placing;
  readonly verdict: Note;
  /** The words that you found. */
  readonly answers: readonly Answer[];
  readonly window: WordWindow;
}

function resultRow(name: string, words: string, cancelled: string, score: string): string {
  return name.slice(0, 18).padEnd(18) + words.padStart(6) + cancelled.padStart(11) + score.padStart(7);
}

function drawPlacing(canvas: Canvas, { left, top }: Area, placing: Placing, isYou: boolean): void {
  const { name, found, cancelled, score, won, hasForfeited } = placing;
  const row = resultRow(
    name,
    String(found.length),
    String(cancelled.length),
    hasForfeited ? 'out' : String(score),
  );
  canvas.text(left - 1, top, (isYou ? '»' : ' ') + row, won ? COLOUR.yellow : COLOUR.grey);
}

function placingLine({ name, found, cancelled, score, hasForfeited }: Placing): string {
  if (hasForfeited) return `${name}: forfeited.`;
  return `${name}: ${counted(found.length, 'word')}, ${cancelled.length} cancelled, ${counted(score, 'point')}.`;
}

export function resultView(result: LiveResult, page: number): View {
  const { picture, areas } = gameWindows(0);
  const { status } = areas;
  const { window, answers } = result;
  const placings = result.placings.toSorted(
    (one, other) => other.score - one.score || Number(one.hasForfeited) - Number(other.hasForfeited),
  );
  return {
    title: 'Live Lettrix: the result',
    theme,
    keys: [['Enter', 'See all the words'], ...(window.pages > 1 ? [PAGE_KEYS] : []), ['Esc', 'Leave']],
    note: result.verdict,
    noteArea: rowsOf(status, 0),
    draw(canvas) {
      canvas.paste(picture);
      drawMatrix(canvas, areas.matrix, result.board);
      canvas.text(
        status.left,
        status.top + 2,
        resultRow('Player', 'Words', 'Cancelled', 'Score'),
        theme.bright,
      );
      placings.forEach((placing, row) =>
        drawPlacing(canvas, rowsOf(status, 3 + row), placing, placing === result.you),
      );
      canvas.centre(status, status.height - 1, 'A word found twice scores for nobody.', COLOUR.cyan);
      window.draw(canvas, page);
    },
    lines: () => [
      ...placings.map(placingLine),
      `Your words: ${answers.map(answerText).join(', ') || 'none'}`,
    ],
  };
}
