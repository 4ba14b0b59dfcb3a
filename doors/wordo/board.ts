import { counted } from '../../src/system/text.ts';
import type { Alphabets } from './alphabets.ts';
import {
  type Clue,
  cluesOf,
  type Duel,
  hintOf,
  LETTERS,
  PIPS_PER_HINT,
  scoreOf,
  totalPips,
  turned,
  verdictOf,
} from './duel.ts';

export interface Column {
  readonly name: string;
  readonly clues: readonly Clue[];
}

/** All that a player may see of a duel. It is worked out once for each move, not for each key. */
export interface Board {
  readonly title: string;
  readonly mine: Column;
  readonly rivals: Column;
  /** Empty while it is being chosen. */
  readonly ownWord: string;
  readonly alphabets: Alphabets;
  /** The rival's word as far as hints have shown it, and when the next one comes. */
  readonly hint: { readonly letters: string; readonly next: string } | undefined;
  /** Up to three short lines about the rival. */
  readonly status: readonly string[];
  readonly ending: Ending | undefined;
}

export interface Ending {
  readonly headline: string;
  readonly rivalsWord: string;
  readonly scores: readonly [mine: number, rivals: number];
}

export interface Setting {
  readonly title: string;
  readonly myName: string;
  readonly rivalName: string;
  readonly alphabets: Alphabets;
  readonly hasHints: boolean;
  readonly status: readonly string[];
}

function hintFor(secret: string, pips: number): Board['hint'] {
  const shown = hintOf(secret, pips);
  const next =
    shown.length < LETTERS ? `next in ${counted(PIPS_PER_HINT - (pips % PIPS_PER_HINT), 'pip')}` : '';
  return { letters: [...shown.toUpperCase().padStart(LETTERS, '_')].join(' '), next };
}

function endingOf(duel: Duel): Ending | undefined {
  const verdict = verdictOf(duel);
  if (!verdict) return undefined;
  const headlines = {
    won: duel.rival.hasResigned ? 'You win by forfeit!' : 'You win!',
    lost: duel.me.hasResigned ? 'You resigned.' : 'You lose.',
    drawn: 'A draw.',
  };
  return {
    headline: headlines[verdict],
    rivalsWord: duel.rival.secret,
    scores: [scoreOf(duel), scoreOf(turned(duel))],
  };
}

export function boardOf(duel: Duel, setting: Setting): Board {
  const clues = cluesOf(duel);
  return {
    title: setting.title,
    mine: { name: setting.myName, clues },
    rivals: { name: setting.rivalName, clues: cluesOf(turned(duel)) },
    ownWord: duel.me.secret,
    alphabets: setting.alphabets,
    hint: setting.hasHints ? hintFor(duel.rival.secret, totalPips(clues)) : undefined,
    status: setting.status,
    ending: endingOf(duel),
  };
}

/** How a duel went, in a few words that give no letter away. */
export function summaryOf(duel: Duel): string {
  const turns = duel.me.guesses.length;
  if (duel.me.hasResigned) return 'resigned';
  return { won: `won in ${turns}`, lost: `lost in ${turns}`, drawn: 'drawn' }[verdictOf(duel) ?? 'drawn'];
}
