import { createHash, randomUUID } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** From the system's entropy, so that no puzzle can be predicted from the source or from earlier ones. */
export function freshSeed(): string {
  return randomUUID();
}

/** The same seed always gives the same numbers. */
export function seededRandom(seed: string): Random {
  const digest = createHash('sha256').update(seed).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length > 0 ? items[random(items.length)] : undefined;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}

/** Returns a function that gives each item once, and then `undefined`. Unlike a shuffle, it costs only what is taken. */
export function inRandomOrder<Item>(items: readonly Item[], random: Random): () => Item | undefined {
  const moved = new Map<number, number>();
  let left = items.length;
  return () => {
    if (left === 0) return undefined;
    const place = random(left--);
    const item = items[moved.get(place) ?? place];
    moved.set(place, moved.get(left) ?? left);
    return item;
  };
}
