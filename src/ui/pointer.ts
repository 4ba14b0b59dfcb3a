import { type Area, contains, type Point } from '../terminal/canvas.ts';
import type { PointReport } from '../terminal/keys.ts';
import type { Input } from './call.ts';
import type { MarkedTarget } from './composer.ts';

/** Within the diamond that fills an area. A drag passes the corners by, so that it can run diagonally. */
function isWellInside({ left, top, width, height }: Area, { x, y }: Point): boolean {
  const across = Math.abs(x + 0.5 - left - width / 2) / (width / 2);
  const down = Math.abs(y + 0.5 - top - height / 2) / (height / 2);
  return across + down <= 1;
}

/** Turns one caller's mouse reports into keys and items. */
export class Pointer {
  /** The item that was last pressed or entered, until the release. */
  private held: { readonly slot: string; readonly index: number } | undefined;

  interpret(report: PointReport, targets: readonly MarkedTarget[]): Input | undefined {
    const { held } = this;
    const { action } = report;
    if (action !== 'drag') this.held = undefined;
    if (action === 'release') return held && { kind: 'point', action, ...held };
    if (action === 'drag' && !held) return undefined;

    const hit = targets.findLast(({ area }) => contains(area, report));
    if (!hit) return undefined;
    const { slot, target, area } = hit;
    if (typeof target !== 'number') return action === 'press' ? { kind: 'key', key: target } : undefined;
    const entersAnother = slot === held?.slot && target !== held.index && isWellInside(area, report);
    if (action === 'drag' && !entersAnother) return undefined;
    this.held = { slot, index: target };
    return { kind: 'point', action, ...this.held };
  }
}
