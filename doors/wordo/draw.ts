import { drawField } from '../../src/engine/ui/question.ts';
import { drawMarkup } from '../../src/engine/ui/markup.ts';
import { drawTile } from '../../src/engine/ui/tiles.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { type Frame, frameFor } from '../../src/terminal/layout.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';
import { MAX_LETTERS } from '../../src/words/entry.ts';
import { STRUCK } from './alphabets.ts';
import type { Board, Column, Ending } from './board.ts';
import { type Desk, shownWords } from './desk.ts';
import { LETTERS, totalPips, TURNS, wordoScore } from './duel.ts';
import { WORDO } from './info.ts';

const { dim, bright } = WORDO.theme;
const LIT = on(COLOUR.white, dim);
const ROWS = TURNS / 2;
const COLUMN_STEP = 14;
/** The colour of a pip count warms as it grows. */
const PIP_STYLES = [COLOUR.grey, COLOUR.brightCyan, COLOUR.brightGreen, COLOUR.yellow, COLOUR.brightRed, LIT];

type Part = 'mine' | 'middle' | 'rivals' | 'alphabets' | 'picker' | 'menu' | 'prompt' | 'note';

export function frame(): Frame<Part> {
  const box = { border: dim, style: bright, padding: 1 };
  return frameFor<Part>('wordo', () => [
    { ...box, name: 'mine', left: 0, top: 1, width: 29, height: 12 },
    { name: 'middle', left: 30, top: 1, width: 19, height: 12 },
    { ...box, name: 'rivals', right: 0, top: 1, width: 29, height: 12 },
    { ...box, name: 'alphabets', label: 'Alphabets', left: 0, top: 13, width: 60, height: 7 },
    { ...box, name: 'picker', label: 'Words', right: 0, top: 13, width: 19, height: 7 },
    { name: 'menu', left: 1, top: 20, width: 37, height: 3 },
    { name: 'prompt', right: 0, top: 20, width: 40, height: 3, children: [{ name: 'note', top: 1 }] },
  ]);
}

function drawColumn(canvas: Canvas, area: Area, { name, clues }: Column, isPlaying: boolean): void {
  canvas.text(area.left, area.top - 1, ` ${name.slice(0, area.width - 2)} `, bright);
  canvas.textBefore(area.left + area.width, area.top + ROWS, ` Pips ${totalPips(clues)} `, COLOUR.white);
  for (let index = 0; index < TURNS; index++) {
    const x = area.left + (index < ROWS ? 0 : COLUMN_STEP);
    const y = area.top + (index % ROWS);
    const clue = clues[index];
    const isNext = isPlaying && index === clues.length;
    canvas.textBefore(x + 2, y, String(wordoScore(index + 1)), isNext ? bright : dim);
    if (!clue) {
      canvas.text(x + 3, y, isNext ? '_____' : '·····', isNext ? bright : COLOUR.darkGrey);
      continue;
    }
    canvas.text(x + 3, y, clue.word.toUpperCase(), index === clues.length - 1 ? COLOUR.white : COLOUR.grey);
    canvas.text(x + 9, y, String(clue.pips), PIP_STYLES[clue.pips] ?? LIT);
  }
}

function drawWord(canvas: Canvas, area: Area, row: number, word: string, face: number): void {
  for (let place = 0; place < LETTERS; place++) {
    const letter = word.charAt(place).toUpperCase() || '?';
    drawTile(canvas, area.left + place * 4, area.top + row, 3, letter, { face, letter: COLOUR.white });
  }
}

function drawMiddle(canvas: Canvas, area: Area, board: Board): void {
  canvas.centre(area, 0, 'Your word', bright);
  drawWord(canvas, area, 1, board.ownWord, dim);
  if (board.ending) {
    canvas.centre(area, 5, 'The word to find', bright);
    drawWord(canvas, area, 6, board.ending.rivalsWord, COLOUR.blue);
    canvas.centre(area, 10, board.ending.headline, COLOUR.white);
    return;
  }
  if (board.ownWord !== '')
    canvas.centre(area, 5, `Turn ${board.mine.clues.length + 1} of ${TURNS}`, COLOUR.white);
  board.status.forEach((line, row) => canvas.centre(area, 8 + row, line, COLOUR.grey));
}

function drawAlphabets(canvas: Canvas, area: Area, board: Board): void {
  board.alphabets.forEach((alphabet, place) => {
    const y = area.top + place;
    canvas.text(area.left + 1, y, String(place + 1), bright);
    for (let index = 0; index < alphabet.length; index++) {
      const letter = alphabet.charAt(index);
      const style = letter === STRUCK ? dim : letter < 'a' ? LIT : COLOUR.grey;
      canvas.text(area.left + 4 + index * 2, y, letter, style);
    }
  });
}

