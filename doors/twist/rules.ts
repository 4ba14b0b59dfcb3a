import * as v from 'valibot';
import {
  counted,
  type Dealer,
  type LoggedMove,
  type Mode,
  type Outcome,
  Problem,
  type Random,
  type Rules,
  type Ruling,
} from '../../src/engine/index.ts';
import {
  endLevel,
  type Game,
  GAME,
  HUNT,
  isSolved,
  type Level,
  levelNumber,
  levelOf,
  newGame,
  nextLevel,
  playWord,
  type Rack,
  RACK,
  racksPlayed,
  refusalOf,
  scoreOf,
  SHORTEST_WORD,
  signatureOf,
  slotsByLength,
  tallyOf,
  withWordsHidden,
  wordCount,
} from './level.ts';
import { chooseRack, twisted } from './racks.ts';

/** The most squares in a row of a shared result. More would wrap in a message on a phone. */
const MOST_SQUARES = 8;

const MOVE = v.variant('kind', [
  v.object({ kind: v.literal('word'), word: v.string(), playsOn: v.boolean() }),
  // `finish` leaves a solved level, and `next` goes on from its review.
  v.object({ kind: v.picklist(['finish', 'next']) }),
  v.object({ kind: v.literal('rack'), rack: v.nullable(RACK) }),
]);

export type Move = v.InferOutput<typeof MOVE>;

export interface State {
  readonly mode: Mode;
  readonly isContest: boolean;
  /** One for each seat. In a race all have the same rack. */
  readonly games: readonly [Game, ...Game[]];
  /** Dealt when a solo level is cleared; `null` if the racks have run out. */
  readonly nextRack?: Rack | null | undefined;
}

export interface Seen {
  /** Until its level is over, its words are hidden. */
  readonly game: Game;
  /** The bonus words found, and how many there are in all. */
  readonly bonus: readonly string[];
  readonly rareCount: number;
  /** By seat. */
  readonly scores: readonly number[];
  /** Another order of the letters, which is no answer. */
  twisted(shown: string, random: Random): string;
}

function gameOf({ games }: State, seat: number): Game {
  return games[seat] ?? games[0];
}

function apply(state: State, { seat, move }: LoggedMove<Move>): Ruling<State> {
  if (move.kind === 'rack') return { state: { ...state, nextRack: move.rack } };

  const game = gameOf(state, seat);
  const playing = (after: Game): Ruling<State> => ({
    state: { ...state, games: state.games.with(seat, after) as [Game, ...Game[]], nextRack: undefined },
  });
  if (move.kind === 'next' && state.nextRack) return playing(nextLevel(game, state.nextRack));
  if (move.kind === 'finish' && isSolved(game.level) && !game.level.isOver) return playing(endLevel(game));
  if (move.kind !== 'word' || game.level.isOver)
    return { refusal: { text: 'That level is over.', isMild: true } };
  const refusal = refusalOf(game.level, move.word);
  return refusal ? { refusal } : playing(playWord(game, move.word, move.playsOn || state.mode !== 'solo'));
}

function isOver({ mode, games, nextRack }: State, out: readonly number[]): boolean {
  return mode === 'solo'
    ? nextRack === null
    : games.every((game, seat) => game.level.isOver || out.includes(seat));
}

/** If it can, avoids the racks of earlier dailies, and of shared puzzles in play, whose answers it would reveal. */
async function dealRack(dealer: Dealer<Game>, played: readonly string[]): Promise<Rack | undefined> {
  const secret = (await dealer.inPlay()).flatMap(racksPlayed);
  // 1.0.0 kept a daily's letters in the order shown.
  const used = [...dealer.usedAnswers].map(signatureOf);
  const avoiding = (racks: readonly string[]): Rack | undefined =>
    chooseRack(dealer.words, [...played, ...racks], dealer.random, dealer.mode);
  return avoiding([...secret, ...used]) ?? avoiding(secret) ?? avoiding([]);
}

/** A racer who forfeits scores nothing. */
function scoresOf({ mode, games }: State, out: readonly number[]): number[] {
  return games.map((game, seat) => (mode === 'live' && out.includes(seat) ? 0 : scoreOf(game)));
}

