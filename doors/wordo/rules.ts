import * as v from 'valibot';
import {
  type Computer,
  HOUSE,
  type LoggedMove,
  type Mode,
  notAWord,
  type Outcome,
  pick,
  type Refusal,
  type Rules,
  type Ruling,
  SECOND,
  seededRandom,
  type WordList,
} from '../../src/engine/index.ts';
import { CLEAN_ALPHABETS } from './alphabets.ts';
import { liveGuess } from './amiga.ts';
import {
  type Clue,
  cluesOf,
  type Duel,
  type Duellist,
  endingOf,
  guessing,
  hasFound,
  hintOf,
  newPlayer,
  PASS,
  scoreOf,
  skylineOf,
  totalPips,
  turned,
  winningScore,
  WORD,
} from './duel.ts';
import { amigasGuess, deal, type Puzzle, PUZZLE } from './puzzle.ts';

export const ROUND_MS = 60 * SECOND;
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

function duelOf({ game }: State, seat: number, out: readonly number[] = []): Duel {
  const duel = {
    me: { ...game.me, isOut: out.includes(0) },
    rival: { ...game.rival, isOut: out.includes(1) },
  };
  return seat === 0 ? duel : turned(duel);
}

function refusalOf(
  { words }: State,
  { secret, guesses }: Duellist,
  { kind, word }: Move,
): Refusal | undefined {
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

function withBoth(state: State, change: (player: Duellist, seat: number) => Duellist): State {
  return withGame(state, { me: change(state.game.me, 0), rival: change(state.game.rival, 1) });
}

function withSecrets(state: State): State {
  const spare = (seat: number): string =>
    pick(state.words.common, seededRandom(`${state.game.seed} seat ${seat}`)) ?? '';
  return withBoth(state, (player, seat) =>
    player.secret === '' ? newPlayer(state.entries[seat] ?? spare(seat)) : player,
  );
}

function playRound(state: State, at: number): Ruling<State> {
  const guess = (player: Duellist, seat: number): Duellist => guessing(player, state.entries[seat] ?? PASS);
  const played = state.game.me.secret === '' ? withSecrets(state) : withBoth(state, guess);
  // A player who lets two turns in a row run out forfeits, even if they are still connected.
  const forfeits = [0, 1].filter(
    (seat) => duelOf(played, seat).me.guesses.slice(-2).join('') === PASS + PASS,
  );
  return { state: { ...played, entries: [undefined, undefined], roundBeganAt: at }, forfeits };
}

function apply(state: State, { seat, at, move }: LoggedMove<Move>): Ruling<State> {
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
  return entered.entries.includes(undefined) ? { state: entered } : playRound(entered, at);
}

/** How a duel went, in a few words that give no letter away. A daily or a challenge is won by its table, not here. */
function summaryOf(duel: Duel, mode: Mode): string {
  const turns = duel.me.guesses.length;
  if (duel.me.isOut) return 'resigned';
  if (duel.rival.isOut && !hasFound(duel)) return 'won by forfeit';
  if (hasFound(duel) && hasFound(turned(duel))) return 'shared win';
  const verdict = endingOf(duel);
  return verdict
    ? {
        won: `${mode === 'live' ? 'won' : 'found it'} in ${turns}`,
        lost: `lost in ${turns}`,
        drawn: 'drawn',
      }[verdict]
    : `at turn ${turns + 1}`;
}

function outcomeOf(state: State, seat: number, out: readonly number[]): Outcome {
  const { mode, hasHints } = state.game;
  const duel = duelOf(state, seat, out);
  const clues = cluesOf(duel);
  const win = winningScore(duel);
  return {
    score: scoreOf(duel),
    // Pips break no ties, or a player who knew the word could gain by putting it off.
    contest: { score: win, tieBreak: 0 },
    hasReachedGoal: endingOf(duel) === 'won',
    // Two who find the word in the same round share the win.
    merit: hasFound(duel) ? 1 : { won: 1, drawn: 0, lost: -1 }[endingOf(duel) ?? 'drawn'],
    detail:
      state.mode === 'solo' ? `${mode}, ${hasHints ? 'hints' : 'no hints'}` : summaryOf(duel, state.mode),
    share: [
      `I ${summaryOf(duel, state.mode).replace('drawn', 'drew')}${clues.length > 0 ? '. Pips, turn by turn:' : ''}`,
      ...(clues.length > 0 ? skylineOf(clues).map((row) => `[${row}]`) : []),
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
  afterDeadline: playRound,
  houseMove({ mode, game, words }) {
    if (mode === 'live' || game.rival.guesses.length >= game.me.guesses.length) return undefined;
    const startedAt = performance.now();
    const word = amigasGuess(game, words);
    return { kind: 'guess', word, thoughtMs: Math.round((performance.now() - startedAt) * 10) / 10 };
  },
  isOver: (state, out) => endingOf(duelOf(state, 0, out)) !== undefined,
  outcomeOf,
  turnsOf: (state, seat) =>
    cluesOf(duelOf(state, seat)).map(({ word, pips }) =>
      word === PASS ? 'no guess' : `${word.toUpperCase()} ${pips}`,
    ),
  challengeOf(state) {
    const { mode, game } = withSecrets(state);
    // A live rival's guesses cannot be played again, and the Amiga's in their place would change the result.
    if (mode === 'live') return undefined;
    const players = { me: newPlayer(game.me.secret), rival: newPlayer(game.rival.secret) };
    return {
      puzzle: { ...game, ...players, alphabets: CLEAN_ALPHABETS, thoughtMs: 0 },
      moves: game.me.guesses.map((word) => ({ kind: 'guess', word })),
    };
  },
  computerMove,
  seenBy(state, seat, { out, isOver }) {
    const { mode, alphabets, thoughtMs, hasHints, isCallersWord } = state.game;
    // A match can end before both secrets are chosen.
    const duel = duelOf(isOver ? withSecrets(state) : state, seat, out);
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
      finished: isOver ? duel : undefined,
    };
  },
};
