import type { Limits } from '../system/config.ts';
import { addressGroup } from './addresses.ts';

/** Counts open connections, in all and for each address, over every way in. */
export class Seats {
  readonly #limits: Limits;
  readonly #byGroup = new Map<string, number>();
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
    const group = addressGroup(address);
    const taken = this.#byGroup.get(group) ?? 0;
    if (taken >= this.#limits.perAddress) return false;
    this.#byGroup.set(group, taken + 1);
    return true;
  }

  freeFor(address: string): void {
    const group = addressGroup(address);
    const left = (this.#byGroup.get(group) ?? 0) - 1;
    if (left > 0) this.#byGroup.set(group, left);
    else this.#byGroup.delete(group);
  }
}
