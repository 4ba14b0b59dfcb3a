import { BLANK, Canvas, glyphIn, HEIGHT, WIDTH } from './canvas.ts';
import { type Charset, charsetOfProbe, charsetOfType, charsetsWithin, encode } from './charset.ts';
import { KeyDecoder, type KeyListener } from './key-decoder.ts';
import type { Key, Paste, PointReport, Stroke } from './keys.ts';
import { closeWhenRead } from './last-words.ts';
import type { ByteString, Link, LinkListener, OfferedKey, TypedLine, Typing } from './link.ts';
import {
  ASK_CHARSET,
  BRACKETED_PASTE_OFF,
  BRACKETED_PASTE_ON,
  CLEAR_FOR_LINES,
  Painter,
  POINTING_OFF,
  POINTING_ON,
  RESTORE,
} from './painter.ts';
import { fromPetscii, PETSCII_COLUMNS, PETSCII_START, toPetscii } from './petscii.ts';
import { type Field, type PlainPage, type Paper, Printer } from './printer.ts';
import { wrap } from './wrap.ts';

/** How long a lone Esc waits for the rest of an arrow key. */
const ESCAPE_MS = 100;
/** It waits longer in a line of text, which an arrow mistaken for Esc would throw away. */
const ESCAPE_IN_TEXT_MS = 300;
/** How long the first screen waits for an answer to the charset probe. Then its text is sent without the art. */
const TEXT_WAIT_MS = 100;
/** How long the art waits for that answer. In the wrong charset it would have to be sent again. */
const ART_WAIT_MS = 700;
const NARROWEST_LINE = 20;
/** A packet that has a line of text and the start of another, and no editing keys, was probably pasted. */
const LIKE_A_PASTE = /^[^\0-\x1f]{2,}[\r\n][\r\n\0]*[^\0-\x1f]{2,}[^\x1b\x08\x7f]*$/;
/** GNU screen erases in the terminal's own background colour, unless its type says that it has `bce`. */
const ERASES_IN_OWN_COLOUR = /^screen(?!.*bce)/i;

export interface TerminalListener {
  stroke(stroke: Stroke): void;
  /** The screen should be shown again. */
  stale(): void;
  resize(): void;
  hangUp(): void;
}

export interface TerminalOptions {
  readonly charset?: Charset | undefined;
  readonly plain?: boolean | undefined;
}

/** A screen with blanks for the glyphs that differ between charsets. */
function withoutArt(canvas: Canvas): Canvas {
  const text = new Canvas(canvas.height);
  text.cells.set(canvas.cells.map((value) => (glyphIn(value) < 0x80 ? value : BLANK)));
  text.cursor = canvas.cursor;
  return text;
}

/** One caller's terminal: keys in, screens out, and what is known about its charset and size. */
export class Terminal implements LinkListener, KeyListener {
  columns = WIDTH + 1;
  rows = HEIGHT;
  /** The charsets that this way in can carry. */
  readonly charsets: readonly Charset[];
  private readonly decoder = new KeyDecoder(this);
  private readonly painter = new Painter();
  private printer: Printer | undefined;
  private chosen: Charset | undefined;
  private measured: Charset | undefined;
  private named: Charset = 'ascii';
  private isProbing = false;
  /** What is not sent until the terminal has answered the charset probe. */
  private heldBack: 'everything' | 'art' | undefined;
  private answerTimer: NodeJS.Timeout | undefined;
  private escapeTimer: NodeJS.Timeout | undefined;
  private isMidLine = false;
  private hasPainted = false;
  private isLineTerminal = false;
  private type = '';
  private typing: Typing = 'none';
  /** The paste that the packet being read belongs to, by the terminal's marks or by its looks. */
  private paste: Paste | undefined;
  private wantsPointing = false;
  /** What the terminal was last asked to do. Undefined if it may have forgotten. */
  private reportsMouse: boolean | undefined = false;
  private bracketsPastes: boolean | undefined = false;

  constructor(
    private readonly link: Link,
    private readonly listener: TerminalListener,
    options: TerminalOptions,
  ) {
    this.measured = options.charset;
    this.charsets = charsetsWithin(options.charset);
    if (options.plain) this.printer = new Printer();
  }

  start(): void {
    // First, because a terminal that is already known to be dumb must not be probed.
    this.link.listen(this);
    if (this.measured || this.printer) return;
    this.isProbing = true;
    this.link.write(ASK_CHARSET);
    if (this.named !== 'ascii') return;
    this.heldBack = 'everything';
    this.answerTimer = setTimeout(() => this.releaseText(), TEXT_WAIT_MS);
  }

