import type { Socket } from 'node:net';
import xterm from '@xterm/headless';
import iconv from 'iconv-lite';
import { PATIENCE_MS } from './patience.ts';

export interface EmulatorOptions {
  /** How the terminal reads bytes. UTF-8 unless told otherwise. */
  charset?: 'utf8' | 'cp437';
  columns?: number;
  rows?: number;
  /** Makes it a terminal that answers no cursor request. */
  silent?: boolean;
}

const NAMED_KEYS = {
  enter: '\r',
  // A second byte spares the wait that tells a lone Esc from an arrow.
  esc: '\x1b\0',
  tab: '\t',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pgup: '\x1b[5~',
  pgdn: '\x1b[6~',
  'ctrl-l': '\x0c',
  'ctrl-u': '\x15',
};

export interface Spot {
  x: number;
  y: number;
}

/** A caller at a terminal emulator: what the screen shows, and keys to press. */
export class Emulator {
  readonly terminal: xterm.Terminal;
  /** Every byte received, one to a character. */
  received = '';
  isClosed = false;
  private readonly watchers = new Set<() => void>();

  constructor(
    private readonly send: (bytes: Buffer) => void,
    private readonly options: EmulatorOptions = {},
  ) {
    const { columns = 80, rows = 24 } = options;
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    if (!options.silent) this.terminal.onData((answer) => send(Buffer.from(answer)));
  }

  receive(bytes: Buffer) {
    this.received += bytes.toString('latin1');
    this.terminal.write(this.options.charset === 'cp437' ? iconv.decode(bytes, 'cp437') : bytes, () =>
      this.look(),
    );
  }

  closed() {
    this.terminal.write('', () => {
      this.isClosed = true;
      this.look();
    });
  }

  get lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, y) =>
      buffer
        .getLine(buffer.baseY + y)!
        .translateToString(true)
        .trimEnd(),
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** A cell's character and its colours, numbered as in `COLOUR`. */
  cell(x: number, y: number) {
    const buffer = this.terminal.buffer.active;
    const cell = buffer.getLine(buffer.baseY + y)!.getCell(x)!;
    return {
      character: cell.getChars() || ' ',
      colour: (cell.isFgDefault() ? 7 : cell.getFgColor()) + (cell.isBold() ? 8 : 0),
      background: cell.isBgDefault() ? 0 : cell.getBgColor(),
    };
  }

  /** Sends keys in one packet. Named keys go in braces: `ledge{enter}`. */
  type(keys: string) {
    const text = keys.replace(/\{([a-z-]+)\}/g, (whole, name) => NAMED_KEYS[name] ?? whole);
    this.send(iconv.encode(text, this.options.charset ?? 'utf8'));
  }

  /** The middle of the last place where the screen shows some text. */
  find(text: string): Spot {
    const y = this.lines.findLastIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`${text} is not on the screen:\n${this.text}`);
    return { x: this.lines[y]!.lastIndexOf(text) + Math.floor(text.length / 2), y };
  }

  /** Lets the time pass that a caller needs to aim at a new screen. Only a test's own clock can. */
  aim() {}

  tap(place: string | Spot) {
    this.drag([place]);
  }

  /** Presses at the first place, moves in straight lines through the others, and lifts, as a mouse reports it. */
  drag(places: readonly (string | Spot)[], { lifts = true } = {}) {
    if (this.terminal.modes.mouseTrackingMode === 'none') throw new Error('The mouse is not switched on.');
    const [first, ...rest] = places.map((place) => (typeof place === 'string' ? this.find(place) : place));
    const report = (button: number, { x, y }: Spot, final = 'M') =>
      `\x1b[<${button};${Math.round(x) + 1};${Math.round(y) + 1}${final}`;
    this.aim();
    let from = first!;
    let reports = report(0, from);
    for (const to of rest) {
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      for (let step = 1; step <= steps; step++) {
        const part = step / steps;
        reports += report(32, { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      }
      from = to;
    }
    this.send(Buffer.from(lifts ? reports + report(0, from, 'm') : reports));
  }

  /** Waits until the screen shows something, and returns the screen. */
  async sees(wanted: string | RegExp): Promise<string> {
    const shows = () => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    await this.until(shows, String(wanted));
    return this.text;
  }

  /** Types, and then waits. Look for something that was not on the screen before. */
  async press(keys: string, wanted: string | RegExp): Promise<string> {
    this.type(keys);
    return this.sees(wanted);
  }

  /** Takes a moment to read, after which a key is no longer taken for typing that came too late. */
  pause(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, 800));
  }

  hungUp(): Promise<void> {
    return this.until(() => this.isClosed, 'the end of the call');
  }

  until(condition: () => boolean, what = 'a change'): Promise<void> {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const finish = (isMet: boolean) => {
        clearTimeout(timer);
        this.watchers.delete(watch);
        if (isMet) return resolve();
        failure.message = `Waited in vain for ${what}. The screen:\n${this.text}`;
        reject(failure);
      };
      const watch = () => {
        if (condition()) finish(true);
        else if (this.isClosed) finish(false);
      };
      const timer = setTimeout(() => finish(false), PATIENCE_MS);
      this.watchers.add(watch);
      watch();
    });
  }

  private look() {
    for (const watch of [...this.watchers]) watch();
  }
}

/** An emulator at one end of a socket, with no protocol between them. */
export function onSocket(socket: Socket, options?: EmulatorOptions) {
  const caller = new Emulator((bytes) => socket.write(bytes), options);
  socket.on('data', (bytes) => caller.receive(bytes));
  socket.on('error', () => undefined).on('close', () => caller.closed());
  return Object.assign(caller, { socket });
}
