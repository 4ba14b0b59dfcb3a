import { channel } from 'node:diagnostics_channel';
import type { Clock } from '../system/clock.ts';
import { Canvas, HEIGHT, NARROW_WIDTH, WIDTH } from '../terminal/canvas.ts';
import { isMovement, type Key, type Stroke } from '../terminal/keys.ts';
import type { OfferedKey, Typing } from '../terminal/link.ts';
import { COLOUR } from '../terminal/style.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { wrap } from '../terminal/wrap.ts';
import { arrange, fieldOf, linesOf, widgetIn, widgetsOf } from './arrangement.ts';
import { COLUMNS, drawBanner, drawTitleBar, keyOfHint } from './bars.ts';
import type { Input } from './call.ts';
import { compose, itemInView, type TurnedPage } from './composer.ts';
import { Flourish, type FlourishLook } from './flourish.ts';
import { type Moment, wordsOf } from './flourish-view.ts';
import { withoutPageKeys } from './paging.ts';
import { Pointer } from './pointer.ts';
import { LOBBY_THEME } from './theme.ts';
import type { KeyHint, View, Width } from './view.ts';

const NOTHING_YET: View = { title: '', theme: LOBBY_THEME, keys: [], layout: { wide: [] }, content: {} };

/** Reports text that was cut off when drawn. The tests subscribe to it, and fail. */
export const clippedText = channel('wordhall:clipped-text');

function typingFor({ question, typing = 'none' }: View): Typing {
  if (!question) return typing;
  if (!question.answer) return 'none';
  return question.answer.isSecret ? 'password' : 'text';
}

const hintText = ([names, meaning]: KeyHint): string => `${names}: ${meaning}`;

/** What a finger can tap among plain mode's lines: the hints, and a menu's items unless a question covers them. */
function offersIn(view: View, hints: readonly KeyHint[]): OfferedKey[] {
  const items = view.question ? [] : widgetsOf(view).flatMap(({ keys = [] }) => keys);
  return [...items, ...hints].flatMap((hint) => {
    const key = keyOfHint(hint);
    return key === undefined ? [] : [{ text: hintText(hint), key }];
  });
}