  get charset(): Charset {
    return this.isPetscii ? 'ascii' : (this.chosen ?? this.measured ?? this.named);
  }

  /** A Commodore 64 knows no ANSI, so it has only plain mode. */
  get isPetscii(): boolean {
    return this.type.startsWith('petscii');
  }

  get isPlain(): boolean {
    return this.printer !== undefined;
  }

  get isPointing(): boolean {
    return this.wantsPointing && !this.printer;
  }

  /** Whether a screen sent now would be of use. `stale` is called when it would be again. */
  get isReady(): boolean {
    return this.heldBack !== 'everything' && !this.link.congested;
  }

  /** The caller's own choice, or `undefined` to go by what was detected. */
  chooseCharset(charset: Charset | undefined): void {
    this.chosen = charset;
  }

  /** Takes effect with the next screen. */
  choosePointing(pointing: boolean): void {
    this.wantsPointing = pointing;
  }

  wantTyping(typing: Typing, line: TypedLine | undefined): void {
    this.typing = typing;
    this.link.wantTyping?.(typing, line);
  }

  offerKeys(offers: readonly OfferedKey[]): void {
    this.link.offerKeys?.(offers);
  }

  choosePlain(plain: boolean): void {
    if (plain === this.isPlain || this.isPetscii) return;
    this.printer = plain ? new Printer() : undefined;
    this.painter.forget();
    if (plain) this.send(this.modeCodes(false) + CLEAR_FOR_LINES);
  }

  /** Makes the next screen a whole one. */
  forget(): void {
    this.painter.forget();
    this.printer?.forget();
    // A page that was reloaded in mid-call has lost its mouse mode, so that is sent again.
    this.reportsMouse &&= undefined;
    this.bracketsPastes &&= undefined;
  }

  /** Sends what differs between this screen and the last, and returns how many bytes that took. */
  paint(canvas: Canvas): number {
    const shown = this.heldBack === 'art' ? withoutArt(canvas) : canvas;
    this.hasPainted = true;
    const window = { columns: Math.min(this.columns, WIDTH + 1), rows: Math.min(this.rows, HEIGHT) };
    this.painter.filled = ERASES_IN_OWN_COLOUR.test(this.type) ? window : undefined;
    const bytes = this.modeCodes(true) + this.painter.paint(shown, this.charset);
    this.send(bytes);
    return bytes.length;
  }

  print(page: PlainPage): void {
    this.send(this.printer?.print(page, this.paper));
  }

  ring(): void {
    this.send('\x07');
  }

  /** Shows typing in plain mode. False if there is none to show. */
  echo(field: Field | undefined): boolean {
    const typing = this.printer?.echo(field, this.paper);
    this.send(typing);
    return typing !== undefined;
  }

  /** Gives back the colour and the cursor, says any last words, and ends the link. */
  close(farewell?: string, holdsLastWords = false): void {
    clearTimeout(this.answerTimer);
    clearTimeout(this.escapeTimer);
    if (!this.printer) this.send(this.modeCodes(false) + RESTORE);
    const lastWords = farewell === undefined ? [] : wrap(farewell, this.paper.columns - 1);
    const lines = [...(this.printer ? [''] : []), ...lastWords];
    this.send(lines.map((line) => `${encode(line, this.charset)}\r\n`).join(''));
    if (holdsLastWords && farewell !== undefined) void closeWhenRead(this.link);
    else this.link.close();
  }

  data(bytes: Uint8Array): void {
    const { decoder } = this;
    const sendsLines = this.link.echoesLocally || this.isLineTerminal;
    clearTimeout(this.escapeTimer);
    this.isMidLine = false;
    const isLikePaste = !sendsLines && LIKE_A_PASTE.test(Buffer.from(bytes).toString('latin1'));
    this.paste = isLikePaste ? { isCertain: false } : undefined;
    decoder.readsCp437 = this.charset === 'cp437';
    decoder.hasAltKey = !sendsLines;
    decoder.feed(this.isPetscii ? fromPetscii(bytes) : bytes, performance.now());
    const wait = this.typing === 'text' || this.typing === 'password' ? ESCAPE_IN_TEXT_MS : ESCAPE_MS;
    if (decoder.isUndecided) this.escapeTimer = setTimeout(() => decoder.settle(), wait);
  }