function drawPicker(canvas: Canvas, area: Area, desk: Desk): void {
  const isActive = desk.mode === 'picker';
  shownWords(desk).forEach((word, row) => {
    canvas.text(area.left + 2, area.top + row, ` ${row + 1} `, isActive ? LIT : dim);
    canvas.text(area.left + 7, area.top + row, word.toUpperCase(), isActive ? COLOUR.white : COLOUR.grey);
  });
}

function drawMenu(canvas: Canvas, { left, top, width }: Area, isActive: boolean): void {
  const commands = isActive ? '*S*trike *R*eplace *H*ighlight *C*hoose' : '*Tab* to mark the alphabets';
  canvas.repeat(left, top, ' ', width, COLOUR.grey);
  canvas.text(left, top, 'MENU', isActive ? LIT : bright);
  drawMarkup(canvas, left + 5, top, commands, COLOUR.grey, bright);
}

function drawHint(canvas: Canvas, { left, top }: Area, board: Board): void {
  if (!board.hint) return;
  canvas.text(left, top + 1, 'HINT', bright);
  canvas.text(left + 5, top + 1, board.hint.letters, COLOUR.white);
  canvas.text(left + 16, top + 1, board.hint.next, COLOUR.grey);
}

function drawPrompt(canvas: Canvas, area: Area, prompt: string, desk: Desk): void {
  const x = canvas.text(area.left, area.top, prompt, COLOUR.white) + 1;
  const field = { left: x, top: area.top, width: MAX_LETTERS + 1, height: 1 };
  if (desk.mode !== 'picker') canvas.cursor = { x, y: area.top };
  else drawField(canvas, field, desk.typed.toUpperCase(), WORDO.theme);
}

function drawGuesses(canvas: Canvas, board: Board): void {
  const { picture, areas } = frame();
  canvas.paste(picture);
  drawColumn(canvas, areas.mine, board.mine, !board.ending && board.ownWord !== '');
  drawColumn(canvas, areas.rivals, board.rivals, false);
  drawMiddle(canvas, areas.middle, board);
}

export function drawBoard(canvas: Canvas, board: Board): void {
  const { areas } = frame();
  drawGuesses(canvas, board);
  drawAlphabets(canvas, areas.alphabets, board);
  if (board.ownWord === '') return;
  drawMenu(canvas, areas.menu, false);
  drawHint(canvas, areas.menu, board);
}

/** What changes between moves, over the board. */
export function drawDesk(canvas: Canvas, desk: Desk, prompt: string, clock?: string): void {
  const { areas } = frame();
  if (clock !== undefined) canvas.centre(areas.middle, 6, clock, bright);
  if (desk.mode !== 'picker') {
    const { left, top } = areas.alphabets;
    canvas.text(left, top + desk.alphabet, `»${desk.alphabet + 1}«`, LIT);
    drawMenu(canvas, areas.menu, true);
  }
  drawPicker(canvas, areas.picker, desk);
  drawPrompt(canvas, areas.prompt, prompt, desk);
}

/** The result takes the place of the alphabets and the picker. */
export function drawEnding(canvas: Canvas, board: Board, ending: Ending, meaning: readonly string[]): void {
  const { picture, areas } = frameFor<'all' | 'result'>('wordo result', () => [
    {
      name: 'all',
      top: 13,
      height: 10,
      children: [{ name: 'result', label: 'Result', bottom: 1, border: dim, style: bright, padding: 2 }],
    },
  ]);
  const { left, top } = areas.result;
  drawGuesses(canvas, board);
  canvas.pasteArea(picture, areas.all);
  [board.mine, board.rivals].forEach(({ name, clues }, row) => {
    const score = ending.scores[row] ?? 0;
    const pips = totalPips(clues);
    canvas.text(left, top + 1 + row, name, COLOUR.white);
    canvas.textBefore(left + 32, top + 1 + row, String(score), bright);
    canvas.text(
      left + 33,
      top + 1 + row,
      score > pips ? `= Wordo Score ${score - pips} + pips ${pips}` : '= pips alone',
      COLOUR.grey,
    );
  });
  canvas.text(left, top + 4, ending.rivalsWord.toUpperCase(), COLOUR.white);
  meaning.slice(0, 3).forEach((line, row) => canvas.text(left + 7, top + 4 + row, line, COLOUR.cyan));
}
