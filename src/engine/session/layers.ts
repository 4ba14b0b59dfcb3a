import { type Area, Canvas, columnsIn, rowsIn, SCREEN } from '../../terminal/canvas.ts';
import type { Place } from '../../terminal/layout.ts';
import type { Theme } from '../theme.ts';
import { type Arrangement, bodyOf, widgetIn } from '../ui/arrangement.ts';
import { COLUMNS, drawKeyBar, drawLooseNote, drawNoteIn, fitsIn, looseNoteLines } from '../ui/bars.ts';
import { withoutPageKeys } from '../ui/paging.ts';
import { drawQuestion } from '../ui/question.ts';
import type { DrawContext, Target, Widget, Width } from '../view.ts';

/** The page that a caller has turned to. It holds until the widget's own focus moves. */
export interface TurnedPage {
  readonly title: string;
  readonly slot: string;
  readonly focus: number;
  readonly item: number;
}

export interface MarkedTarget {
  readonly slot: string;
  readonly area: Area;
  readonly target: Target;
}

/** A place on the screen and what is drawn there. Later layers lie over earlier ones. */
export interface Layer {
  readonly place: Place;
  readonly widget: Omit<Widget, 'lines'> | undefined;
}

function placeAt(name: string, area: Area): Place {
  return { name, area, inside: area, outline: area };
}

const KEY_BARS: Readonly<Record<Width, Place>> = {
  wide: placeAt('keys', SCREEN),
  narrow: placeAt('keys', columnsIn(SCREEN, 0, COLUMNS.narrow)),
};

function noteLayer(arrangement: Arrangement): Layer {
  const { view, frame, width } = arrangement;
  const note = view.question ? undefined : view.note;
  const key = note && note.tone + note.text;
  const box = frame.places.find(({ name }) => name === 'note');
  if (box && (!note || fitsIn(note, box.area)))
    return { place: box, widget: note && { key, draw: (canvas, area) => drawNoteIn(canvas, area, note) } };

  const rows = note ? looseNoteLines(note, width).length : 1;
  const place = placeAt('note', rowsIn(bodyOf(arrangement), -rows, rows));
  return { place, widget: note && { key, draw: (canvas, area) => drawLooseNote(canvas, area, note, width) } };
}

/** One for each of the frame's places, in their order; then the note, and any question. */
export function layersOf(arrangement: Arrangement): Layer[] {
  const { view, frame } = arrangement;
  const { question } = view;
  const layers = frame.places.map((place): Layer => ({ place, widget: widgetIn(view.content, place.name) }));
  layers.push(noteLayer(arrangement));
  if (question) {
    layers.push({
      place: placeAt('prompt', bodyOf(arrangement)),
      widget: { draw: (canvas, _, context) => drawQuestion(canvas, arrangement, question, context) },
    });
  }
  return layers;
}

export function itemInView(slot: string, focus: number, turned: TurnedPage | undefined): number {
  return turned?.slot === slot && turned.focus === focus ? turned.item : focus;
}

/** Every call draws on this one in its turn, so it stays in the processor's cache. A call's painter keeps its picture. */
export const canvas = new Canvas();

/** Draws layers one at a time, and is the context that each is given. */
export class LayerDrawer implements DrawContext {
  readonly target: DrawContext['target'];
  /** The slot that placed the cursor. */
  cursorSlot: string | undefined;
  /** The slot whose widget has only one page, of the several that it might have. */
  onePageSlot: string | undefined;
  private place = KEY_BARS.wide;
  private pages = 0;

  constructor(
    readonly theme: Theme,
    readonly width: Width,
    readonly turned: TurnedPage | undefined,
    targets?: MarkedTarget[],
  ) {
    this.target = targets && ((area, target) => targets.push({ slot: this.place.name, area, target }));
  }

  draw(place: Place, widget: Layer['widget']): void {
    if (!widget) return;
    const { cursor } = canvas;
    this.pages = 0;
    this.place = place;
    canvas.bounds = place.inside;
    widget.draw(canvas, place.area, this);
    if (canvas.cursor !== cursor) this.cursorSlot = place.name;
    // A table's pages are its flow's business, and say nothing of the keys.
    if (this.pages === 1 && widget.paging?.()) this.onePageSlot = place.name;
    canvas.bounds = SCREEN;
  }

  /** Draws a slot again after a typed letter, and adds what may have changed to `areas`. */
  drawTyped(place: Place, widget: Layer['widget'], areas: Area[]): void {
    const parts = widget?.drawTyped?.(canvas, place.area);
    if (parts) {
      for (const part of parts) areas.push(part);
      return;
    }
    this.wipe(place);
    this.draw(place, widget);
    areas.push(place.outline);
  }

  /** After the layers, whose pages decide which hints it has. Returns its area. */
  drawKeys({ keys, keyRows }: Arrangement): Area {
    const hints = this.onePageSlot === undefined ? keys : withoutPageKeys(keys);
    const place = KEY_BARS[this.width];
    this.draw(place, { draw: () => drawKeyBar(canvas, hints, keyRows, this) });
    return rowsIn(place.area, -keyRows, keyRows);
  }

  /** Forgets what a slot held, before it is drawn again. */
  wipe({ name }: Place): void {
    if (name === this.cursorSlot) canvas.cursor = undefined;
    if (name === this.onePageSlot) this.onePageSlot = undefined;
  }

  itemInView(focus: number): number {
    return itemInView(this.place.name, focus, this.turned);
  }

  countPages(pages: number): void {
    this.pages = pages;
  }

  onBorder(draw: () => void): void {
    canvas.bounds = this.place.outline;
    draw();
    canvas.bounds = this.place.inside;
  }
}

/** Everything that can be tapped, topmost last. Taps are rare, so no call keeps this: it is drawn again. */
export function targetsOf(arrangement: Arrangement, turned: TurnedPage | undefined): MarkedTarget[] {
  const { view, width } = arrangement;
  const targets: MarkedTarget[] = [];
  const drawer = new LayerDrawer(view.theme, width, turned, targets);
  for (const { place, widget } of layersOf(arrangement)) {
    // What lies under a question cannot be tapped.
    if (view.question) targets.length = 0;
    drawer.draw(place, widget);
  }
  drawer.drawKeys(arrangement);
  return targets;
}
