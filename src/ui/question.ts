import { type Area, type Canvas, columnsIn, NARROW_WIDTH, rowsIn } from '../terminal/canvas.ts';
import { layOutOnce } from '../terminal/layout.ts';
import { COLOUR, on } from '../terminal/style.ts';
import { fold } from '../terminal/wrap.ts';
import type { DrawContext, KeyHint, Note, Question, View } from './view.ts';
import { type Arrangement, bodyOf } from './arrangement.ts';
import { drawLooseNote, drawNoteIn, fitsIn, targetHint } from './bars.ts';
import { withoutPageKeys } from './paging.ts';
import { drawField } from './widgets.ts';

/** `gap` is between two choices. */
const BOX = {
  wide: { width: 58, padding: 2, gap: 1 },
  narrow: { width: NARROW_WIDTH - 2, padding: 1, gap: 4 },
};
const MOST_TEXT_ROWS = 14;

/** A view with a question on it. The note stands beside the question. */
export function questionView(
  backdrop: View,
  { note, ...question }: Question & { note?: Note | undefined },
): View {
  return { ...backdrop, question, note };
}

/** The choices as buttons, in as many rows as they need, `step` rows apart. */
function placeChoices(keys: readonly KeyHint[], columns: number, step: number, gap: number): Area[] {
  let [left, top] = [0, 0];
  return keys.map(([key, meaning]) => {
    const width = key.length + meaning.length + 3;
    if (left > 0 && left + width > columns) [left, top] = [0, top + step];
    const place = { left, top, width, height: step };
    left += width + gap;
    return place;
  });
}

/** Returns the rows taken. Choices that do not fit are left to the key bar, which always has them. */
function drawChoices(canvas: Canvas, area: Area, keys: readonly KeyHint[], context: DrawContext): number {
  const { gap } = BOX[context.width];
  const layouts = [2, 1].map((step) => placeChoices(keys, area.width, step, gap));
  const mostRows = context.width === 'wide' ? Math.min(1, area.height) : area.height;
  const places =
    layouts.find((all) => all.every(({ top, width }) => top < mostRows && width <= area.width)) ?? [];
  places.forEach((place, index) => {
    const [key = '', meaning = ''] = keys[index] ?? [];
    const button = columnsIn(rowsIn(area, place.top, place.height), place.left, place.width);
    const x = canvas.text(button.left, button.top, ` ${key} `, on(COLOUR.white, context.theme.dim));
    canvas.text(x + 1, button.top, meaning, COLOUR.grey);
    targetHint(context, button, button.left + 1, [key, meaning]);
  });
  return (places.at(-1)?.top ?? 0) + 1;
}

/** The text, then the field or the choices `gap` rows below. Returns the rows that are left. */
function drawIn(canvas: Canvas, area: Area, question: Question, context: DrawContext, gap: number): Area {
  const { answer } = question;
  const lines = fold(question.text, area.width);
  if (lines.length > MOST_TEXT_ROWS) canvas.clipped ??= question.text;
  lines.splice(MOST_TEXT_ROWS);
  lines.forEach((line, row) => canvas.text(area.left, area.top + row, line, COLOUR.white));

  const rest = rowsIn(area, lines.length + gap, area.height - lines.length - gap);
  if (answer)
    drawField(
      canvas,
      columnsIn(rest, 0, Math.min(answer.longest + 1, area.width)),
      answer.shown,
      context.theme,
    );
  const taken = answer ? 1 : drawChoices(canvas, rest, withoutPageKeys(question.keys), context);
  return rowsIn(rest, taken, rest.height - taken);
}

function drawInBox(canvas: Canvas, question: Question, context: DrawContext): Area {
  const { width, padding, gap } = BOX[context.width];
  const columns = width - 2 - 2 * padding;
  const isWide = context.width === 'wide';
  const lastChoice = isWide ? 0 : (placeChoices(question.keys, columns, 2, gap).at(-1)?.top ?? 0);
  const below = question.answer ? (isWide ? 5 : 6) : 4 + lastChoice;
  const height = Math.min(Math.min(fold(question.text, columns).length, MOST_TEXT_ROWS) + below + 2, 20);
  const { picture, areas } = layOutOnce<'outer' | 'inner'>([
    {
      name: 'outer',
      left: isWide ? 'center' : 0,
      top: 'center',
      width: width + 2,
      height,
      children: [
        { name: 'inner', left: 1, right: 1, top: 0, bottom: 0, border: context.theme.bright, padding },
      ],
    },
  ]);
  const { outer, inner } = areas;
  const shadow = columnsIn(rowsIn(outer, 1, outer.height), 2, outer.width - 1);
  canvas.fill(shadow, '░', COLOUR.darkGrey);
  canvas.pasteArea(picture, columnsIn(outer, 0, outer.width - 1));
  return drawIn(canvas, rowsIn(inner, 1, inner.height - 1), question, context, 1);
}

/** Asks in the layout's place for questions, or in a box over the screen if it has none that is big enough. */
export function drawQuestion(
  canvas: Canvas,
  arrangement: Arrangement,
  question: Question,
  context: DrawContext,
): void {
  const { prompt } = arrangement.frame.areas;
  const { note } = arrangement.view;
  const fits =
    prompt && fold(question.text, prompt.width).length + (question.answer ? 1 : 0) <= prompt.height;
  canvas.cursor = undefined;
  if (fits) canvas.fill(prompt);
  const rest = fits ? drawIn(canvas, prompt, question, context, 0) : drawInBox(canvas, question, context);
  if (!note) return;
  if (fitsIn(note, rest)) drawNoteIn(canvas, rest, note);
  else drawLooseNote(canvas, bodyOf(arrangement), note, context.width);
}
