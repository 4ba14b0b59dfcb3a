import { type Area, Canvas, overlap, rowSetOf, rowsIn, SCREEN } from '../../terminal/canvas.ts';
import type { Frame, Place } from '../../terminal/layout.ts';
import type { Theme } from '../theme.ts';
import { type Arrangement, bodyOf, widgetIn } from '../ui/arrangement.ts';
import {
  COLUMNS,
  drawBanner,
  drawKeyBar,
  drawLooseNote,
  drawNoteIn,
  drawTitleBar,
  fitsIn,
  type Heading,
  looseNoteLines,
} from '../ui/bars.ts';
import { withoutPageKeys } from '../ui/paging.ts';
import { drawQuestion } from '../ui/question.ts';
import type { DrawContext, KeyHint, Target, Widget, Width } from '../view.ts';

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
interface Layer {
  readonly place: Place;
  readonly widget: Omit<Widget, 'lines'> | undefined;
}

const EMPTY = '\0';

function placeAt(name: string, area: Area): Place {
  return { name, area, inside: area, outline: area };
}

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

function layersOf(arrangement: Arrangement): Layer[] {
  const { view, frame } = arrangement;
  const { question } = view;
  const layers: Layer[] = [];
  for (const place of frame.places) {
    if (place.name !== 'note' && place.name !== 'prompt')
      layers.push({ place, widget: widgetIn(view, place.name) });
  }
  layers.push(noteLayer(arrangement));
  if (question) {
    layers.push({
      place: placeAt('prompt', bodyOf(arrangement)),
      widget: { draw: (canvas, _, context) => drawQuestion(canvas, arrangement, question, context) },
    });
  }
  return layers;
}

export function itemInView(
  title: string,
  slot: string,
  focus: number,
  turned: TurnedPage | undefined,
): number {
  return turned?.title === title && turned.slot === slot && turned.focus === focus ? turned.item : focus;
}

class LayerContext implements DrawContext {
  readonly theme: Theme;
  readonly width: Width;

  constructor(
    private readonly canvas: Canvas,
    { view, width }: Arrangement,
    private readonly place: Place,
    readonly focus: number,
    private readonly targets: MarkedTarget[] | undefined,
  ) {
    this.theme = view.theme;
    this.width = width;
  }

  target(area: Area, target: Target): void {
    this.targets?.push({ slot: this.place.name, area, target });
  }

  onBorder(draw: () => void): void {
    this.canvas.bounds = this.place.outline;
    draw();
    this.canvas.bounds = this.place.inside;
  }
}

function drawLayer(
  canvas: Canvas,
  arrangement: Arrangement,
  { place, widget }: Layer,
  turned: TurnedPage | undefined,
  targets?: MarkedTarget[],
): void {
  if (!widget) return;
  const focus = itemInView(arrangement.view.title, place.name, widget.paging?.()?.focus ?? 0, turned);
  canvas.bounds = place.inside;
  widget.draw(canvas, place.area, new LayerContext(canvas, arrangement, place, focus, targets));
}

/** Whether the engine turns this screen's pages, and there is only one. */
function hasOnePage(layers: readonly Layer[]): boolean {
  const turns = layers.flatMap(
    ({ place, widget }) => widget?.paging?.()?.move('pageDown', 0, place.area) ?? [],
  );
  return turns.length > 0 && turns.every((item) => item === 0);
}

function drawKeys(
  canvas: Canvas,
  arrangement: Arrangement,
  isOnePage: boolean,
  targets?: MarkedTarget[],
): void {
  const place = placeAt('keys', { ...SCREEN, width: COLUMNS[arrangement.width] });
  canvas.bounds = place.area;
  drawKeyBar(
    canvas,
    isOnePage ? withoutPageKeys(arrangement.keys) : arrangement.keys,
    arrangement.keyRows,
    new LayerContext(canvas, arrangement, place, 0, targets),
  );
}

const scratch = new Canvas();

/** Everything that can be tapped, topmost last. Taps are rare, so no call keeps this: it is drawn again. */
export function targetsOf(arrangement: Arrangement, turned: TurnedPage | undefined): MarkedTarget[] {
  const targets: MarkedTarget[] = [];
  const layers = layersOf(arrangement);
  // What lies under a question cannot be tapped.
  for (const layer of layers.slice(arrangement.view.question ? -1 : 0))
    drawLayer(scratch, arrangement, layer, turned, targets);
  drawKeys(scratch, arrangement, hasOnePage(layers), targets);
  return targets;
}