/** Puts a call's view on its terminal, as a screen or as lines, and says what keys and taps mean on it. */
export class Display {
  /** The caller's own choice. Without one, the window decides. */
  chosenWidth: Width | undefined;
  /** Setting it sends nothing: `refresh` does that. */
  view: View = NOTHING_YET;
  private banner: { readonly text: string; readonly until: number; isSaid: boolean } | undefined;
  private flourish: Flourish | undefined;
  /** The moments that plain mode has yet to print. */
  private readonly unsaid: Moment[] = [];
  private readonly pointer = new Pointer();
  private turned: TurnedPage | undefined;
  /** What plain mode last printed. */
  private said: { readonly note: string | undefined; readonly page: string } | undefined;
  private lastKey: Key | undefined;
  private isQueued = false;
  private isKeyAnswered = true;
  private acceptsSmallWindow = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly meter: { measure(send: () => number | undefined): void },
    private readonly clock: Clock,
    private readonly boardName: string,
    private readonly status: (width: Width) => string,
    private readonly failed: (error: Error) => void,
  ) {}

  /** Plain mode wraps its own lines, so its pages are the wide ones. */
  get width(): Width {
    if (this.terminal.isPlain) return 'wide';
    return this.chosenWidth ?? (this.terminal.columns > WIDTH ? 'wide' : 'narrow');
  }

  /** Shows a message until the first key after `until`. */
  announce(text: string, until: number): void {
    this.banner = { text, until, isSaid: false };
    this.refresh();
  }

  /** Plays a flourish over whatever is shown next. Plain mode prints its words. */
  celebrate(moment: Moment, look: FlourishLook): void {
    this.endFlourish();
    if (this.terminal.isPlain) this.unsaid.push(moment);
    else this.flourish = new Flourish(moment, look, this.clock, () => this.paintNow());
  }

  endFlourish(): void {
    this.flourish?.stop();
    this.flourish = undefined;
  }

  /** Turns a key or a mouse report into input for the flow. `undefined` if the display has handled it. */
  interpret(stroke: Stroke, now: number): Input | undefined {
    // A key uncovers the screen at once, and then does what it always does.
    if (this.flourish?.look.isLarge && ('key' in stroke || stroke.action === 'press')) this.endFlourish();
    try {
      if ('key' in stroke) {
        const onlySentHotkeys = stroke.endsLine && !fieldOf(this.view)?.text;
        return onlySentHotkeys ? undefined : this.interpretKey(stroke.key, now);
      }
      if (!this.terminal.isPointing || this.asksAboutWindow()) return undefined;
      const { targets } = compose(arrange(this.view, this.width), this.turnedIn(this.view));
      // While strokes are queued, screens change without being sent.
      this.pointer.see(this.view, this.clock.elapsed());
      const input = this.pointer.interpret(stroke, targets, now);
      if (input?.kind === 'key') return this.interpretKey(input.key, now);
      if (input) this.dropOldBanner(now);
      return input;
    } catch (error) {
      this.failed(error as Error);
      return undefined;
    }
  }

  /**
   * Sends the view. A screen is skipped while more keys are queued, since it would be out of date before it
   * arrived. Plain mode prints everything, because a screen reader must miss nothing.
   */
  refresh(hasMoreKeys = false): void {
    if (this.terminal.isPlain) this.send((view) => this.print(view, hasMoreKeys));
    else if (!hasMoreKeys) this.paintSoon();
  }

  /** One painting serves all the changes made in this turn of the event loop. */
  private paintSoon(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    setImmediate(() => {
      this.isQueued = false;
      this.paintNow();
    });
  }

  private paintNow(): void {
    if (!this.terminal.isPlain) this.send((view) => this.draw(view));
  }

  private dropOldBanner(now: number): void {
    if (this.banner && now >= this.banner.until) this.banner = undefined;
  }

  private interpretKey(key: Key, now: number): Input | undefined {
    this.lastKey = key;
    this.isKeyAnswered = false;
    this.dropOldBanner(now);
    if (key === 'redraw') {
      this.terminal.forget();
      return undefined;
    }
    if (key !== 'escape' && this.asksAboutWindow()) {
      if (key === '!') this.terminal.choosePlain(true);
      else this.acceptsSmallWindow = true;
      return undefined;
    }
    return isMovement(key) || (key === 'enter' && !this.view.question)
      ? this.turnPage(key)
      : { kind: 'key', key };
  }

  /** Turns a widget's page if the key does that. Any other key is returned as input. */
  private turnPage(key: Key): Input | undefined {
    const { view } = this;
    if (view.question?.answer) return { kind: 'key', key };
    for (const slot of Object.keys(view.content)) {
      const paging = widgetIn(view.content, slot)?.paging;
      const area = paging && arrange(view, this.width).frame.areas[slot];
      if (!paging || !area) continue;
      const { focus } = paging;
      const item = paging.move(key, itemInView(slot, focus, this.turnedIn(view)), area);
      if (item === undefined) continue;
      if (paging.selects && !view.question) return { kind: 'point', action: 'tap', slot, index: item };
      this.turned = { title: view.title, slot, focus, item };
      return undefined;
    }
    return { kind: 'key', key };
  }

  private turnedIn({ title }: View): TurnedPage | undefined {
    return this.turned?.title === title ? this.turned : undefined;
  }

  /** `write` sends the view, and may return the bytes that it took. The work is charged to this call. */
  private send(write: (view: View) => number | undefined): void {
    const { view } = this;
    if (!this.terminal.isReady || view === NOTHING_YET) return;
    try {
      this.turned = this.turnedIn(view);
      this.pointer.see(view, this.clock.elapsed());
      const answer = view.question?.answer;
      this.terminal.wantTyping(typingFor(view), answer && { text: answer.shown, autofill: answer.autofill });
      this.meter.measure(() => write(view));
    } catch (error) {
      // A timer or another call may have triggered this send, so a faulty view must not throw into it.
      this.failed(error as Error);
    }
  }

  private columnsNeeded(): number {
    return 1 + (this.width === 'narrow' && this.view.layout.narrow ? NARROW_WIDTH : WIDTH);
  }

  private isWindowTooSmall(): boolean {
    const { columns, rows } = this.terminal;
    return rows < HEIGHT || (columns <= WIDTH && columns < this.columnsNeeded());
  }

  private asksAboutWindow(): boolean {
    return !this.terminal.isPlain && !this.acceptsSmallWindow && this.isWindowTooSmall();
  }

  /** Returns how many bytes were sent. */
  private draw(view: View): number {
    if (this.asksAboutWindow()) return this.drawWindowNotice();
    if (this.acceptsSmallWindow && !this.isWindowTooSmall()) {
      // Text that did not fit has wrapped, so the terminal no longer shows what was last sent.
      this.acceptsSmallWindow = false;
      this.terminal.forget();
    }
    const arrangement = arrange(view, this.width);
    const { width } = arrangement;
    const { canvas } = compose(arrangement, this.turned);
    const { title, theme } = view;
    drawTitleBar(canvas, width, theme, { boardName: this.boardName, title, status: this.status(width) });
    if (this.flourish?.hasOutlived(title)) this.endFlourish();
    this.flourish?.draw(canvas, COLUMNS[width], this.terminal.charset);
    if (this.banner) drawBanner(canvas, width, this.banner.text);
    if (canvas.clipped !== undefined) clippedText.publish(`${title}, ${width}: ${canvas.clipped}`);
    return this.terminal.paint(canvas);
  }

  private drawWindowNotice(): number {
    const { columns, rows } = this.terminal;
    const notice =
      `Your window is ${columns}x${rows}, and this screen needs ${this.columnsNeeded()}x${HEIGHT}.\n\n` +
      'Enlarge it, press ! for plain mode or Esc to go back, or press any other key to go on as it is.';
    const lines = wrap(notice, Math.min(columns - 1, WIDTH)).slice(0, rows);
    const canvas = new Canvas();
    lines.forEach((line, y) => canvas.text(0, y, line, COLOUR.white, columns - 1));
    return this.terminal.paint(canvas);
  }

  /** Prints the view in plain mode. A note is printed when it appears, and again if a key changes nothing else. */
  private print(view: View, hasMoreKeys: boolean): undefined {
    const { banner, said, lastKey } = this;
    const field = fieldOf(view);
    const note = view.note?.text;
    const news = banner && !banner.isSaid ? [banner.text] : [];
    if (banner) banner.isSaid = true;
    // A moment is not printed if the note already has its headline.
    for (const moment of this.unsaid.splice(0))
      if (!note?.includes(`${moment.headline}!`)) news.push(wordsOf(moment));
    if (note !== undefined && note !== said?.note) news.push(note);
    const wantsAnswer = !this.isKeyAnswered && (!field || lastKey === 'enter');
    this.isKeyAnswered = true;
    this.said = { note, page: said?.page ?? '' };
    const isTyping = field && lastKey !== 'enter' && (field.text || lastKey === 'backspace');
    if (isTyping && news.length === 0 && (this.terminal.echo(field) || hasMoreKeys)) return;

    const lines = linesOf(view);
    const page = lines.join('\n');
    if (note !== undefined && news.length === 0 && wantsAnswer && page === said?.page) news.push(note);
    this.said = { note, page };
    const hints = (view.question ?? view).keys;
    // A widget whose pages the engine turns gives plain mode all its lines at once.
    const isWhole = Object.keys(view.content).some((slot) => widgetIn(view.content, slot)?.paging);
    const keys = (isWhole ? withoutPageKeys(hints) : hints).map(hintText).join('; ');
    this.terminal.offerKeys(offersIn(view, hints));
    this.terminal.print({ name: view.title, lines, news, keys, field });
  }
}