/** How many slots of each length were filled, but never which. */
function barsOf(level: Level): string[] {
  return slotsByLength(level).map(({ length, words }) => {
    const found = words.filter((word) => level.found.includes(word)).length;
    const squares = Math.min(words.length, MOST_SQUARES);
    return `${length} ${HUNT.shareBar(found, words.length, squares)} ${found}/${words.length}`;
  });
}

function outcomeOf(state: State, seat: number, out: readonly number[]): Outcome {
  const game = gameOf(state, seat);
  const { level } = game;
  const score = scoresOf(state, out)[seat] ?? 0;
  if (state.mode === 'solo') {
    const won = state.nextRack === null;
    const levels = levelNumber(game);
    const detail = won
      ? `Won all ${counted(levels, 'level')}`
      : `Level ${levels}, ${counted(wordCount(game), 'word')}`;
    return { score, hasReachedGoal: won, detail };
  }
  const {
    goal,
    reached,
    bonus: { length: bonus },
    contest,
  } = tallyOf(level);
  const words = `${reached.length}/${goal.length} words`;
  const bonusLine = `+ ${counted(bonus, 'bonus word')}${state.isContest ? ' (tie-break only)' : ''}`;
  return {
    score,
    hasReachedGoal: isSolved(level),
    detail: bonus > 0 ? `${words} +${bonus}` : words,
    contest,
    share: [...barsOf(level), ...(bonus > 0 ? [bonusLine] : [])],
  };
}

export const RULES: Rules<Game, State, Move, Seen> = {
  version: 1,
  decodePuzzle: (stored) => v.parse(GAME, stored),
  decodeMove: (stored) => v.parse(MOVE, stored),

  async deal(dealer) {
    const rack = await dealRack(dealer, []);
    if (!rack) throw new Problem('The dictionary has no seven-letter word, so Text Twist cannot start.');
    return newGame(rack);
  },
  answerOf: (game) => signatureOf(game.level.rack.letters),

  start({ level: { rack, found, isOver }, earlier }, { mode, seats, isContest = false }) {
    // Only a solo match can start at a finished level, since only it goes on to another.
    const game = { level: levelOf(rack, found, isOver && mode === 'solo'), earlier };
    const games: State['games'] = [game, ...Array<Game>(seats - 1).fill(game)];
    return { mode, isContest, games, nextRack: undefined };
  },
  apply,
  deadline: ({ mode }) => HUNT.deadline(mode),
  houseMove({ mode, games: [game], nextRack }, dealer) {
    if (mode !== 'solo' || !game.level.isOver || nextRack !== undefined) return undefined;
    const dealt = dealer().then((dealing) => dealRack(dealing, racksPlayed(game)));
    return dealt.then((rack) => ({ kind: 'rack', rack: rack ?? null }));
  },
  isOver,
  outcomeOf,

  seenBy(state, seat, { isOver, out }) {
    const { level, earlier } = isOver ? endLevel(gameOf(state, seat)) : gameOf(state, seat);
    const { rack } = level;
    return {
      game: { level: level.isOver ? level : withWordsHidden(level), earlier },
      bonus: tallyOf(level).bonus,
      rareCount: rack.rare.length,
      scores: scoresOf(state, out),
      twisted: (shown, random) => twisted(rack, shown, random),
    };
  },

  findsOf: (state, seat) => gameOf(state, seat).level.found,
  challengeOf(state, seat) {
    const { rack, found } = gameOf(state, seat).level;
    return { puzzle: newGame(rack), moves: found.map((word) => ({ kind: 'word', word, playsOn: true })) };
  },
  computerMove({ game: { level } }, computer) {
    if (level.isOver) return undefined;
    const words = computer.words.wordsInRack(level.rack.letters, SHORTEST_WORD);
    const plan = HUNT.computerWord({ words, found: level.found }, computer);
    return plan && { at: plan.at, move: { kind: 'word', word: plan.word, playsOn: true } };
  },
};
