import { type Area, Canvas, glyphIn, rowsIn, SCREEN, WIDTH } from '../terminal/canvas.ts';
import type { Character } from '../terminal/keys.ts';
import type { Place } from '../terminal/layout.ts';
import { type Arrangement, bodyOf, widgetIn } from './arrangement.ts';
import { drawKeyBar, drawLooseNote, drawNoteIn, fitsIn, looseNoteLines } from './bars.ts';
import { withoutPageKeys } from './paging.ts';
import { drawQuestion } from './question.ts';
import type { DrawContext, Note, Target, Widget } from './view.ts';

/** The columns on each side of a note's sign, such as `!`, in which a tap presses it. */
const SIGN_REACH = 6;

/** The page that a caller has turned to. It holds until the widget's own focus moves. */
export interface TurnedPage {
  readonly title: string;
  readonly slot: string;
  readonly focus: number;
  readonly item: number;
}

/** An area that answers to taps. */
export interface MarkedTarget {
  readonly slot: string;
  readonly area: Area;
  readonly target: Target;
}

export interface Composition {
  readonly canvas: Canvas;
  /** Topmost last. */
  readonly targets: readonly MarkedTarget[];
}

export function itemInView(slot: string, focus: number, turned: TurnedPage | undefined): number {
  return turned?.slot === slot && turned.focus === focus ? turned.item : focus;
}

function placeAt(name: string, area: Area): Place {
  return { name, area, inside: area, outline: area };
}

/** In the layout's box for notes if it fits there, and otherwise just above the key bar. Returns its area. */
function drawNote(canvas: Canvas, arrangement: Arrangement, note: Note): Area {
  const { frame, width } = arrangement;
  const box = frame.areas.note;
  const rows = looseNoteLines(note, width).length;
  const area = box && fitsIn(note, box) ? box : rowsIn(bodyOf(arrangement), -rows, rows);
  if (area === box) drawNoteIn(canvas, area, note);
  else drawLooseNote(canvas, area, note, width);
  return area;
}

/** Makes a sign in a note tappable. One cell is too small for a finger, so the text around it counts too. */
function targetsOnSign(canvas: Canvas, { left, top, width, height }: Area, sign: Character): MarkedTarget[] {
  const targets: MarkedTarget[] = [];
  for (let y = top; y < top + height; y++) {
    const cells = canvas.cells.subarray(y * WIDTH + left, y * WIDTH + left + width);
    const x = cells.findIndex((cell) => glyphIn(cell) === sign.charCodeAt(0));
    const area = { left: left + x - SIGN_REACH, top: y, width: 2 * SIGN_REACH + 1, height: 1 };
    if (x >= 0) targets.push({ slot: 'note', area, target: sign });
  }
  return targets;
}

/** Draws all of a view but its title bar: the frame, each slot's widget, the note or question, and the key bar. */
export function compose(arrangement: Arrangement, turned?: TurnedPage): Composition {
  const { view, frame, width, keys, keyRows } = arrangement;
  const { theme, question, note } = view;
  const canvas = new Canvas();
  const targets: MarkedTarget[] = [];
  const pageCounts: number[] = [];

  function drawIn(place: Place, widget: Omit<Widget, 'lines'> | undefined): void {
    const context: DrawContext = {
      theme,
      width,
      target: (area, target) => targets.push({ slot: place.name, area, target }),
      itemInView: (focus) => itemInView(place.name, focus, turned),
      // A table turns its own pages, and chooses its own key hints.
      countPages: (pages) => widget?.paging && pageCounts.push(pages),
      onBorder(draw) {
        canvas.bounds = place.outline;
        draw();
        canvas.bounds = place.inside;
      },
    };
    canvas.bounds = place.inside;
    widget?.draw(canvas, place.area, context);
    canvas.bounds = SCREEN;
  }

  canvas.cells.set(frame.picture.cells);
  for (const place of frame.places) drawIn(place, widgetIn(view.content, place.name));
  if (question) {
    // What lies under a question cannot be tapped.
    targets.length = 0;
    drawIn(placeAt('prompt', bodyOf(arrangement)), {
      draw: (_canvas, _area, context) => drawQuestion(canvas, arrangement, question, context),
    });
  } else if (note) {
    const area = drawNote(canvas, arrangement, note);
    if (note.presses) targets.push(...targetsOnSign(canvas, area, note.presses));
  }
  const hints = pageCounts.includes(1) ? withoutPageKeys(keys) : keys;
  drawIn(placeAt('keys', SCREEN), {
    draw: (_canvas, _area, context) => drawKeyBar(canvas, hints, keyRows, context),
  });
  return { canvas, targets };
}
