import { createRequire } from 'node:module';
import type { Widgets } from 'blessed';
import { type Area, Canvas, HEIGHT, WIDTH } from './canvas.ts';
import { BOLD, COLOUR, on, type Style } from './style.ts';

/** A number of cells, `center`, or a share of the parent such as `50%-2`. */
type Measure = number | string;

/** A box to lay out. Its label and text are ours: blessed obeys codes in them, so never a caller's. */
export interface Box<Name extends string> {
  /** The name under which the frame gives the area inside the box. */
  readonly name?: Name;
  readonly left?: Measure;
  readonly right?: Measure;
  readonly top?: Measure;
  readonly bottom?: Measure;
  readonly width?: Measure;
  readonly height?: Measure;
  readonly border?: Style;
  /** Blank columns inside the left and right edges. */
  readonly padding?: number;
  /** Set into the top border. */
  readonly label?: string;
  readonly text?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Of the label and the text. */
  readonly style?: Style;
  readonly children?: readonly Box<Name>[];
}

/** Where a named box came to stand. */
export interface Place<Name extends string = string> {
  readonly name: Name;
  /** Inside the border and the padding. */
  readonly area: Area;
  /** Inside the border. */
  readonly inside: Area;
  /** With the border. */
  readonly outline: Area;
}

/** The fixed parts of a screen, painted once, and the places for its live text. */
export interface Frame<Name extends string> {
  readonly picture: Canvas;
  readonly areas: Readonly<Record<Name, Area>>;
  /** In the order described. */
  readonly places: readonly Place<Name>[];
}

interface Blessed {
  readonly screen: Widgets.Screen & { readonly lines: readonly (readonly [number, string])[][] };
  readonly Box: new (options: object) => Widgets.BoxElement;
}

const PROCESS_EVENTS = ['exit', 'uncaughtException', 'SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGWINCH'];
const UNSET_COLOUR = 0x1ff;
/** What a top border becomes where it meets the side of a box above. */
const JOINTS: Readonly<Record<string, string>> = { '┌': '├', '┐': '┤', '─': '┴' };
const MOST_FRAMES = 500;

/** A blessed Screen installs signal handlers. This runs `action` and removes any that it added. */
function withoutSideEffects<Result>(action: () => Result): Result {
  const emitter: NodeJS.EventEmitter = process;
  const ours = new Set(PROCESS_EVENTS.flatMap((event) => emitter.listeners(event)));
  try {
    return action();
  } finally {
    for (const event of PROCESS_EVENTS) {
      const added = emitter.listeners(event).filter((listener) => !ours.has(listener));
      for (const listener of added) emitter.off(event, listener as () => void);
    }
  }
}

const nothing = (): void => undefined;

/** In place of blessed's Program, which would compile a terminfo entry, and run tmux or cls, for no terminal. */
function noTerminal(): object {
  const tput = { unicode: true };
  return {
    cols: WIDTH,
    rows: HEIGHT,
    isAlt: true,
    options: {},
    tput,
    setupTput: nothing,
    on: nothing,
    clear: nothing,
  };
}

function startBlessed(): Blessed {
  // blessed's main module would load thirty more widgets, which would slow a door's start.
  const load = createRequire(import.meta.url);
  const Screen = load('blessed/lib/widgets/screen.js') as new (options: object) => Blessed['screen'];
  const screen = withoutSideEffects(() => new Screen({ program: noTerminal() }));
  screen.alloc();
  // Only its cells are wanted, never its escape codes.
  screen.draw = nothing;
  return { screen, Box: load('blessed/lib/widgets/box.js') as Blessed['Box'] };
}

let blessed: Blessed | undefined;

function toBlessed(style: Style = COLOUR.grey): object {
  return { fg: style & 7, bg: style >> 4, bold: (style & BOLD) !== 0 };
}

function fromBlessed(attribute: number): Style {
  const text = (attribute >> 9) & UNSET_COLOUR;
  const background = attribute & UNSET_COLOUR;
  const bold = (attribute >> 18) & 1 ? BOLD : 0;
  return on(
    (text === UNSET_COLOUR ? COLOUR.grey : text) | bold,
    background === UNSET_COLOUR ? 0 : background,
  );
}

function inset({ left, top, width, height }: Area, columns: number, rows: number): Area {
  return { left: left + columns, top: top + rows, width: width - 2 * columns, height: height - 2 * rows };
}

function build<Name extends string>(
  tools: Blessed,
  parent: Widgets.Node,
  box: Box<Name>,
  places: Place<Name>[],
): Widgets.BoxElement {
  const { name, border, padding = 0, label, text, style, children = [], ...placement } = box;
  const element = new tools.Box({
    ...placement,
    screen: tools.screen,
    parent,
    content: text,
    padding: { left: padding, right: padding },
    border: border === undefined ? undefined : 'line',
    style: { ...toBlessed(style), border: toBlessed(border), label: toBlessed(style) },
    label: label === undefined ? undefined : ` ${label} `,
  });
  if (name !== undefined) {
    const outline = {
      left: Number(element.aleft),
      top: Number(element.atop),
      width: Number(element.width),
      height: Number(element.height),
    };
    const edge = border === undefined ? 0 : 1;
    places.push({
      name,
      outline,
      inside: inset(outline, edge, edge),
      area: inset(outline, edge + padding, edge),
    });
  }
  for (const child of children) build(tools, element, child, places);
  return element;
}

/** Where boxes share a border, blessed draws one over the other. */
function joined(character: string, above: string | undefined, before: string | undefined): string {
  if (above === '│') return JOINTS[character] ?? character;
  return character === '┌' && before === '─' ? '┬' : character;
}

/** Has blessed lay out and paint boxes on the one off-screen Screen. It is slow: keep the result. */
export function layOut<Name extends string = never>(boxes: readonly Box<Name>[]): Frame<Name> {
  const tools = (blessed ??= startBlessed());
  const places: Place<Name>[] = [];
  const root = build(tools, tools.screen, { width: WIDTH, height: HEIGHT, children: boxes }, places);
  tools.screen.render();

  const picture = new Canvas();
  const { lines } = tools.screen;
  lines.forEach((line, y) => {
    line.forEach(([attribute, character], x) => {
      picture.text(x, y, joined(character, lines[y - 1]?.[x]?.[1], line[x - 1]?.[1]), fromBlessed(attribute));
    });
  });
  root.destroy();
  const areas = Object.fromEntries(places.map(({ name, area }) => [name, area])) as Record<Name, Area>;
  return { picture, areas, places };
}

const frames = new Map<string, Frame<string>>();

/** `layOut`, remembered: blessed takes a millisecond over a frame, and the same few frames are drawn for every key. */
export function layOutOnce<Name extends string = never>(boxes: readonly Box<Name>[]): Frame<Name> {
  const description = JSON.stringify(boxes);
  if (frames.size >= MOST_FRAMES) frames.clear();
  const frame = frames.get(description) ?? layOut<string>(boxes);
  frames.set(description, frame);
  return frame as Frame<Name>;
}
