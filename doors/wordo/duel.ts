import * as v from 'valibot';

export const LETTERS = 5;
export const TURNS = 20;
export const PIPS_PER_HINT = 5;
/** Stands for a turn that a live player let run out. It matches nothing. */
export const PASS = '-----';

export const WORD = v.pipe(v.string(), v.length(LETTERS));
export const PLAYER = v.object({
  secret: v.union([WORD, v.literal('')]),
  /** This player's guesses at the other's secret. */
  guesses: v.pipe(v.array(WORD), v.readonly()),
});

export interface Duellist extends Readonly<v.InferOutput<typeof PLAYER>> {
  /** The player has resigned or forfeited. This comes from the engine, and is not stored with the puzzle. */
  readonly isOut?: boolean;
}

/** A game as one of its two players sees it. */
export interface Duel {
  readonly me: Duellist;
  readonly rival: Duellist;
}

/** All that a player learns from a guess. */
export interface Clue {
  readonly word: string;
  readonly pips: number;
}

export function newPlayer(secret: string): Duellist {
  return { secret, guesses: [] };
}

export function guessing({ secret, guesses }: Duellist, word: string): Duellist {
  return { secret, guesses: [...guesses, word] };
}

/** The same game from the other side of the table. */
export function turned({ me, rival }: Duel): Duel {
  return { me: rival, rival: me };
}

/** One pip for each letter in the right place, and nothing else. */
export function pipsOf(guess: string, secret: string): number {
  let pips = 0;
  for (let place = 0; place < LETTERS; place++) {
    if (guess.charCodeAt(place) === secret.charCodeAt(place)) pips++;
  }
  return pips;
}

export function cluesOf({ me, rival }: Duel): Clue[] {
  return me.guesses.map((word) => ({ word, pips: pipsOf(word, rival.secret) }));
}

export function totalPips(clues: readonly Clue[]): number {
  return clues.reduce((sum, clue) => sum + clue.pips, 0);
}

/** A bar chart of each turn's pips, top row first, in which `#` is a pip and `.` is none. */
export function skylineOf(clues: readonly Clue[]): string[] {
  return Array.from({ length: LETTERS }, (_, row) =>
    clues.map(({ pips }) => (pips >= LETTERS - row ? '#' : '.')).join(''),
  );
}

/** What a win on this turn is worth before pips. Turns count from 1. */
export function wordoScore(turn: number): number {
  return 63 - 3 * turn;
}

export function hasFound({ me, rival }: Duel): boolean {
  return me.guesses.at(-1) === rival.secret;
}

/** `undefined` while the game goes on. */
export function endingOf(duel: Duel): 'won' | 'lost' | 'drawn' | undefined {
  const isWinner = hasFound(duel) || duel.rival.isOut === true;
  const isLoser = hasFound(turned(duel)) || duel.me.isOut === true;
  if (isWinner !== isLoser) return isWinner ? 'won' : 'lost';
  const isOutOfTurns = duel.me.guesses.length >= TURNS && duel.rival.guesses.length >= TURNS;
  return isWinner || isOutOfTurns ? 'drawn' : undefined;
}

/** The Wordo Score of the winning guess. A win by the other's resignation has none. */
export function winningScore(duel: Duel): number {
  return endingOf(duel) === 'won' && hasFound(duel) ? wordoScore(duel.me.guesses.length) : 0;
}

export function scoreOf(duel: Duel): number {
  return winningScore(duel) + totalPips(cluesOf(duel));
}

/** The end of the secret that so many pips have earned. */
export function hintOf(secret: string, pips: number): string {
  return secret.slice(Math.max(0, LETTERS - Math.floor(pips / PIPS_PER_HINT)));
}
