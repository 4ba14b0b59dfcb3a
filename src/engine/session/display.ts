import { Canvas, HEIGHT, WIDTH } from '../../terminal/canvas.ts';
import type { Key } from '../../terminal/keys.ts';
import { COLOUR } from '../../terminal/style.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { wrap } from '../../terminal/wrap.ts';
import { LOBBY_THEME } from '../theme.ts';
import { drawNote } from '../ui/note.ts';
import { type Note, remark, type View, type ViewSource } from '../view.ts';
import { drawBanner, drawBars } from './bars.ts';
import { type Paintable, paintSoon } from './rounds.ts';
import { Stage } from './stage.ts';

const NOTHING_YET: View = { title: '', theme: LOBBY_THEME, keys: [], draw: () => undefined, lines: () => [] };

/** Every call draws here in its turn, so that a key allocates no canvas. */
const scratch = new Canvas();

/** Puts a call's view on its terminal, as a screen or as lines, with the hall's bars and messages. */
export class Display implements Paintable {
  private source: ViewSource = NOTHING_YET;
  private banner: { readonly note: Note; readonly until: number } | undefined;
  private stage: Stage | undefined;
  private said: readonly Note[] = [];
  private lastKey: Key | undefined;
  private acceptsSmallWindow = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly boardName: string,
    private readonly status: () => string,
    private readonly failed: (error: Error) => void,
  ) {}

  get view(): View {
    return typeof this.source === 'function' ? this.source() : this.source;
  }

  show(source: ViewSource): void {
    this.source = source;
  }

  /** Shows a message until the first key after `until`. */
  announce(text: string, until: number): void {
    this.banner = { note: remark(text), until };
    this.refresh();
  }

  /** Hears of each key before the flow does. True if the key was meant for the display. */
  intercepts(key: Key, now: number): boolean {
    this.lastKey = key;
    if (this.banner && now >= this.banner.until) this.banner = undefined;
    if (key === 'redraw') {
      this.terminal.forget();
      return true;
    }
    if (!this.asksAboutWindow) return false;
    if (key === '!') this.terminal.choosePlain(true);
    else this.acceptsSmallWindow = true;
    return true;
  }

  /** With more keys queued, a screen would be out of date before it arrived. Plain mode must miss nothing. */
  refresh(hasMoreKeys = false): void {
    if (this.terminal.isPlain) this.carefully(() => this.print(hasMoreKeys));
    else if (!hasMoreKeys) paintSoon(this);
  }

  paint(): void {
    if (!this.terminal.isPlain) this.carefully(() => this.terminal.paint(this.draw()));
  }

  send(): void {
    this.terminal.sendPainting();
  }

  private carefully(show: () => void): void {
    if (!this.terminal.isReady || this.source === NOTHING_YET) return;
    try {
      show();
    } catch (error) {
      // A timer or another call may have asked for this screen, and must not suffer for a faulty view.
      this.failed(error as Error);
    }
  }

  private get asksAboutWindow(): boolean {
    return this.terminal.isTooSmall && !this.acceptsSmallWindow;
  }

  private draw(): Canvas {
    if (this.asksAboutWindow) this.drawWindowNotice();
    else this.drawView();
    return scratch;
  }

  private drawView(): void {
    const { view } = this;
    const status = this.status();
    const { scenery } = view;
    if (scenery) scratch.clear((this.stage ??= new Stage(this.boardName)).pictureOf(view, scenery, status));
    else scratch.clear();
    view.draw(scratch);
    if (view.note) drawNote(scratch, view.note, view.noteArea);
    if (!scenery) drawBars(scratch, view, this.boardName, status);
    if (this.banner) drawBanner(scratch, this.banner.note.text);
  }

  private drawWindowNotice(): void {
    const { columns, rows } = this.terminal;
    const notice =
      `Your window is ${columns}x${rows}, and the screens need ${WIDTH + 1}x${HEIGHT}.\n\n` +
      'Enlarge it, press ! for plain mode, or press any other key to go on as it is.';
    const lines = wrap(notice, Math.min(columns - 1, WIDTH)).slice(0, rows);
    scratch.clear();
    lines.forEach((line, y) => scratch.text(0, y, line, COLOUR.white, columns - 1));
  }

  private print(hasMoreKeys: boolean): void {
    const { view } = this;
    const notes = [this.banner?.note, view.note].filter((note) => note !== undefined);
    const news = notes.filter((note) => !this.said.includes(note)).map((note) => note.text);
    const isTyping =
      view.field && this.lastKey !== 'enter' && (view.field.text || this.lastKey === 'backspace');
    if (isTyping && news.length === 0 && (this.terminal.echo(view.field) || hasMoreKeys)) return;

    this.said = notes;
    const keys = view.keys.map(([key, meaning]) => `${key}: ${meaning}`).join('; ');
    this.terminal.print({ name: view.title, lines: view.lines(), news, keys, field: view.field });
  }
}
