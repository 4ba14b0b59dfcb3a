import { counted } from '../../src/system/text.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { LETTRIX } from './info.ts';
import { filledCells, type Progress, tallyText } from './progress.ts';

const { theme } = LETTRIX;
const BAR_CELLS = 14;
const COUNT_WIDTH = 4;

/** Two rows: the score and rank, then the way to the win. */
export function drawProgress(canvas: Canvas, { left, top, width }: Area, progress: Progress): void {
  const { score, rank, toNextRank } = progress;
  canvas.text(canvas.text(left, top, 'Score ', theme.bright), top, String(score), COLOUR.yellow);
  const x = left + BAR_CELLS + 1;
  const afterRank = canvas.text(x, top, rank, COLOUR.white);
  if (toNextRank > 0) canvas.text(afterRank, top, `, ${counted(toNextRank, 'word')} to rise`, COLOUR.grey);

  canvas.text(left, top + 1, '░'.repeat(BAR_CELLS), theme.dim);
  canvas.text(left, top + 1, '█'.repeat(filledCells(progress, BAR_CELLS)), theme.bright);
  canvas.text(x, top + 1, tallyText(progress), COLOUR.grey, left + width - x);
}

/** Two rows: word lengths, and how many of each are left. */
export function drawCountsLeft(canvas: Canvas, { left, top }: Area, progress: Progress): void {
  const start = canvas.text(left, top, 'Length', theme.bright);
  canvas.text(left, top + 1, 'Left', theme.bright);
  progress.left.forEach(({ length, count }, column) => {
    const end = start + (column + 1) * COUNT_WIDTH;
    canvas.textBefore(end, top, String(length), COLOUR.cyan);
    canvas.textBefore(end, top + 1, String(count), count > 0 ? COLOUR.white : theme.dim);
  });
}

export function progressLine(progress: Progress): string {
  return `Score ${progress.score}, rank ${progress.rank}: ${tallyText(progress)}.`;
}

export function countsLeftLine({ left }: Progress): string {
  const counts = left.filter(({ count }) => count > 0);
  return `Left: ${counts.map(({ length, count }) => `${count} of ${counted(length, 'letter')}`).join(', ')}.`;
}
