import { inRandomOrder, type Lexicon, type Mode, type Random, shuffled } from '../../src/engine/index.ts';
import { type Rack, RACK_SIZE, SHORTEST_WORD, signatureOf } from './level.ts';

const FEWEST_SLOTS = 12;
/** So that keen players seldom fill the board, which would leave only the tie-break between them. */
const FEWEST_DAILY_SLOTS = 35;
const MOST_SLOTS = 60;

/** Bounds the search for a well-sized rack, whatever the dictionary. */
const TRIES_PER_TIER = 40;
const SHUFFLES = 8;

/** The rack's letters in an order other than `shown`, and one that is no answer, as far as they allow. */
export function twisted(rack: Rack, shown: string, random: Random): string {
  const isGood = (order: string): boolean =>
    order !== shown && !rack.common.includes(order) && !rack.rare.includes(order);
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const order = shuffled([...shown], random).join('');
    if (isGood(order)) return order;
  }
  // Seven is prime, so every rotation differs unless the letters are all alike.
  const rotations = [...shown].map((_, cut) => shown.slice(cut) + shown.slice(0, cut));
  return rotations.find(isGood) ?? rotations[1] ?? shown;
}

/** The rack's own word always has a slot, even a rare one. */
function rackOf(lexicon: Lexicon, word: string): Rack {
  const { common, rare } = lexicon.wordsInRack(word, SHORTEST_WORD);
  if (common.includes(word)) return { letters: word, common, rare };
  return { letters: word, common: [...common, word].sort(), rare: rare.filter((other) => other !== word) };
}

/** Picks a rack whose signature is not `barred`. `undefined` when none is left. */
export function chooseRack(
  lexicon: Lexicon,
  barred: readonly string[],
  random: Random,
  mode: Mode = 'solo',
): Rack | undefined {
  // A rare word is demanded only where there would be no game otherwise.
  const tiers =
    lexicon.wordsOfLength(RACK_SIZE, 'common').length > 0
      ? (['puzzle', 'common'] as const)
      : (['rare'] as const);
  const signatures = new Set(barred);
  const scrambled = (rack: Rack): Rack => ({ ...rack, letters: twisted(rack, rack.letters, random) });
  const hasSlots = ({ common: { length } }: Rack, fewest: number): boolean =>
    length >= fewest && length <= MOST_SLOTS;
  const tried: Rack[] = [];
  for (const tier of tiers) {
    const deal = inRandomOrder(lexicon.wordsOfLength(RACK_SIZE, tier), random);
    for (let tries = 0, word = deal(); word !== undefined && tries < TRIES_PER_TIER; word = deal()) {
      if (signatures.has(signatureOf(word))) continue;
      tries++;
      const rack = rackOf(lexicon, word);
      if (hasSlots(rack, mode === 'daily' ? FEWEST_DAILY_SLOTS : FEWEST_SLOTS)) return scrambled(rack);
      tried.push(rack);
    }
  }
  const fallback = tried.find((rack) => hasSlots(rack, FEWEST_SLOTS)) ?? tried[0];
  return fallback && scrambled(fallback);
}
