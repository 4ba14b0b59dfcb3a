import * as v from 'valibot';
import { MINUTE, SECOND } from '../../src/engine/clock.ts';
import {
  type Computer,
  type Entry,
  HOUSE,
  type Mode,
  notAWord,
  type Outcome,
  type Refusal,
  type Rules,
  type Ruling,
  type WordList,
} from '../../src/engine/match/rules.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { CLEAN_ALPHABETS } from './alphabets.ts';
import { liveGuess } from './amiga.ts';
import {
  type Clue,
  cluesOf,
  type Duel,
  guessing,
  hasFound,
  hintOf,
  newPlayer,
  PASS,
  type Player,
  scoreOf,
  totalPips,
  turned,
  verdictOf,
  winningScore,
  WORD,
} from './duel.ts';
import { amigasGuess, deal, type Puzzle, PUZZLE } from './puzzle.ts';

export const ROUND_MS = MINUTE;
/** The computer takes from this long to three times as long over a word. */
const THINKING_MS = { easy: 10 * SECOND, fair: 8 * SECOND, strong: 6 * SECOND };

const MOVE = v.object({
  kind: v.picklist(['secret', 'guess']),
  word: WORD,
  thoughtMs: v.optional(v.number()),
});

export type Move = v.InferOutput<typeof MOVE>;

/**
 * Live, both players enter a word each round, first their secrets and then their guesses, and the round is played
 * when both are in or its time is up. So the turns are equal, and going first is no gain.
 */
export interface State {
  readonly mode: Mode;
  readonly game: Puzzle;
  readonly words: WordList;
  /** By seat: the word for this round, kept from the other player until both are in. */
  readonly entries: readonly (string | undefined)[];
  readonly roundBeganAt: number;
}

export interface Seen {
  readonly mine: readonly Clue[];
  readonly rivals: readonly Clue[];
  /** Empty while it is being chosen. */
  readonly ownWord: string;
  /** The end of the rival's word, as far as hints have shown it. */
  readonly hint: string | undefined;
  readonly entry: string | undefined;
  readonly isRivalReady: boolean;
  readonly roundBeganAt: number;
  readonly terms: Pick<Puzzle, 'mode' | 'alphabets' | 'thoughtMs' | 'isCallersWord'>;
  readonly words: WordList;
  /** Both secrets, once the match is over. */
  readonly finished: Duel | undefined;
}

function duelOf({ game }: State, seat: number): Duel {
  return seat === 0 ? { me: game.me, rival: game.rival } : turned(game);
}

function refusalOf({ words }: State, { secret, guesses }: Player, { kind, word }: Move): Refusal | undefined {
  const shown = word.toUpperCase();
  if ((kind === 'secret') !== (secret === '')) return { text: 'Too late: your secret has been chosen.' };
  if (guesses.includes(word)) return { text: `You have already guessed ${shown}.` };
  if (!words.accepted.has(word)) return notAWord(word);
  const isTooRare = kind === 'secret' && !words.common.includes(word);
  return isTooRare ? { text: `${shown} is too rare to be your secret. Choose a common word.` } : undefined;
}

function withGame(state: State, changes: Partial<Puzzle>): State {
  return { ...state, game: { ...state.game, ...changes } };
}

function withBoth(state: State, change: (player: Player, seat: number) => Player): State {
  return withGame(state, { me: change(state.game.me, 0), rival: change(state.game.rival, 1) });
}

function withSecrets(state: State): State {
  const spare = (seat: number): string =>
    pick(state.words.common, seededRandom(`${state.game.seed} seat ${seat}`)) ?? '';
  return withBoth(state, (player, seat) =>
    player.secret === '' ? newPlayer(state.entries[seat] ?? spare(seat)) : player,
  );
}

function playRound(state: State, at: number): State {
  function guess(player: Player, seat: number): Player {
    const word = state.entries[seat] ?? PASS;
    // Two turns let go in a row: the player is gone, even if their line is not.
    return { ...guessing(player, word), hasResigned: word === PASS && player.guesses.at(-1) === PASS };
  }
  const played = state.game.me.secret === '' ? withSecrets(state) : withBoth(state, guess);
  return { ...played, entries: [undefined, undefined], roundBeganAt: at };
}

function resigned(state: State, loser: number): State {
  const ready = withSecrets(state);
  return withBoth(ready, (player, seat) => (seat === loser ? { ...player, hasResigned: true } : player));
}

function apply(state: State, { seat, at, move }: Entry<Move>): Ruling<State> {
  if (move === 'timeout') return { state: playRound(state, at) };
  if (move === 'resign') return { state: resigned(state, seat) };
  const { word, thoughtMs = 0 } = move;
  const { game } = state;
  if (seat === HOUSE) return { state: withGame(state, { rival: guessing(game.rival, word), thoughtMs }) };

  const refusal = refusalOf(state, duelOf(state, seat).me, move);
  if (refusal) return { refusal };
  if (state.mode !== 'live') {
    const me = move.kind === 'secret' ? newPlayer(word) : guessing(game.me, word);
    return { state: withGame(state, { me }) };
  }
  const entered = { ...state, entries: state.entries.with(seat, word) };
  return { state: entered.entries.includes(undefined) ? entered : playRound(entered, at) };
}

