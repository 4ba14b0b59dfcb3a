import { SECOND } from '../../../src/system/clock.ts';
import type { CallHandler } from '../../../src/lobby/call-handler.ts';
import type { LinkListener } from '../../../src/terminal/link.ts';
import type { TestClock } from '../../support/clock.ts';
import { Emulator } from '../../support/emulator.ts';

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of this process, in milliseconds. */
export async function costOf(work: () => unknown): Promise<number> {
  const start = cpuMs();
  await work();
  return cpuMs() - start;
}

/** A caller whose terminal reads nothing until the hall has answered, so that its own work is not counted. */
export class TimedCaller {
  ended = Promise.resolve();
  private listener!: LinkListener;
  private readonly screen = new Emulator((bytes) => this.listener.data(bytes));
  private unread = '';
  private onWrite: (() => void) | undefined;

  constructor(
    private readonly handler: CallHandler,
    private readonly clock: TestClock,
  ) {}

  /** Gives the cost of the first screen. */
  dial(accountId: number, shows: string): Promise<number> {
    const link = {
      congested: false,
      echoesLocally: false,
      listen: (listener: LinkListener) => (this.listener = listener).resize(80, 24),
      write: (bytes: string) => {
        this.unread += bytes;
        this.onWrite?.();
      },
      close: () => undefined,
    };
    const identity = { kind: 'account', accountId } as const;
    return this.until(shows, () => {
      this.ended = this.handler.answer({ via: 'telnet', address: '192.0.2.1', identity, link });
    });
  }

  /** Gives the cost of the screen that the keys lead to. */
  press(keys: string, shows: string | RegExp): Promise<number> {
    this.clock.advance(SECOND);
    return this.until(shows, () => this.screen.type(keys));
  }

  hangUp(): Promise<void> {
    this.listener.hangUp();
    return this.ended;
  }

  private async until(shows: string | RegExp, begin: () => void): Promise<number> {
    // Whatever the clock has set off is no part of this screen.
    await this.quiet();
    let cost = await costOf(() => (begin(), this.answered(shows)));
    for (;;) {
      const bytes = Buffer.from(this.unread, 'latin1');
      this.unread = '';
      await new Promise<void>((resolve) => this.screen.terminal.write(bytes, resolve));
      const { text } = this.screen;
      if (typeof shows === 'string' ? text.includes(shows) : shows.test(text)) return cost;
      cost += await costOf(() => this.answered(shows));
    }
  }

  private async answered(shows: string | RegExp): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve, reject) => {
      this.onWrite = resolve;
      if (this.unread !== '') resolve();
      timer = setTimeout(() => reject(new Error(`Never saw ${shows}:\n${this.screen.text}`)), 10_000);
    }).finally(() => clearTimeout(timer));
    await this.quiet();
  }

  /** The store is in this thread, and takes a turn of the event loop for each commit. */
  private async quiet(): Promise<void> {
    for (let turn = 0; turn < 8; turn++) await new Promise(setImmediate);
  }
}
