import { readFileSync } from 'node:fs';
import { amigaGuess, liveGuess, type ThinkingMode } from '../../doors/wordo/amiga.ts';
import { type Clue, pipsOf, TURNS } from '../../doors/wordo/duel.ts';
import { type Strength, type WordList } from '../../src/engine/match/rules.ts';
import { seededRandom } from '../../src/system/random.ts';
import { installed } from '../../src/system/install.ts';

/** The shipped dictionary's five-letter words. */
export function shippedWords(): WordList {
  const text = readFileSync(installed('data', 'dict.txt'), 'utf8');
  const entries = [...text.matchAll(/^([a-z]{5})\t\w+\t(\w+)/gm)];
  const of = (...tiers: string[]) =>
    entries
      .filter((entry) => tiers.includes(entry[2]))
      .map((entry) => entry[1])
      .sort();
  return {
    hash: 'shipped',
    common: of('common', 'puzzle'),
    answers: of('puzzle'),
    accepted: new Set(of('common', 'puzzle', 'rare')),
  };
}

function turnsBy(secret: string, next: (clues: readonly Clue[]) => string): number {
  const clues: Clue[] = [];
  while (clues.length < TURNS) {
    const word = next(clues);
    clues.push({ word, pips: pipsOf(word, secret) });
    if (word === secret) return clues.length;
  }
  return Infinity;
}

/** The turn on which the Amiga finds a secret, or Infinity. */
export function turnsToFind(
  secret: string,
  mode: ThinkingMode,
  common: readonly string[],
  seed = secret,
): number {
  const random = seededRandom(seed);
  return turnsBy(secret, (clues) => amigaGuess(mode, common, clues, random));
}

/** The same at a live table. */
export function turnsAtTable(secret: string, strength: Strength, { common }: WordList): number {
  const random = seededRandom(secret);
  return turnsBy(secret, (clues) => liveGuess(strength, common, clues, random));
}

interface Figures {
  mean: number;
  most: number;
  within(turn: number): number;
}

const TARGETS: Record<ThinkingMode, [string, (figures: Figures) => boolean]> = {
  GUESS: ['often fails', ({ within }) => within(20) < 0.5],
  TRY: ['always within 20, mean 14 or more', ({ most, mean }) => most <= 20 && mean >= 14],
  THINK: ['99% within 15, rarely before 10', ({ within }) => within(15) >= 0.99 && within(9) < 0.1],
  MASTER: ['mean 7.4 or less, never over 15', ({ most, mean }) => mean <= 7.4 && most <= 15],
};

export async function benchWordo(): Promise<void> {
  const words = shippedWords();
  const { common } = words;
  console.log(`Wordo: each mode against all ${common.length} common five-letter words`);
  for (const [mode, [target, isMet]] of Object.entries(TARGETS)) {
    const startedAt = performance.now();
    const turns = common.map((secret) => turnsToFind(secret, mode as ThinkingMode, common));
    const moves = turns.reduce((sum, turn) => sum + Math.min(turn, TURNS), 0);
    const found = turns.filter(Number.isFinite);
    const figures = {
      mean: found.reduce((sum, turn) => sum + turn, 0) / found.length,
      most: Math.max(...turns),
      within: (last: number) => turns.filter((turn) => turn <= last).length / turns.length,
    };
    const shares = [9, 15, 20].map((last) => `${(100 * figures.within(last)).toFixed(1)}% within ${last}`);
    console.log(
      `  ${mode.padEnd(6)} mean ${figures.mean.toFixed(2)} when found, at most ${Math.max(...found)}; ${shares.join(', ')};` +
        ` ${((performance.now() - startedAt) / moves).toFixed(2)} ms a move\n` +
        `         target: ${target}: ${isMet(figures) ? 'met' : 'MISSED'}`,
    );
  }
  console.log('At a live table, where strong plays as MASTER does');
  for (const strength of ['easy', 'fair'] as const) {
    const turns = common.map((secret) => turnsAtTable(secret, strength, words));
    const found = turns.filter(Number.isFinite);
    const mean = found.reduce((sum, turn) => sum + turn, 0) / found.length;
    const shares = [9, 15, 20].map(
      (last) =>
        `${((100 * turns.filter((turn) => turn <= last).length) / turns.length).toFixed(1)}% within ${last}`,
    );
    console.log(`  ${strength.padEnd(6)} mean ${mean.toFixed(2)} when found; ${shares.join(', ')}`);
  }
}