  key(key: Key, isPasted: boolean): void {
    const isLocalEnter = key === 'enter' && this.link.echoesLocally;
    const endsLine = key === 'enter' && this.isMidLine && (isLocalEnter || this.isLineTerminal);
    // The caller has seen the text, so the terminal would have answered by now.
    if (this.heldBack === 'art') this.charsetLearnt();
    this.isMidLine = key !== 'enter';
    if (isLocalEnter) this.printer?.lineEnded();
    // The client's local echo has written over our screen, so it must be repainted.
    if (endsLine) this.painter.forget();
    if (isPasted !== (this.paste?.isCertain ?? false))
      this.paste = isPasted ? { isCertain: true } : undefined;
    this.listener.stroke({ key, endsLine, paste: this.paste });
  }

  point(report: PointReport): void {
    if (this.isPointing) this.listener.stroke(report);
  }

  cursorReport(_row: number, column: number): void {
    if (!this.isProbing) return;
    this.isProbing = false;
    this.measured = charsetOfProbe(column);
    this.charsetLearnt();
  }

  terminalType(name: string): void {
    this.type = name.toLowerCase();
    this.named = charsetOfType(name);
    if (ERASES_IN_OWN_COLOUR.test(name)) this.painter.forget();
    if (this.isPetscii) this.startPetscii();
    else if (this.type === 'dumb') this.linesOnly();
    else if (this.named !== 'ascii') this.charsetLearnt();
  }

  linesOnly(): void {
    // Plain mode is forced only once, so that the caller can still switch to full screens.
    if (this.isLineTerminal) return;
    this.isLineTerminal = true;
    if (this.hasPainted) this.choosePlain(true);
    else this.printer ??= new Printer();
    this.charsetLearnt();
  }

  areYouThere(): void {
    this.send('\r\n[Yes]\r\n');
    // The reply is written over the screen, so the next paint must be a whole one.
    this.painter.forget();
    this.printer?.lineEnded();
    if (this.printer) this.listener.stale();
  }

  resize(columns: number, rows: number): void {
    // NetRunner reports 1x1, and a client that does not know its size reports 0.
    if (columns <= 1 || rows <= 1 || (columns === this.columns && rows === this.rows)) return;
    this.columns = columns;
    this.rows = rows;
    this.painter.forget();
    this.listener.resize();
  }

  drain(): void {
    this.listener.stale();
  }

  hangUp(): void {
    this.listener.hangUp();
  }

  private send(bytes: ByteString | undefined): void {
    if (bytes) this.link.write(this.isPetscii ? toPetscii(bytes) : bytes);
  }

  private get paper(): Paper {
    const columns = Math.max(
      NARROWEST_LINE,
      Math.min(this.columns, this.isPetscii ? PETSCII_COLUMNS : WIDTH + 1),
    );
    return { charset: this.charset, columns, echoesLocally: this.link.echoesLocally };
  }

  /** The codes, if any are due, that switch the mouse and bracketed paste on for full screens, and off after them. */
  private modeCodes(isFullScreen: boolean): ByteString {
    const mouse = isFullScreen && this.wantsPointing;
    // An old BBS terminal might print the code. Those that are new enough for UTF-8 know it, as does SyncTERM.
    const paste =
      isFullScreen && ((this.measured ?? this.named) === 'utf8' || this.type.startsWith('syncterm'));
    let codes = '';
    if (mouse !== this.reportsMouse) codes += mouse ? POINTING_ON : POINTING_OFF;
    if (paste !== this.bracketsPastes) codes += paste ? BRACKETED_PASTE_ON : BRACKETED_PASTE_OFF;
    this.reportsMouse = mouse;
    this.bracketsPastes = paste;
    return codes;
  }

  private startPetscii(): void {
    this.link.write(PETSCII_START);
    this.printer = new Printer();
    this.charsetLearnt();
  }

  private releaseText(): void {
    this.heldBack = 'art';
    this.answerTimer = setTimeout(() => this.charsetLearnt(), ART_WAIT_MS - TEXT_WAIT_MS);
    this.listener.stale();
  }

  private charsetLearnt(): void {
    clearTimeout(this.answerTimer);
    this.answerTimer = undefined;
    if (this.heldBack === 'art') this.painter.continueIn(this.charset);
    this.heldBack = undefined;
    this.listener.stale();
  }
}
