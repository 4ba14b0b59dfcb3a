import { channel } from 'node:diagnostics_channel';
import { HEIGHT, NARROW_WIDTH, rowSetOf, SCREEN, WIDTH } from '../../terminal/canvas.ts';
import { isMovement, type Key } from '../../terminal/keys.ts';
import type { Typing } from '../../terminal/link.ts';
import { COLOUR } from '../../terminal/style.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { wrap } from '../../terminal/wrap.ts';
import type { Input } from '../call.ts';
import { LOBBY_THEME } from '../theme.ts';
import { arrange, fieldOf, linesOf, widgetIn } from '../ui/arrangement.ts';
import { withoutPageKeys } from '../ui/paging.ts';
import type { View, ViewSource, Width } from '../view.ts';
import { Composer, itemInView, targetsOf, type TurnedPage } from './composer.ts';
import type { Stroke } from './keyboard.ts';
import { Pointer } from './pointer.ts';
import type { WorkMeter } from './work-meter.ts';

const NOTHING_YET: View = { title: '', theme: LOBBY_THEME, keys: [], layout: { wide: [] }, content: {} };

/** Tells of text that did not fit its place. The tests listen. */
export const clippedText = channel('wordhall:clipped-text');

let paintQueue = new Set<Display>();

/**
 * The screens that fall due in one turn of the event loop are painted together, and then sent together. On a
 * busy server that keeps each step's code in the processor's cache; on a quiet one it delays nothing.
 */
function paintAll(): void {
  const displays = paintQueue;
  paintQueue = new Set();
  for (const display of displays) display.paint();
  for (const display of displays) display.send();
}

function typingFor({ question, typing = 'none' }: View): Typing {
  if (!question) return typing;
  if (!question.answer) return 'none';
  return question.answer.isSecret ? 'password' : 'text';
}

