import type { Socket } from 'node:net';
import type { Arrival, Reception } from '../hall/arrival.ts';
import type { Config, Limits } from '../system/config.ts';
import type { Log } from '../system/log.ts';
import { normalAddress } from './addresses.ts';
import type { ConnectionCounts } from './limits.ts';
import { cutSoon, type Supervisor } from './stream-link.ts';

/** Far more than any paste. A connection that sends this much within a second is a flood. */
const INPUT_BYTES_PER_SECOND = 64 * 1024;
/** For a handshake between programs. In SSH's a person types a password, so it has the whole login time. */
const HANDSHAKE_SECONDS = 15;
/** A library's error can quote the caller. */
const LONGEST_REASON = 160;

export const TOO_MANY_FROM_ADDRESS = 'Too many connections from your address. Close one and call again.';

export type NetworkVia = 'telnet' | 'ssh' | 'web' | 'rlogin';

export interface ServerOptions {
  readonly config: Config;
  readonly dataFolder: string;
  readonly reception: Reception;
  readonly log: Log;
}

/** One protocol that callers come in by. */
export interface Protocol {
  readonly via: NetworkVia;
  /** Gets a connection that is within the server's limit, and hands it over as a call or refuses it. */
  accept(connection: Connection): void | Promise<void>;
  /** The bytes that make this protocol's clients show a message. */
  refusal(message: string): string;
}

/** What all the connections of one server share. */
export interface ServerContext {
  readonly limits: Limits;
  readonly keepAliveSeconds: number;
  readonly counts: ConnectionCounts;
  readonly reception: Reception;
  readonly log: Log;
}

/** One accepted socket under the server's limits, from accept to close. */
export class Connection implements Supervisor {
  readonly socket: Socket;
  /** The peer's address, until a listed proxy names the caller's. */
  address: string;
  readonly #protocol: Protocol;
  readonly #context: ServerContext;
  #hasLine = false;
  #countedAs: string | undefined;
  #handshakeTimer: NodeJS.Timeout | undefined;
  #inputBytes = 0;
  #inputSince = performance.now();

  constructor(socket: Socket, protocol: Protocol, context: ServerContext) {
    this.socket = socket;
    this.address = normalAddress(socket.remoteAddress ?? '') ?? 'unknown';
    this.#protocol = protocol;
    this.#context = context;
    // A reset is followed by `close`, which is all that matters here.
    socket.on('error', ignore).on('close', () => this.#leave());
  }

  get outputBytes(): number {
    return this.#context.limits.outputKb * 1024;
  }

  /** Whether the connection counts against an address yet. A listed proxy's does not. */
  get counted(): boolean {
    return this.#countedAs !== undefined;
  }

  /** Counts this connection against the server's limit, and starts the handshake's timeout. False if the server is full. */
  takeLine(): boolean {
    const { counts, limits } = this.#context;
    this.#hasLine = counts.take();
    if (this.#hasLine) {
      const seconds = Math.min(
        limits.loginSeconds,
        this.#protocol.via === 'ssh' ? Infinity : HANDSHAKE_SECONDS,
      );
      this.#handshakeTimer = setTimeout(() => this.drop('no handshake in time'), seconds * 1000);
    }
    return this.#hasLine;
  }

  /** Names the caller's address and counts the connection against it. False if it has too many. */
  countAs(address: string): boolean {
    this.address = address;
    if (this.socket.destroyed || !this.#context.counts.takeFor(address)) return false;
    this.#countedAs = address;
    return true;
  }

  handOver(arrival: Omit<Arrival, 'via' | 'address'>): void {
    this.#stopClock();
    void this.#context.reception.answer({ via: this.#protocol.via, address: this.address, ...arrival });
  }

  /** Calls `send` whenever the line has been silent for a while, so that a proxy does not cut it. */
  keepAlive(send: () => void): void {
    const { socket } = this;
    let written = socket.bytesWritten;
    const look = (): void => {
      const wasSilent = socket.bytesWritten === written;
      written = socket.bytesWritten;
      if (wasSilent && socket.writable) send();
    };
    if (socket.destroyed) return;
    const timer = setInterval(look, (this.#context.keepAliveSeconds * 1000) / 2).unref();
    socket.once('close', () => clearInterval(timer));
  }

  /** For a connection that carries on a call which an earlier one began. */
  rejoinCall(): void {
    this.#stopClock();
  }

  /** Turns the caller away with a message, before any call has begun. `reason` is for the log. */
  refuse(message: string, reason = message): void {
    if (!this.socket.writable) return;
    this.#log('refused', reason);
    // No per-address limit applies yet, so refused connections could fill the server if they still counted.
    if (!this.counted) this.#leave();
    this.socket.write(this.#protocol.refusal(message), 'latin1');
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
    this.#context.log.write(event, {
      via: this.#protocol.via,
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
    if (this.#hasLine) this.#context.counts.free();
    if (this.#countedAs !== undefined) this.#context.counts.freeFor(this.#countedAs);
    this.#hasLine = false;
    this.#countedAs = undefined;
  }
}

function ignore(): void {
  // Nothing to do.
}
