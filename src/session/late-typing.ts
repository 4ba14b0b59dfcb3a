import { type Clock, SECOND } from '../system/clock.ts';
import { hotkey, isLetter, type Stroke } from '../terminal/keys.ts';
import type { Interruption } from '../ui/call.ts';

type KeyStroke = Extract<Stroke, { key: unknown }>;

/** A key that comes this soon was pressed before its caller could read the new screen. */
const REACTION_MS = 700;
/** The longest pause within a word. */
const WORD_PAUSE_MS = 3 * SECOND;
/** How long an early letter waits to show whether it is a hotkey or the start of a word, typed slowly on a phone. */
const HOLD_MS = 600;
/** Swallowed keys bypass the rate limit on keys, so they have a limit of their own. */
const MOST_SWALLOWED = 200;

/** Swallows the keys that were meant for a game, after the game has made way for a result or a question. */
export class LateTyping {
  private isOver = false;
  private isMidWord: boolean;
  private lastAt: number;
  private swallowed = 0;
  private held: { readonly stroke: Stroke; readonly timer: NodeJS.Timeout } | undefined;

  /** `sendsLines`: the caller's words arrive whole, and however late. `release` is given a key that was held back. */
  constructor(
    private readonly clock: Clock,
    private readonly interruption: Interruption,
    private readonly sendsLines: boolean,
    private readonly release: (stroke: Stroke) => void,
  ) {
    this.isMidWord = interruption.isMidWord ?? false;
    this.lastAt = clock.elapsed();
  }

  /** True if the stroke is swallowed or held back. After the first that is not, none is. */
  takes(stroke: Stroke): boolean {
    // A tap is aimed at what is on the screen.
    if (this.isOver || !('key' in stroke)) return false;
    const isTaken = ++this.swallowed <= MOST_SWALLOWED && this.isLate(stroke);
    if (!isTaken) this.finish();
    return isTaken;
  }

  private isLate(stroke: KeyStroke): boolean {
    const { key } = stroke;
    const { lastKey, onlyRepeats } = this.interruption;
    const pause = this.clock.elapsed() - this.lastAt;
    const isEarly = pause < REACTION_MS;
    const isRepeat = lastKey !== undefined && hotkey(key) === hotkey(lastKey);
    if (onlyRepeats) return isEarly && isRepeat;

    if (this.held) {
      // A line client's Enter only sent the hotkey.
      if (stroke.endsLine || !isLetter(key)) return false;
      clearTimeout(this.held.timer);
      this.held = undefined;
      return this.continueWord(stroke);
    }
    if (this.isMidWord) {
      const isTyping = isLetter(key) || key === 'backspace' || key === 'enter';
      return isTyping && pause < WORD_PAUSE_MS && this.continueWord(stroke);
    }
    if (key === 'enter' || isRepeat) return isEarly;
    const mayBeWord = isEarly || (this.sendsLines && lastKey === undefined);
    if (!isLetter(key) || !mayBeWord) return false;
    // A real timer and not the hall's clock, since it measures the network, as the wait after an Esc does.
    this.held = { stroke, timer: setTimeout(() => this.finish(), HOLD_MS) };
    return true;
  }

  private continueWord({ key }: KeyStroke): true {
    this.isMidWord = key !== 'enter';
    this.lastAt = this.clock.elapsed();
    return true;
  }

  private finish(): void {
    const { held } = this;
    this.isOver = true;
    this.held = undefined;
    clearTimeout(held?.timer);
    if (held) this.release(held.stroke);
  }
}
