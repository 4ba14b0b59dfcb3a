import { type Area, overlap, type Point, SCREEN } from '../../terminal/canvas.ts';
import type { Frame, Place } from '../../terminal/layout.ts';
import { type Arrangement, widgetIn } from '../ui/arrangement.ts';
import { drawBanner, drawTitleBar, type Heading } from '../ui/bars.ts';
import type { Content, KeyHint, Widget } from '../view.ts';
import { canvas, type Layer, LayerDrawer, layersOf, type TurnedPage } from './layers.ts';

/** The key of a layer that has no widget. */
const EMPTY = null;

type LayerKey = Widget['key'] | typeof EMPTY;

/** What the last whole drawing was made from. A change in any of it calls for another. */
interface Drawing {
  readonly frame: Frame<string>;
  readonly drawer: LayerDrawer;
  readonly heading: Heading;
  readonly hints: readonly KeyHint[];
  /** Of the note, or of the question over it. */
  readonly topArea: Area;
  /** Each layer's key, as last drawn. */
  readonly keys: LayerKey[];
}

function sameHints(one: readonly KeyHint[], other: readonly KeyHint[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  return one.every((hint, index) => hint[0] === other[index]?.[0] && hint[1] === other[index][1]);
}

function hasSameBars(
  { drawer, heading, hints }: Drawing,
  { view, keys }: Arrangement,
  now: Heading,
): boolean {
  const isSameHeading = now.title === heading.title && now.status === heading.status;
  const isSameTheme = view.theme.dim === drawer.theme.dim && view.theme.bright === drawer.theme.bright;
  return isSameHeading && isSameTheme && sameHints(keys, hints);
}

function hasSameFrame(
  { frame, topArea }: Drawing,
  arrangement: Arrangement,
  layers: readonly Layer[],
): boolean {
  return frame === arrangement.frame && topArea.top === topAreaOf(layers).top;
}

function topAreaOf(layers: readonly Layer[]): Area {
  return layers.at(-1)?.place.outline ?? SCREEN;
}

function keyOf({ widget }: Layer): LayerKey {
  return widget ? widget.key : EMPTY;
}

/** Whether something else is drawn in any cell of one of the frame's places. */
function isShared({ frame, keys, topArea }: Drawing, index: number, { outline }: Place): boolean {
  for (const other of frame.overlaps[index] ?? []) if (keys[other] !== EMPTY) return true;
  return keys[keys.length - 1] !== EMPTY && overlap(outline, topArea);
}

/** Adds every layer that shares a cell with a stale one, since that one's area is drawn from the frame up. */
function spreadStaleness(layers: readonly Layer[], stale: Layer[]): void {
  for (const { place } of stale) {
    for (const other of layers) {
      if (other.widget && overlap(place.outline, other.place.outline) && !stale.includes(other))
        stale.push(other);
    }
  }
}

function drawChanges({ drawer, keys }: Drawing, arrangement: Arrangement, layers: readonly Layer[]): Area[] {
  const { onePageSlot } = drawer;
  const stale = layers.filter((layer, index) => {
    const key = keyOf(layer);
    const isStale = key === undefined || key !== keys[index];
    if (isStale) keys[index] = key;
    return isStale;
  });
  spreadStaleness(layers, stale);
  for (const { place } of stale) drawer.wipe(place);
  for (const layer of layers) if (stale.includes(layer)) drawer.draw(layer.place, layer.widget);
  const areas = stale.map(({ place }) => place.outline);
  if (drawer.onePageSlot !== onePageSlot) areas.push(drawer.drawKeys(arrangement));
  return areas;
}

/** The cursor may stand just past the last column. */
const STRIDE = 256;

const indexOf = (point: Point | undefined): number => (point ? point.y * STRIDE + point.x : -1);
const pointAt = (index: number): Point | undefined =>
  index < 0 ? undefined : { x: index % STRIDE, y: Math.floor(index / STRIDE) };

/**
 * Draws one call's screens on `canvas`: only the slots whose key has changed, and gives their areas. It keeps nothing
 * that is no news, since whatever lives until the next key costs the garbage collector two copies and a sweep.
 */
export class Composer {
  private last: Drawing | undefined;
  /** As a cell's index, which is no object. -1 for none. */
  private cursor = -1;

  /** Makes the next drawing a whole one. */
  forget(): void {
    this.last = undefined;
  }

  draw(arrangement: Arrangement, heading: Heading, turned: TurnedPage | undefined, banner?: string): Area[] {
    const { last } = this;
    const layers = layersOf(arrangement);
    const isAlike =
      last && banner === undefined && last.drawer.turned === turned && last.keys.length === layers.length;
    this.begin(arrangement.frame);
    const areas =
      isAlike && hasSameFrame(last, arrangement, layers) && hasSameBars(last, arrangement, heading)
        ? drawChanges(last, arrangement, layers)
        : this.drawWhole(arrangement, heading, layers, turned);
    this.cursor = indexOf(canvas.cursor);
    if (banner !== undefined) {
      drawBanner(canvas, arrangement.width, banner);
      // A banner is no layer, so the drawing after it must be whole too.
      this.forget();
    }
    return areas;
  }

  /** Draws new widgets in some slots of the last view. `undefined` if the whole view is needed. */
  drawSlots(content: Content): Area[] | undefined {
    const { last } = this;
    if (!last) return undefined;
    const { frame, drawer, keys } = last;
    const areas: Area[] = [];
    this.begin(frame);
    for (const slot in content) {
      const index = frame.places.findIndex(({ name }) => name === slot);
      const place = frame.places[index];
      if (!place) continue;
      keys[index] = undefined;
      if (isShared(last, index, place)) return undefined;
      drawer.drawTyped(place, widgetIn(content, slot), areas);
    }
    this.cursor = indexOf(canvas.cursor);
    return areas;
  }

  private begin({ picture }: Frame<string>): void {
    canvas.clear(picture);
    canvas.bounds = SCREEN;
    canvas.clipped = undefined;
    canvas.cursor = pointAt(this.cursor);
  }

  private drawWhole(
    arrangement: Arrangement,
    heading: Heading,
    layers: readonly Layer[],
    turned: TurnedPage | undefined,
  ): Area[] {
    const { view, frame, width, keys: hints } = arrangement;
    const drawer = new LayerDrawer(view.theme, width, turned);
    this.last = { frame, drawer, heading, hints, topArea: topAreaOf(layers), keys: layers.map(keyOf) };
    canvas.cursor = undefined;
    drawTitleBar(canvas, width, view.theme, heading);
    for (const { place, widget } of layers) drawer.draw(place, widget);
    drawer.drawKeys(arrangement);
    return [SCREEN];
  }
}