/** How a duel went, in a few words that give no letter away. */
function summaryOf(duel: Duel): string {
  const turns = duel.me.guesses.length;
  if (duel.me.hasResigned) return 'resigned';
  if (duel.rival.hasResigned && !hasFound(duel)) return 'won by forfeit';
  const verdict = verdictOf(duel);
  return verdict
    ? { won: `won in ${turns}`, lost: `lost in ${turns}`, drawn: 'drawn' }[verdict]
    : `at turn ${turns + 1}`;
}

function outcomeOf(state: State, seat: number): Outcome {
  const { mode, hasHints } = state.game;
  const duel = duelOf(state, seat);
  const pips = cluesOf(duel).map((clue) => clue.pips);
  const win = winningScore(duel);
  return {
    score: scoreOf(duel),
    // Pips break no ties, or a player who knew the word could gain by putting it off.
    contest: { score: win, tieBreak: 0 },
    won: verdictOf(duel) === 'won',
    detail: state.mode === 'solo' ? `${mode}, ${hasHints ? 'hints' : 'no hints'}` : summaryOf(duel),
    share: [
      `I ${summaryOf(duel).replace('drawn', 'drew')}: ${win > 0 ? `Wordo Score ${win}` : 'no Wordo Score'}`,
      ...(pips.length > 0 ? [`Pips ${pips.join(' ')}`] : []),
    ],
  };
}

function computerMove(seen: Seen, { strength, random }: Computer): { move: Move; at: number } | undefined {
  if (seen.entry !== undefined || seen.finished) return undefined;
  const { common, answers } = seen.words;
  const at = seen.roundBeganAt + THINKING_MS[strength] + random(2 * THINKING_MS[strength]);
  if (seen.ownWord !== '')
    return { move: { kind: 'guess', word: liveGuess(strength, common, seen.mine, random) }, at };
  return { move: { kind: 'secret', word: pick(strength === 'strong' ? common : answers, random) ?? '' }, at };
}

export const RULES: Rules<Puzzle, State, Move, Seen> = {
  version: 1,
  decodePuzzle: (stored) => v.parse(PUZZLE, stored),
  decodeMove: (stored) => v.parse(MOVE, stored),
  deal,
  answerOf: (puzzle) => puzzle.rival.secret,
  wordListOf: (puzzle) => puzzle.words,

  start(game, { mode, wordList }) {
    if (!wordList) throw new Error('a Wordo puzzle names a word list');
    return { mode, game, words: wordList, entries: [undefined, undefined], roundBeganAt: 0 };
  },
  apply,
  deadline: ({ mode, roundBeganAt }) => (mode === 'live' ? roundBeganAt + ROUND_MS : undefined),
  houseMove({ mode, game, words }) {
    if (mode === 'live' || game.rival.guesses.length >= game.me.guesses.length) return undefined;
    const startedAt = performance.now();
    const word = amigasGuess(game, words);
    return { kind: 'guess', word, thoughtMs: Math.round((performance.now() - startedAt) * 10) / 10 };
  },
  isOver: ({ game }) => verdictOf(game) !== undefined,
  outcomeOf,
  turnsOf: (state, seat) =>
    cluesOf(duelOf(state, seat)).map(({ word, pips }) =>
      word === PASS ? 'no guess' : `${word.toUpperCase()} ${pips}`,
    ),
  challengeOf({ mode, game }) {
    // A live rival's guesses cannot be played again, and the Amiga's in their place would change the result.
    if (mode === 'live') return undefined;
    const players = { me: newPlayer(game.me.secret), rival: newPlayer(game.rival.secret) };
    return {
      puzzle: { ...game, ...players, alphabets: CLEAN_ALPHABETS, thoughtMs: 0 },
      moves: game.me.guesses.map((word) => ({ kind: 'guess', word })),
    };
  },
  computerMove,
  seenBy(state, seat) {
    const { mode, alphabets, thoughtMs, hasHints, isCallersWord } = state.game;
    const duel = duelOf(state, seat);
    const mine = cluesOf(duel);
    return {
      mine,
      rivals: cluesOf(turned(duel)),
      ownWord: duel.me.secret,
      hint: hasHints ? hintOf(duel.rival.secret, totalPips(mine)) : undefined,
      entry: state.entries[seat],
      isRivalReady: state.entries[1 - seat] !== undefined,
      roundBeganAt: state.roundBeganAt,
      terms: { mode, alphabets, thoughtMs, isCallersWord },
      words: state.words,
      finished: verdictOf(duel) && duel,
    };
  },
};
