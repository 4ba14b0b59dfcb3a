import { connect, type Socket } from 'node:net';
import type { Player } from './players.ts';
import { HELLO, Screen } from './screen.ts';

const PATIENCE_MS = 15_000;
const inbox = Buffer.alloc(65_536);

/** What callers have seen since it was made. */
export class Tally {
  readonly waitsMs: number[] = [];
  letters = 0;
  letterBytes = 0;
}

/** One connection, which presses its player's next key whenever it is told to and has its last answer. */
export class Caller {
  readonly screen = new Screen();
  private readonly player: Player;
  private readonly socket: Socket;
  private isWaiting = true;
  private sentAt: number | undefined;
  private isLetter = false;

  constructor(
    port: number,
    private readonly run: { tally: Tally },
    private readonly firstScreenEnds: string,
    playerAt: (screen: Screen) => Player,
  ) {
    this.player = playerAt(this.screen);
    const onread = { buffer: inbox, callback: (length: number) => this.read(length) };
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
    this.socket.write(HELLO, 'latin1');
  }

  /** How long the key now unanswered has waited. */
  get waitingMs(): number {
    return this.isWaiting && this.sentAt !== undefined ? performance.now() - this.sentAt : 0;
  }

  press(): void {
    if (this.waitingMs > PATIENCE_MS) throw new Error(`A key got no answer on this screen:\n${this.screen}`);
    if (this.isWaiting) return;
    const { key, kind } = this.player.next().value!;
    this.isLetter = kind === 'letter';
    this.isWaiting = true;
    this.sentAt = performance.now();
    this.socket.write(key, 'latin1');
  }

  hangUp(): void {
    // A reset leaves no port waiting to be used again.
    if (this.socket.connecting) this.socket.destroy();
    else this.socket.resetAndDestroy();
  }

  private read(length: number): boolean {
    const { tally } = this.run;
    this.screen.receive(inbox, length);
    if (this.isLetter) tally.letterBytes += length;
    if (!this.isWaiting) return true;
    if (this.sentAt !== undefined) tally.waitsMs.push(performance.now() - this.sentAt);
    else if (!this.screen.has(this.firstScreenEnds)) return true;
    if (this.isLetter) tally.letters++;
    this.isWaiting = false;
    return true;
  }
}