function sameHints(one: readonly KeyHint[], other: readonly KeyHint[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  return one.every((hint, index) => hint[0] === other[index]?.[0] && hint[1] === other[index][1]);
}

/** Adds every layer that shares a cell with a stale one, since wiping that one wipes part of it. */
function spreadStaleness(layers: readonly Layer[], stale: Layer[]): void {
  for (const { place } of stale) {
    for (const other of layers) {
      if (other.widget && overlap(place.outline, other.place.outline) && !stale.includes(other))
        stale.push(other);
    }
  }
}

/**
 * Keeps one call's picture, and redraws only the slots whose key has changed. It keeps nothing from a drawing
 * that is no news, since whatever lives until the next key costs the garbage collector two copies and a sweep.
 */
export class Composer {
  readonly canvas = new Canvas();
  private frame: Frame<string> | undefined;
  private theme: Theme | undefined;
  private heading: Heading | undefined;
  private hints: readonly KeyHint[] = [];
  private turned: TurnedPage | undefined;
  private keys: Widget['key'][] = [];
  private isOnePage = false;
  private noteTop = 0;
  private cursorSlot: string | undefined;

  /** Makes the next drawing a whole one. */
  forget(): void {
    this.frame = undefined;
  }

  draw(arrangement: Arrangement, heading: Heading, turned: TurnedPage | undefined, banner?: string): void {
    const { canvas } = this;
    const { frame, width } = arrangement;
    const layers = layersOf(arrangement);
    const noteTop = layers.at(-1)?.place.outline.top ?? 0;
    const isWhole =
      frame !== this.frame ||
      turned !== this.turned ||
      noteTop !== this.noteTop ||
      layers.length !== this.keys.length ||
      banner !== undefined ||
      !this.hasSameBars(arrangement, heading);
    const stale = layers.filter(({ widget }, index) => {
      const key = widget ? widget.key : EMPTY;
      const isStale = isWhole || key === undefined || key !== this.keys[index];
      if (isStale) this.keys[index] = key;
      return isStale;
    });
    if (isWhole) this.keys.length = layers.length;
    // A banner is no layer, so the drawing after it must be whole too.
    this.frame = banner === undefined ? frame : undefined;
    this.turned = turned;
    this.noteTop = noteTop;

    canvas.bounds = SCREEN;
    canvas.clipped = undefined;
    if (isWhole) this.startAfresh(arrangement, heading);
    else this.wipe(frame, layers, stale);
    for (const layer of layers) {
      if (!stale.includes(layer)) continue;
      const { cursor } = canvas;
      drawLayer(canvas, arrangement, layer, turned);
      if (canvas.cursor !== cursor) this.cursorSlot = layer.place.name;
    }
    // Counting pages is too costly to do for every key.
    const isOnePage =
      isWhole || stale.some(({ widget }) => widget?.paging?.()) ? hasOnePage(layers) : this.isOnePage;
    if (isWhole || isOnePage !== this.isOnePage) {
      drawKeys(canvas, arrangement, isOnePage);
      canvas.changedRows |= rowSetOf(rowsIn(SCREEN, -arrangement.keyRows, arrangement.keyRows));
    }
    this.isOnePage = isOnePage;
    canvas.bounds = SCREEN;
    if (banner !== undefined) drawBanner(canvas, width, banner);
  }

  private hasSameBars({ view, keys }: Arrangement, { title, status }: Heading): boolean {
    const isSameHeading = title === this.heading?.title && status === this.heading.status;
    const isSameTheme = view.theme.dim === this.theme?.dim && view.theme.bright === this.theme.bright;
    return isSameHeading && isSameTheme && sameHints(keys, this.hints);
  }

  private startAfresh(arrangement: Arrangement, heading: Heading): void {
    const { canvas } = this;
    this.theme = arrangement.view.theme;
    this.heading = heading;
    this.hints = arrangement.keys;
    canvas.clear(arrangement.frame.picture);
    canvas.changedRows = rowSetOf(SCREEN);
    drawTitleBar(canvas, arrangement.width, arrangement.view.theme, heading);
  }

  private wipe(frame: Frame<string>, layers: readonly Layer[], stale: Layer[]): void {
    const { canvas } = this;
    spreadStaleness(layers, stale);
    canvas.changedRows = 0;
    for (const { place } of stale) {
      canvas.pasteArea(frame.picture, place.outline);
      canvas.changedRows |= rowSetOf(place.outline);
      if (place.name === this.cursorSlot) canvas.cursor = undefined;
    }
  }
}
