import type { Socket } from 'node:net';
import type { Arrival, Reception } from '../engine/arrival.ts';
import type { Limits } from '../system/config.ts';
import type { Log } from '../system/log.ts';
import { normalAddress } from './addresses.ts';
import type { Seats } from './seats.ts';
import { cutSoon, type Supervisor } from './stream-link.ts';
import type { Way } from './way.ts';

/** Far more than any paste. A connection that sends this much within a second is a flood. */
const INPUT_BYTES_PER_SECOND = 64 * 1024;
/** For a handshake between programs. In SSH's a person types a password, so it has the whole login time. */
const HANDSHAKE_SECONDS = 15;
/** A library's error can quote the caller. */
const LONGEST_REASON = 160;

export const TOO_MANY_FROM_ADDRESS = 'Too many connections from your address. Close one and call again.';

/** What all the connections of one server share. */
export interface Exchange {
  readonly limits: Limits;
  readonly seats: Seats;
  readonly reception: Reception;
  readonly log: Log;
}

/** One accepted socket under the server's limits, from accept to close. */
export class Connection implements Supervisor {
  readonly socket: Socket;
  /** The peer's address, until a listed proxy names the caller's. */
  address: string;
  readonly #way: Way;
  readonly #exchange: Exchange;
  #hasSeat = false;
  #countedAs: string | undefined;
  #handshakeTimer: NodeJS.Timeout | undefined;
  #inputBytes = 0;
  #inputSince = performance.now();

  constructor(socket: Socket, way: Way, exchange: Exchange) {
    this.socket = socket;
    this.address = normalAddress(socket.remoteAddress ?? '') ?? 'unknown';
    this.#way = way;
    this.#exchange = exchange;
    // A reset is followed by `close`, which is all that matters here.
    socket.on('error', ignore).on('close', () => this.#leave());
  }

  get outputBytes(): number {
    return this.#exchange.limits.outputKb * 1024;
  }

  /** Whether the connection counts against an address yet. A listed proxy's does not. */
  get counted(): boolean {
    return this.#countedAs !== undefined;
  }

  /** Takes one of the server's seats and starts the handshake's clock. False if all are taken. */
  takeSeat(): boolean {
    const { seats, limits } = this.#exchange;
    this.#hasSeat = seats.take();
    if (this.#hasSeat) {
      const seconds = Math.min(limits.loginSeconds, this.#way.via === 'ssh' ? Infinity : HANDSHAKE_SECONDS);
      this.#handshakeTimer = setTimeout(() => this.drop('no handshake in time'), seconds * 1000);
    }
    return this.#hasSeat;
  }

  /** Names the caller's address and counts the connection against it. False if it has too many. */
  countAs(address: string): boolean {
    this.address = address;
    if (this.socket.destroyed || !this.#exchange.seats.takeFor(address)) return false;
    this.#countedAs = address;
    return true;
  }

  handOver(arrival: Omit<Arrival, 'via' | 'address'>): void {
    this.#stopClock();
    void this.#exchange.reception.answer({ ...arrival, via: this.#way.via, address: this.address });
  }

  /** Turns the caller away with a message, before any call has begun. */
  refuse(message: string): void {
    if (!this.socket.writable) return;
    this.#log('refused', message);
    // Without its address's cap to bound them, refusals could hold every seat.
    if (!this.counted) this.#leave();
    this.socket.write(this.#way.refusal(message), 'latin1');
    // Closing with input unread would reset the connection, and the caller might never see the message.
    this.meterSocket();
    cutSoon(this.socket.end());
  }

  drop(reason: string): void {
    if (this.socket.destroyed) return;
    this.#log('dropped', reason);
    this.socket.destroy();
  }

  allowsInput(bytes: number): boolean {
    this.#inputBytes += bytes;
    if (this.#inputBytes <= INPUT_BYTES_PER_SECOND) return true;
    const now = performance.now();
    if (now - this.#inputSince < 1000) {
      this.drop('input flood');
      return false;
    }
    this.#inputBytes = 0;
    this.#inputSince = now;
    return true;
  }

  /** Applies the limits to a socket that a library reads and writes, so that its own messages count too. */
  meterSocket(): void {
    const { socket } = this;
    socket.on('data', (chunk: Buffer) => {
      this.allowsInput(chunk.length);
      if (socket.writableLength > this.outputBytes) this.drop('output was not read');
    });
    socket.resume();
  }

  #log(event: string, reason: string): void {
    this.#exchange.log.write(event, {
      via: this.#way.via,
      address: this.address,
      reason: reason.slice(0, LONGEST_REASON),
    });
  }

  #stopClock(): void {
    clearTimeout(this.#handshakeTimer);
    this.#handshakeTimer = undefined;
  }

  #leave(): void {
    this.#stopClock();
    if (this.#hasSeat) this.#exchange.seats.free();
    if (this.#countedAs !== undefined) this.#exchange.seats.freeFor(this.#countedAs);
    this.#hasSeat = false;
    this.#countedAs = undefined;
  }
}

function ignore(): void {
  // Nothing to do.
}
