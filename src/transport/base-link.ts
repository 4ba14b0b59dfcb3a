import type { ByteString, Link, LinkListener } from '../terminal/link.ts';

const LARGEST_WINDOW = 1000;
const LONGEST_TERMINAL_NAME = 64;

/** The receiving half of every link: it keeps events until somebody listens, and hangs up only once. */
export abstract class BaseLink implements Link {
  #listener: LinkListener | undefined;
  #early: ((listener: LinkListener) => void)[] = [];
  #silent = false;
  #closed = false;

  abstract readonly congested: boolean;
  abstract readonly echoesLocally: boolean;
  abstract write(bytes: ByteString): void;
  /** Sends what is queued and lets go of the line. Called once. */
  protected abstract release(): void;

  protected get closed(): boolean {
    return this.#closed;
  }

  listen(listener: LinkListener): void {
    this.#listener = listener;
    for (const event of this.#early.splice(0)) {
      if (!this.#closed) event(listener);
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#silent = true;
    this.release();
  }

  reportData(bytes: Uint8Array): void {
    this.#report((to) => to.data(bytes));
  }

  reportSize(columns: number, rows: number): void {
    // Zero means unknown, and NetRunner reports 1x1 whatever its size.
    if (!(columns > 1 && rows > 1)) return;
    this.#report((to) => to.resize(Math.min(columns, LARGEST_WINDOW), Math.min(rows, LARGEST_WINDOW)));
  }

  reportTerminal(name: string): void {
    if (name !== '') this.#report((to) => to.terminalType(name.slice(0, LONGEST_TERMINAL_NAME)));
  }

  reportLinesOnly(): void {
    this.#report((to) => to.linesOnly());
  }

  reportAreYouThere(): void {
    this.#report((to) => to.areYouThere());
  }

  reportDrain(): void {
    this.#report((to) => to.drain());
  }

  reportHangUp(): void {
    this.#report((to) => to.hangUp());
    this.#silent = true;
  }

  #report(event: (listener: LinkListener) => void): void {
    if (this.#silent) return;
    if (this.#listener === undefined) this.#early.push(event);
    else event(this.#listener);
  }
}
