import type { Cancel, Clock } from '../system/clock.ts';
import type { Canvas } from '../terminal/canvas.ts';
import type { Charset } from '../terminal/charset.ts';
import { drawFanfare, drawRibbon, FRAMES, type Moment, STILL_FRAME } from './flourish-view.ts';

const FRAME_MS = 70;

export interface FlourishLook {
  /** Covers the middle of the screen, and not just the title bar. */
  readonly isLarge: boolean;
  readonly moves: boolean;
}

/** A short animation that celebrates a moment. It starts when first drawn, and sets a timer for each frame. */
export class Flourish {
  private startedAt: number | undefined;
  private title: string | undefined;
  private cancelTimer: Cancel | undefined;

  constructor(
    readonly moment: Moment,
    readonly look: FlourishLook,
    private readonly clock: Clock,
    private readonly redraw: () => void,
  ) {}

  /** A ribbon hides the title, so it must not stay on when the caller goes to another screen. */
  hasOutlived(title: string): boolean {
    this.title ??= title;
    return !this.look.isLarge && title !== this.title;
  }

  /** Draws the frame that is due, if any is. Frames that a slow line has missed are skipped. */
  draw(canvas: Canvas, columns: number, charset: Charset): void {
    const { clock, look, moment } = this;
    const age = clock.elapsed() - (this.startedAt ??= clock.elapsed());
    const frame = Math.floor(age / FRAME_MS);
    if (frame >= FRAMES) return;
    (look.isLarge ? drawFanfare : drawRibbon)(
      canvas,
      columns,
      moment,
      look.moves ? frame : STILL_FRAME,
      charset,
    );
    this.stop();
    this.cancelTimer = clock.after((look.moves ? frame + 1 : FRAMES) * FRAME_MS - age, this.redraw);
  }

  stop(): void {
    this.cancelTimer?.();
  }
}
