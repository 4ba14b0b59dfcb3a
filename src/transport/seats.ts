import type { Limits } from '../system/config.ts';
import { networkOf } from '../system/network.ts';

/** Counts open connections, in all and for each address, over every way in. */
export class Seats {
  readonly #limits: Limits;
  readonly #byNetwork = new Map<string, number>();
  #taken = 0;

  constructor(limits: Limits) {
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
}
