// Turns touches and the mouse into SGR mouse reports. xterm.js would report only the mouse, and stop selecting text.
import { DOUBLE_TAP_MS } from '../src/terminal/keys.ts';
import type { OfferedKey } from '../src/terminal/link.ts';
import type { Screen } from './elements.ts';
import type { Gesture } from './fingers.ts';
import { codeOf } from './keypad.ts';

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly isLowerHalf?: boolean;
}

const MOUSE_MODES: readonly unknown[] = [1000, 1002, 1003, 1006];
/** A button's code, and the letter that ends its report. */
const REPORTS = { press: [0, 'M'], drag: [32, 'M'], release: [0, 'm'] } as const;
/** A release reported here cancels the press. */
const OFF_SCREEN: Spot = { x: -1, y: -1 };
const FINGER_PX = 24;

const isSame = (one: Spot, other: Spot): boolean => one.x === other.x && one.y === other.y;

export class MouseReporter {
  /** The board has switched the mouse on, which it does not in plain mode. */
  private isReporting = false;
  private offers: readonly OfferedKey[] = [];
  private offeredAt = 0;
  /** Where and when the last tap lifted, until the board is known to have had it. */
  private unanswered: { readonly at: PointerEvent; readonly time: number } | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly send: (text: string) => void,
    private readonly ping: () => void,
  ) {
    for (const final of ['h', 'l']) {
      screen.terminal.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        const isMouse = modes.every((mode) => MOUSE_MODES.includes(mode));
        if (isMouse) this.isReporting = final === 'h';
        return isMouse;
      });
    }
  }

  /** For a new call. */
  reset(): void {
    this.isReporting = false;
    this.offers = [];
  }

  tapArrived(): void {
    this.unanswered = undefined;
  }

  offer(offers: readonly OfferedKey[]): void {
    this.offers = offers;
    this.offeredAt = performance.now();
  }

  /** The gesture for a pointer that comes down on the screen. */
  land(landing: PointerEvent): Gesture | undefined {
    const { grid, terminal } = this.screen;
    const isOnScreen = landing.target instanceof Node && grid.contains(landing.target);
    if (!isOnScreen || landing.shiftKey || this.isImpatient(landing)) return undefined;
    if (!this.isReporting) return this.inPlainMode(landing);
    if (landing.pointerType === 'mouse' && !this.isOnTile(this.cellAt(landing)))
      return this.clicking(landing);
    // This keeps the mouse events from xterm.js.
    landing.preventDefault();
    grid.setPointerCapture(landing.pointerId);
    terminal.clearSelection();
    return this.pointing(landing);
  }

  private tapped(at: PointerEvent): void {
    this.unanswered = { at, time: performance.now() };
    this.ping();
  }

  /** Whether this repeats an unanswered tap. If sent, it would reach a screen that the caller has not seen. */
  private isImpatient({ clientX, clientY }: PointerEvent): boolean {
    if (!this.unanswered) return false;
    const { at, time } = this.unanswered;
    const isAtSamePlace = Math.hypot(clientX - at.clientX, clientY - at.clientY) < FINGER_PX;
    return isAtSamePlace && performance.now() - time > DOUBLE_TAP_MS;
  }

  private pointing(landing: PointerEvent): Gesture {
    let cell = this.cellAt(landing);
    return {
      begin: () => this.report('press', cell),
      move: (to) => {
        const before = cell;
        cell = this.cellAt(to);
        if (!isSame(cell, before)) this.report('drag', cell);
      },
      lift: (at) => {
        this.report('release', cell);
        if (at === landing) this.tapped(at);
      },
      cancel: () => this.report('release', OFF_SCREEN),
    };
  }

  /** A mouse that starts on plain text may be selecting it, so it counts only if it turns out to be a click. */
  private clicking(landing: PointerEvent): Gesture {
    const cell = this.cellAt(landing);
    return {
      lift: (at) => {
        if (!isSame(cell, this.cellAt(at)) || this.screen.terminal.hasSelection()) return;
        this.report('press', cell);
        this.report('release', cell);
        this.tapped(at);
      },
    };
  }

  /** A finger scrolls, and a tap on a line or hint that the board offers presses its key. */
  private inPlainMode(landing: PointerEvent): Gesture {
    const { terminal } = this.screen;
    const { offers } = this;
    let cell = this.cellAt(landing);
    const offer = performance.now() - this.offeredAt < DOUBLE_TAP_MS ? undefined : this.offerAt(cell);
    return {
      move: (to) => {
        if (landing.pointerType !== 'mouse') terminal.scrollLines(cell.y - this.cellAt(to).y);
        cell = this.cellAt(to);
      },
      lift: (at) => {
        if (!offer || at !== landing || offers !== this.offers || terminal.hasSelection()) return;
        this.send(codeOf(offer.key));
        this.tapped(at);
      },
    };
  }

  /** Hints share a row, with `; ` between them, and a long offer wraps to the next row. */
  private offerAt({ x, y }: Spot): OfferedKey | undefined {
    const buffer = this.screen.terminal.buffer.active;
    const row = buffer.getLine(buffer.viewportY + y)?.translateToString(true) ?? '';
    const tapped = [...row.matchAll(/[^; ][^;]*/g)].findLast(({ index }) => index <= x)?.[0];
    if (tapped === undefined) return undefined;
    const matches = this.offers.filter(({ text }) => text.startsWith(tapped) || text.endsWith(` ${tapped}`));
    return new Set(matches.map(({ key }) => key)).size === 1 ? matches[0] : undefined;
  }

  private cellAt({ clientX, clientY }: PointerEvent): Spot {
    const { grid, terminal } = this.screen;
    const { left, top, width, height } = grid.getBoundingClientRect();
    const index = (part: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(part * count)));
    return {
      x: index((clientX - left) / width, terminal.cols),
      y: index((clientY - top) / height, terminal.rows),
      isLowerHalf: index((clientY - top) / height, 2 * terminal.rows) % 2 === 1,
    };
  }

  private isOnTile({ x, y }: Spot): boolean {
    const buffer = this.screen.terminal.buffer.active;
    const cell = buffer.getLine(buffer.viewportY + y)?.getCell(x);
    return !!cell && ((cell.isBgPalette() && cell.getBgColor() !== 0) || /[█▀▄▌▐]/.test(cell.getChars()));
  }

  /** Half rows are our own addition to SGR. They let the board split a blank row between two menu items. */
  private report(action: keyof typeof REPORTS, { x, y, isLowerHalf }: Spot): void {
    const [button, end] = REPORTS[action];
    if (this.isReporting) this.send(`\x1b[<${button};${x + 1};${y + (isLowerHalf ? 1.5 : 1)}${end}`);
  }
}