/** Puts a call's view on its terminal, as a screen or as lines, and says what keys and taps mean on it. */
export class Display {
  /** The caller's own choice. Without one, the window decides. */
  chosenWidth: Width | undefined;
  private source: ViewSource = NOTHING_YET;
  private banner: { readonly text: string; readonly until: number; isSaid: boolean } | undefined;
  private composer: Composer | undefined;
  private readonly pointer = new Pointer();
  private turned: TurnedPage | undefined;
  /** What plain mode last printed. */
  private said: { readonly note: string | undefined; readonly page: string } | undefined;
  private lastKey: Key | undefined;
  private isKeyAnswered = true;
  private acceptsSmallWindow = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly meter: WorkMeter,
    private readonly boardName: string,
    private readonly status: (width: Width) => string,
    private readonly failed: (error: Error) => void,
  ) {}

  get view(): View {
    return typeof this.source === 'function' ? this.source() : this.source;
  }

  /** Plain mode wraps its own lines, so its pages are the wide ones. */
  get width(): Width {
    if (this.terminal.isPlain) return 'wide';
    return this.chosenWidth ?? (this.terminal.columns > WIDTH ? 'wide' : 'narrow');
  }

  /** It shows whole screens, and none is waiting to be painted. */
  get isIdleScreen(): boolean {
    return !this.terminal.isPlain && !paintQueue.has(this);
  }

  show(source: ViewSource): void {
    this.source = source;
  }

  /** Shows a message until the first key after `until`. */
  announce(text: string, until: number): void {
    this.banner = { text, until, isSaid: false };
    this.refresh();
  }

  /** What a stroke means to the flow; nothing if it was meant for the display. */
  interpret(stroke: Stroke, now: number): Input | undefined {
    try {
      if ('key' in stroke) {
        const onlySentHotkeys = stroke.endsLine && !fieldOf(this.view)?.text;
        return onlySentHotkeys ? undefined : this.interpretKey(stroke.key, now);
      }
      if (!this.terminal.isPointing || this.asksAboutWindow()) return undefined;
      const input = this.pointer.interpret(stroke, () =>
        targetsOf(arrange(this.view, this.width), this.turned),
      );
      if (input?.kind === 'key') return this.interpretKey(input.key, now);
      if (input) this.dropOldBanner(now);
      return input;
    } catch (error) {
      this.failed(error as Error);
      return undefined;
    }
  }

  /** With more keys queued, a screen would be out of date before it arrived. Plain mode must miss nothing. */
  refresh(hasMoreKeys = false): void {
    if (this.terminal.isPlain) {
      this.carefully((view) => this.print(view, hasMoreKeys));
    } else if (!hasMoreKeys) {
      if (paintQueue.size === 0) setImmediate(paintAll);
      paintQueue.add(this);
    }
  }

  paint(): void {
    if (this.terminal.isPlain) return;
    const isWithinStep = !this.meter.begin();
    this.carefully((view) => this.draw(view));
    if (!isWithinStep) this.meter.end(this.terminal.unsentBytes);
  }

  send(): void {
    this.terminal.sendPainting();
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
    return isMovement(key) ? this.turnPage(key) : { kind: 'key', key };
  }

  /** Gives the key back unless it moves through a widget's pages. */
  private turnPage(key: Key): Input | undefined {
    const { view } = this;
    if (view.question?.answer) return { kind: 'key', key };
    for (const slot of Object.keys(view.content)) {
      const paging = widgetIn(view, slot)?.paging?.();
      const area = paging && arrange(view, this.width).frame.areas[slot];
      if (!paging || !area) continue;
      const { focus } = paging;
      const item = paging.move(key, itemInView(view.title, slot, focus, this.turned), area);
      if (item === undefined) continue;
      if (paging.selects && !view.question) return { kind: 'point', action: 'press', slot, index: item };
      this.turned = { title: view.title, slot, focus, item };
      return undefined;
    }
    return { kind: 'key', key };
  }

  private carefully(show: (view: View) => void): void {
    if (!this.terminal.isReady || this.source === NOTHING_YET) return;
    try {
      const { view } = this;
      if (this.turned?.title !== view.title) this.turned = undefined;
      this.terminal.wantTyping(typingFor(view));
      show(view);
    } catch (error) {
      // A timer or another call may have asked for this screen, and must not suffer for a faulty view.
      this.failed(error as Error);
    }
  }

  private columnsNeeded(): number {
    return 1 + (this.width === 'narrow' && this.view.layout.narrow ? NARROW_WIDTH : WIDTH);
  }

  private asksAboutWindow(): boolean {
    const { isPlain, columns, rows } = this.terminal;
    if (isPlain || this.acceptsSmallWindow) return false;
    return rows < HEIGHT || (columns <= WIDTH && columns < this.columnsNeeded());
  }

  private draw(view: View): void {
    const composer = (this.composer ??= new Composer());
    const { canvas } = composer;
    if (this.asksAboutWindow()) {
      this.drawWindowNotice(composer);
    } else {
      const arrangement = arrange(view, this.width);
      const { title } = view;
      const heading = { boardName: this.boardName, title, status: this.status(arrangement.width) };
      composer.draw(arrangement, heading, this.turned, this.banner?.text);
      if (canvas.clipped !== undefined)
        clippedText.publish(`${title}, ${arrangement.width}: ${canvas.clipped}`);
    }
    this.terminal.paint(canvas);
  }

  private drawWindowNotice(composer: Composer): void {
    const { columns, rows } = this.terminal;
    const { canvas } = composer;
    const notice =
      `Your window is ${columns}x${rows}, and this screen needs ${this.columnsNeeded()}x${HEIGHT}.\n\n` +
      'Enlarge it, press ! for plain mode or Esc to go back, or press any other key to go on as it is.';
    const lines = wrap(notice, Math.min(columns - 1, WIDTH)).slice(0, rows);
    composer.forget();
    canvas.clear();
    canvas.changedRows = rowSetOf(SCREEN);
    lines.forEach((line, y) => canvas.text(0, y, line, COLOUR.white, columns - 1));
  }

  /** A note is said when it appears, and again when it is the only answer to a key. */
  private print(view: View, hasMoreKeys: boolean): void {
    const { banner, said, lastKey } = this;
    const field = fieldOf(view);
    const note = view.note?.text;
    const news = banner && !banner.isSaid ? [banner.text] : [];
    if (banner) banner.isSaid = true;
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
    const isWhole = Object.keys(view.content).some((slot) => widgetIn(view, slot)?.paging?.());
    const keys = (isWhole ? withoutPageKeys(hints) : hints)
      .map(([key, meaning]) => `${key}: ${meaning}`)
      .join('; ');
    this.terminal.print({ name: view.title, lines, news, keys, field });
  }
}
