import { type Area, contains, type Point } from '../terminal/canvas.ts';
import { DOUBLE_TAP_MS, type PointReport } from '../terminal/keys.ts';
import type { Input } from './call.ts';
import type { MarkedTarget } from './composer.ts';
import type { View } from './view.ts';

/** Whether a point is in the diamond that fits an area. Drags ignore corners, so that they can run diagonally. */
function isWellInside({ left, top, width, height }: Area, { x, y }: Point): boolean {
  const across = Math.abs(x + 0.5 - left - width / 2) / (width / 2);
  const down = Math.abs(Math.floor(y) + 0.5 - top - height / 2) / (height / 2);
  return across + down <= 1;
}

/** Identifies a screen for taps. A change to a clock or a typed word does not make it a new screen. */
function screenName({ title, question, keys }: View): string {
  return JSON.stringify([title, question?.text, keys]);
}

/**
 * Turns one caller's mouse reports into taps and drags. A tap acts when it lifts, and only on the target and the
 * screen that it landed on. A release off the screen cancels the press: the browser's page sends one for a pinch.
 */
export class Pointer {
  private screen = { name: '', since: 0 };
  /** The target that was pressed, or that a drag last entered. */
  private held: (MarkedTarget & { readonly isEarly?: boolean; readonly isDragging?: boolean }) | undefined;

  /** Notes which screen the caller is being shown. */
  see(view: View, now: number): void {
    const name = screenName(view);
    if (name === this.screen.name) return;
    this.screen = { name, since: now };
    this.held = undefined;
  }

  /** `time` is when the report arrived. */
  interpret(report: PointReport, targets: readonly MarkedTarget[], time: number): Input | undefined {
    const hit = targets.findLast(({ area }) => contains(area, report));
    if (report.action === 'drag') return hit && isWellInside(hit.area, report) ? this.enter(hit) : undefined;
    if (report.action === 'release') return this.release(hit, report.x < 0);
    // A tap that comes this soon was aimed at the screen before, though a drag may begin at once.
    this.held = hit && { ...hit, isEarly: time - this.screen.since < DOUBLE_TAP_MS };
    return undefined;
  }

  private enter(hit: MarkedTarget): Input | undefined {
    const { held } = this;
    const { slot, target: index } = hit;
    if (slot !== held?.slot || index === held.target) return undefined;
    if (typeof index !== 'number' || typeof held.target !== 'number') return undefined;
    this.held = { ...hit, isDragging: true };
    return { kind: 'point', action: 'drag', slot, index, from: held.isDragging ? undefined : held.target };
  }

  private release(hit: MarkedTarget | undefined, isTakenBack: boolean): Input | undefined {
    const { held } = this;
    this.held = undefined;
    if (!held || held.isEarly || isTakenBack) return undefined;
    const { slot, target, isDragging } = held;
    if (!isDragging && (hit?.slot !== slot || hit.target !== target)) return undefined;
    if (typeof target !== 'number') return { kind: 'key', key: target };
    return { kind: 'point', action: isDragging ? 'release' : 'tap', slot, index: target };
  }
}
