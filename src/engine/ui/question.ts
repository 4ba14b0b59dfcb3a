import type { Area, Canvas } from '../../terminal/canvas.ts';
import { frameFor } from '../../terminal/layout.ts';
import { COLOUR, on } from '../../terminal/style.ts';
import { wrap } from '../../terminal/wrap.ts';
import type { Theme } from '../theme.ts';
import type { KeyHint, Note, View } from '../view.ts';
import { drawNote } from './note.ts';

export interface Question {
  readonly text: string;
  readonly keys: readonly KeyHint[];
  /** For a question answered by typing: what to show, and the most that may be typed. */
  readonly answer?: { readonly shown: string; readonly longest: number };
  readonly note?: Note | undefined;
}

const BOX_WIDTH = 58;
const TEXT_WIDTH = BOX_WIDTH - 6;
const MOST_TEXT_ROWS = 14;

/** Draws a line being typed as a coloured strip, showing its end if it is too long, and puts the cursor there. */
export function drawField(canvas: Canvas, area: Area, text: string, theme: Theme): void {
  const style = on(COLOUR.white, theme.dim);
  canvas.repeat(area.left, area.top, ' ', area.width, style);
  const x = canvas.text(area.left, area.top, text.slice(1 - area.width), style);
  canvas.cursor = { x, y: area.top };
}

function drawChoices(canvas: Canvas, area: Area, keys: readonly KeyHint[], theme: Theme): void {
  const width = keys.reduce((sum, [key, meaning]) => sum + key.length + meaning.length + 5, -2);
  // The key bar always has them.
  if (width > area.width) return;
  let x = area.left;
  for (const [key, meaning] of keys) {
    x = canvas.text(x, area.top, ` ${key} `, on(COLOUR.white, theme.dim));
    x = canvas.text(x + 1, area.top, meaning, COLOUR.grey) + 1;
  }
}

/** The text, then the field or the choices `gap` rows below, then the note. */
function drawIn(canvas: Canvas, area: Area, question: Question, theme: Theme, gap: number): void {
  const { answer, note } = question;
  const lines = wrap(question.text, area.width).slice(0, Math.max(1, area.height - (answer ? 1 : 0)));
  lines.forEach((line, row) => canvas.text(area.left, area.top + row, line, COLOUR.white, area.width));

  const bottom = area.top + area.height;
  const row = { ...area, top: area.top + lines.length + gap };
  if (answer)
    drawField(canvas, { ...row, width: Math.min(answer.longest + 1, area.width) }, answer.shown, theme);
  else if (row.top < bottom) drawChoices(canvas, row, question.keys, theme);

  const below = { ...area, top: row.top + 1, height: bottom - row.top - 1 };
  const fits = note && wrap(note.text, area.width).length <= below.height;
  if (note) drawNote(canvas, note, fits ? below : undefined);
}

function drawInBox(canvas: Canvas, question: Question, theme: Theme): void {
  const rows = Math.min(wrap(question.text, TEXT_WIDTH).length, MOST_TEXT_ROWS) + (question.answer ? 5 : 4);
  const { picture, areas } = frameFor<'outer' | 'inner'>(`question ${theme.bright} ${rows}`, () => [
    {
      name: 'outer',
      left: 'center',
      top: 'center',
      width: BOX_WIDTH + 2,
      height: rows + 2,
      children: [{ name: 'inner', left: 1, right: 1, top: 0, bottom: 0, border: theme.bright, padding: 2 }],
    },
  ]);
  const { outer, inner } = areas;
  canvas.fill(
    { ...outer, left: outer.left + 2, top: outer.top + 1, width: outer.width - 1 },
    '░',
    COLOUR.darkGrey,
  );
  canvas.pasteArea(picture, { ...outer, width: outer.width - 1 });
  drawIn(canvas, { ...inner, top: inner.top + 1, height: inner.height - 1 }, question, theme, 1);
}

/** A view with a question on it: in the view's own place for questions, or in a box over it. */
export function questionView(backdrop: View, question: Question): View {
  const { title, theme, scenery, promptArea } = backdrop;
  const { text, keys, answer, note } = question;
  return {
    title,
    theme,
    keys,
    note,
    // The note is drawn beside its question, below.
    noteArea: { left: 0, top: 0, width: 0, height: 0 },
    field: answer && { label: text.split('\n').at(-1) ?? '', text: answer.shown },
    scenery,
    draw(canvas) {
      backdrop.draw(canvas);
      canvas.cursor = undefined;
      if (promptArea) {
        canvas.fill(promptArea);
        drawIn(canvas, promptArea, question, theme, 0);
      } else {
        drawInBox(canvas, question, theme);
      }
    },
    lines: () => [...backdrop.lines(), ...text.split('\n').slice(0, answer ? -1 : undefined)],
  };
}
