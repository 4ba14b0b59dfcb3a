import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import type { Limits } from '../system/config.ts';
import type { Log } from '../system/log.ts';
import { networkOf } from '../system/network.ts';
import { errorCode } from '../system/problem.ts';

type Caps = Pick<Limits, 'callers' | 'perAddress'>;

/** Counts open connections, or calls held for a redial, in all and for each address. */
export class ConnectionCounts {
  readonly #limits: Caps;
  readonly #byNetwork = new Map<string, number>();
  #taken = 0;

  constructor(limits: Caps) {
    this.#limits = limits;
  }

  take(): boolean {
    if (this.#taken >= this.#limits.callers) return false;
    this.#taken++;
    return true;
  }

  free(): void {
    this.#taken--;
  }

  takeFor(address: string): boolean {
    const network = networkOf(address);
    const taken = this.#byNetwork.get(network) ?? 0;
    if (taken >= this.#limits.perAddress) return false;
    this.#byNetwork.set(network, taken + 1);
    return true;
  }

  freeFor(address: string): void {
    const network = networkOf(address);
    const left = (this.#byNetwork.get(network) ?? 0) - 1;
    if (left > 0) this.#byNetwork.set(network, left);
    else this.#byNetwork.delete(network);
  }

  /** Takes a place under both limits, and gives the function that frees it. Undefined if there is none. */
  reserve(address: string): (() => void) | undefined {
    if (this.#taken >= this.#limits.callers || !this.takeFor(address)) return undefined;
    this.#taken++;
    return () => {
      this.free();
      this.freeFor(address);
    };
  }
}

/** Kept from callers, for the database, the log and the dictionary's thread. */
const RESERVED_DESCRIPTORS = 16;

/** Counts the free file descriptors, up to `most`, by opening them. Node has no call that tells. */
function freeDescriptors(most: number): number {
  const opened: number[] = [];
  try {
    while (opened.length < most) opened.push(openSync(devNull, 'r'));
  } catch (error) {
    if (errorCode(error) !== 'EMFILE' && errorCode(error) !== 'ENFILE') return most;
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
  return opened.length;
}

/** With no descriptor left, Node closes new callers without telling anyone. So some are always kept free. */
export class DescriptorBudget {
  #left = 0;

  /** Whether a connection just accepted may keep its descriptor. */
  take(): boolean {
    if (this.#left <= 0) this.#left = freeDescriptors(2 * RESERVED_DESCRIPTORS) - RESERVED_DESCRIPTORS;
    return this.#left-- > 0;
  }
}

const LINES_PER_MINUTE = 20;
const MINUTE_MS = 60_000;

/** A rate-limited log, which a flood cannot fill. An event's next line says how many were left out. */
export function rationedLog(log: Log, now: () => number = () => performance.now()): Log {
  const rations = new Map<string, { since: number; lines: number }>();
  return {
    write(event, fields) {
      const ration = rations.get(event);
      if (ration !== undefined && now() - ration.since < MINUTE_MS) {
        if (++ration.lines <= LINES_PER_MINUTE) log.write(event, fields);
        return;
      }
      rations.set(event, { since: now(), lines: 1 });
      const leftOut = (ration?.lines ?? 0) - LINES_PER_MINUTE;
      log.write(event, leftOut > 0 ? { ...fields, leftOut } : fields);
    },
  };
}
