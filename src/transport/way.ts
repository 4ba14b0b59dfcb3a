import type { Reception } from '../engine/arrival.ts';
import type { Config } from '../system/config.ts';
import type { Log } from '../system/log.ts';
import type { Connection } from './connection.ts';

export type NetworkVia = 'telnet' | 'ssh' | 'web' | 'rlogin';

export interface LineOptions {
  readonly config: Config;
  readonly dataFolder: string;
  readonly reception: Reception;
  readonly log: Log;
}

/** One protocol that callers come in by. */
export interface Way {
  readonly via: NetworkVia;
  /** Takes a connection that has a seat, and hands it over or refuses it. */
  accept(connection: Connection): void | Promise<void>;
  /** The bytes that make this protocol's clients show a message. */
  refusal(message: string): string;
}
